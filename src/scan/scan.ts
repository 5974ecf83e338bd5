import { join } from 'node:path';
import { isatty } from 'node:tty';
import { SluiceError } from '../base/errors.ts';
import { writeAll } from '../base/output.ts';
import { complain } from '../base/terminal.ts';
import { describeGaps } from '../content/documents/gaps.ts';
import { standardInput } from '../content/file.ts';
import type { Setup } from '../guard/setup.ts';
import { scrub } from '../redact/scrub.ts';
import type { Inspector } from './inspector.ts';
import { ruleAgainst } from './load-setup.ts';
import { type Prepared, prepare, type ScanRequest } from './prepare.ts';
import { jsonlReport } from './reports/jsonl.ts';
import { sarifReport } from './reports/sarif.ts';
import { summaryOf } from './reports/summary.ts';
import { textReport } from './reports/text.ts';
import type { Result, Tally } from './result.ts';
import { countOf, rewritten, type Sighting } from './sightings.ts';
import { streamReader } from './stream-reader.ts';
import { type OnProgress, scanTree } from './tree.ts';

const STANDARD_INPUT = '-';

/** `sluice scan`. The exit code is set before anything is written, so it holds when the reader leaves early. */
export async function scan(given: readonly string[], request: ScanRequest): Promise<void> {
  // With `2>&1 | head`, standard error may close early too.
  process.stderr.on('error', () => {});
  const paths = given.length > 0 ? given : ['.'];
  const prepared = await prepare(
    paths.filter((path) => path !== STANDARD_INPUT),
    request,
  );
  const { tally } = prepared.inspector;
  const isFromGit = request.staged === true || request.git !== undefined;
  const find = (onProgress?: OnProgress): Promise<Result[]> =>
    isFromGit ? findInGit(given, request.git, prepared, onProgress) : findInFiles(paths, prepared, onProgress);
  const found = await (isatty(2) ? (await import('./reports/progress.ts')).withProgressBar(find) : find());
  const results = found.filter(({ findings }) => countOf(findings) > 0);

  for (const [index, failure] of tally.failures.sort().entries()) {
    tally.failures[index] = scrub(failure, prepared.setup);
    complain(tally.failures[index]);
  }
  reportUnscanned(tally, prepared.setup);
  if (request.writeBaseline) {
    const update = { results, kept: prepared.baseline?.entries ?? [], isFromGit };
    return (await import('./write-baseline.ts')).writeBaseline(request.writeBaseline, update, prepared.inspector);
  }
  process.exitCode = tally.isComplete ? Number(results.length > 0) : 2;
  await writeAll(process.stdout, report(results, request, prepared));
  (request.format === 'text' ? process.stdout : process.stderr).write(summaryOf(results, tally));
}

/** Names what could not be read. Where the policy denies that, the scan counts as incomplete. */
function reportUnscanned(tally: Tally, setup: Setup): void {
  const files = tally.unscanned.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  for (const gap of new Set(files.flatMap(({ path, gaps }) => describeGaps(path, gaps)))) {
    tally.notices.push(scrub(`not scanned: ${gap}`, setup));
    complain(tally.notices.at(-1) as string);
  }
  tally.isDenied = files.length > 0 && setup.policy.unscanned === 'deny';
}

async function findInFiles(
  paths: readonly string[],
  { inspector, selection }: Prepared,
  onProgress?: OnProgress,
): Promise<Result[]> {
  const piped = paths.includes(STANDARD_INPUT) ? [await scanStandardInput(inspector)] : [];
  const stored = await scanTree(
    paths.filter((path) => path !== STANDARD_INPUT),
    inspector,
    onProgress,
  );
  const results = [...piped, ...stored];
  if (results.some(({ document }) => document)) {
    await (await import('./documents.ts')).scanDocuments(results, inspector, onProgress);
  }
  return results.map((result) => selection.reported(result));
}

async function scanStandardInput(inspector: Inspector): Promise<Result> {
  const inspection = streamReader(inspector, { path: STANDARD_INPUT, name: STANDARD_INPUT }, true);
  for await (const block of standardInput()) inspection.push(block);
  return inspection.end();
}

async function findInGit(
  paths: readonly string[],
  range: string | undefined,
  prepared: Prepared,
  onProgress?: OnProgress,
): Promise<Result[]> {
  if (paths.includes(STANDARD_INPUT))
    throw new SluiceError('BAD_INPUT', '--staged and --git do not read standard input');
  const { isShallow, stagedChanges } = await import('./git/changes.ts');
  const { scanChanges } = await import('./git/scan-changes.ts');
  const { inspector, selection } = prepared;
  const { root } = inspector.plan;
  if (range === undefined) return scanChanges(stagedChanges(root, paths), inspector, selection, onProgress);
  const changes = await (await import('./git/history.ts')).changesToScan(range, paths, prepared, onProgress);
  if (isShallow(root)) complain('this clone is shallow, so older commits were not scanned');
  return scanChanges(changes, inspector, selection, onProgress);
}

function report(results: readonly Result[], { format }: ScanRequest, { setup, inspector }: Prepared): Iterable<string> {
  const { engine, plan, tally } = inspector;
  // A file may be named after a card number or a token.
  const withSafeLocations = locationScrubber(setup);
  const withSafe = (field: 'path' | 'name'): Result[] =>
    results.map((result) => ({ ...withSafeLocations(result), [field]: scrub(result[field], setup) }));
  if (format === 'jsonl') return jsonlReport(withSafe('path'));
  if (format === 'sarif') return sarifReport(withSafe('name'), engine, plan.root, tally);
  const mayQuote = ({ name }: Result): boolean => !ruleAgainst(join(plan.root, name), setup, [plan.root]);
  const colour = isatty(1) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return textReport(withSafe('path'), { engine, key: plan.key, colour, mayQuote });
}

/** Masks the names in findings' locations, as an archive's member or a sheet may be named after a secret. */
function locationScrubber(setup: Setup): (result: Result) => Result {
  const known = new Map<string, string>();
  function clean(name: string): string {
    if (!known.has(name)) known.set(name, scrub(name, setup));
    return known.get(name) as string;
  }
  function scrubbed(finding: Sighting): Sighting {
    if (!finding.location) return finding;
    const { members, sheet, part } = finding.location;
    const names = { members: members?.map(clean), sheet: sheet && clean(sheet), part: part && clean(part) };
    return { ...finding, location: { ...finding.location, ...names } };
  }
  return (result) => (result.isDocument ? { ...result, findings: rewritten(result.findings, scrubbed) } : result);
}

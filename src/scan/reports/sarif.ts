import { pathToFileURL } from 'node:url';
import { version } from '../../../package.json';
import { describeLocation } from '../../content/documents/location.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Category } from '../../engine/finding.ts';
import type { Result, Tally } from '../result.ts';
import { each, type Sighting } from '../sightings.ts';

const LEVELS = { high: 'error', medium: 'warning', low: 'note' } as const;
const ROOT = 'PROJECTROOT';

const ACCEPTING = 'If it is harmless, put `sluice:allow` in a comment on its line, or accept it in a baseline.';

/** What a finding of each category means, and what to do about one. */
const GUIDANCE: Record<Category, { readonly risk: string; readonly remedy: string }> = {
  secret: {
    risk: 'Anyone who can read the file or its history can use this credential.',
    remedy: 'Revoke the credential, and read its replacement from the environment or a secret store.',
  },
  pii: {
    risk: 'Anyone who can read the file or its history can see this personal data.',
    remedy: 'Remove the data from the file and its history, or replace it with made-up values.',
  },
  custom: {
    risk: "The text matches one of this project's own rules.",
    remedy: 'Remove the text from the file, and revoke it if it is a credential.',
  },
};

/** SARIF 2.1.0, a result at a time: a large report would not fit in one string. */
export function* sarifReport(
  results: readonly Result[],
  engine: Engine,
  root: string,
  { failures, notices, isComplete }: Tally,
): Generator<string> {
  const nameOf = (id: string): string => engine.detectors.get(id)?.name ?? id;
  const ids = new Set<string>();
  for (const { findings } of results) for (const { detector } of each(findings)) ids.add(detector);
  const rules = [...ids].sort().map((id) => sarifRule(id, nameOf(id), engine.detectors.get(id)?.category ?? 'custom'));
  const run = {
    tool: { driver: { name: 'Sluice', version, rules } },
    invocations: [
      {
        executionSuccessful: isComplete,
        toolExecutionNotifications: [
          ...failures.map((text) => notification('error', text)),
          ...notices.map((text) => notification('warning', text)),
        ],
      },
    ],
    originalUriBaseIds: { [ROOT]: { uri: pathToFileURL(`${root}/`).href } },
    columnKind: 'utf16CodeUnits',
    results: [],
  };
  const whole = JSON.stringify({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [run],
  });
  const gap = whole.lastIndexOf('[]') + 1;

  yield whole.slice(0, gap);
  let separator = '\n';
  for (const result of results) {
    for (const finding of each(result.findings)) {
      yield separator + JSON.stringify(sarifResult(result, finding, nameOf(finding.detector)));
      separator = ',\n';
    }
  }
  yield `${whole.slice(gap)}\n`;
}

/** A detector as a SARIF rule. GitHub requires all three texts, and allows 1,024 characters for a description. */
function sarifRule(id: string, name: string, category: Category): object {
  const { risk, remedy } = GUIDANCE[category];
  const title = name.slice(0, 800);
  return {
    id,
    shortDescription: { text: title },
    fullDescription: { text: `${title.replace(/\.$/, '')}. ${risk}` },
    help: { text: `${remedy} ${ACCEPTING}` },
    properties: { tags: ['security'] },
  };
}

function sarifResult({ name, commit }: Result, finding: Sighting, detectorName: string): object {
  const { detector, category, confidence, fingerprint, start, end, line, endLine, columns, location } = finding;
  const artifactLocation = { uri: name.split('/').map(encodeURIComponent).join('/'), uriBaseId: ROOT };
  const region = {
    startLine: line,
    startColumn: columns?.[0],
    endLine,
    endColumn: columns?.[1],
    byteOffset: start,
    byteLength: end - start,
  };
  const inside = location && [describeLocation(location), !location.cell && `line ${line}`];
  const words = [detectorName, ...(inside ?? []), commit && `added in commit ${commit}`];
  return {
    ruleId: detector,
    level: LEVELS[confidence],
    message: { text: literal(words.filter(Boolean).join(', ')) },
    // Positions in a document's text mean nothing in its file, but GitHub requires a line.
    locations: [{ physicalLocation: { artifactLocation, region: location ? { startLine: 1 } : region } }],
    // Not under `partialFingerprints`: a CI machine has a new key on each run, and every alert would look new.
    properties: { category, confidence, fingerprint, commit, location },
  };
}

function notification(level: string, text: string): object {
  return { level, message: { text: literal(text) } };
}

/** Escapes text for a SARIF message, where square brackets make a link and braces a placeholder. */
function literal(text: string): string {
  return text.replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');
}

import { setTimeout as sleep } from 'node:timers/promises';
import { CollectedLogs } from '../../audit/collected.ts';
import { type Filter, wantedBy } from '../../audit/filter.ts';
import { AuditReader } from '../../audit/reader.ts';
import type { AuditRecord, DecisionRecord } from '../../audit/record.ts';
import { explanation, logLine } from '../../audit/text.ts';
import { writeAll } from '../../base/output.ts';
import { printable } from '../../base/terminal.ts';
import { askUrlFor } from '../../policy/grants.ts';
import { keepHeapSmall } from '../../pool/optimiser.ts';

/** Text shows this many records by default, which is a screen or two. JSONL shows all. */
const LAST_FOR_PEOPLE = 50;
const DEFAULT_TYPES = ['decision', 'grant', 'revoke'];
/** `--follow` polls, as watching a folder misses events on network drives and needs the folder to exist. */
const POLL_MS = 200;

export interface LogOptions extends Filter {
  readonly format: 'text' | 'jsonl';
  readonly logs?: readonly string[];
  readonly last?: number;
  readonly follow?: boolean;
}

export async function showLog(options: LogOptions): Promise<void> {
  keepHeapSmall();
  const isText = options.format === 'text';
  const wanted = wantedBy({ type: DEFAULT_TYPES, ...options });
  const collected = options.logs && new CollectedLogs(options.logs);
  const source = collected ?? new AuditReader(process.env);
  let shown = 0;
  function* linesOf(records: Iterable<AuditRecord>): Generator<string> {
    for (const record of records) {
      if (!wanted(record)) continue;
      shown += 1;
      yield `${isText ? logLine(record, Boolean(collected)) : JSON.stringify(record)}\n`;
    }
  }
  const print = (records: Iterable<AuditRecord>): Promise<void> => writeAll(process.stdout, linesOf(records));

  if (options.last !== undefined) await print(source.last(options.last, wanted));
  else if (isText && options.since === undefined) {
    const records = source.last(LAST_FOR_PEOPLE + 1, wanted);
    if (records.length > LAST_FOR_PEOPLE)
      console.error(`The last ${LAST_FOR_PEOPLE}. For more, use --last or --since.`);
    await print(records.slice(-LAST_FOR_PEOPLE));
  } else await print(source.records());

  while (options.follow) {
    await print(source.records());
    await sleep(POLL_MS);
  }
  for (const warning of collected?.warnings ?? []) console.error(printable(warning));
  if (isText && shown === 0) console.error(`No ${options.type ? 'records' : 'decisions'} to show.`);
}

export async function explain(
  id: string,
  options: { readonly format: 'text' | 'json'; readonly logs?: readonly string[] },
): Promise<void> {
  const record = (options.logs ? new CollectedLogs(options.logs) : new AuditReader(process.env)).decision(id);
  console.log(options.format === 'json' ? JSON.stringify(record) : explanation(record).join('\n'));
  const isGrantable = !options.logs && record.outcome !== 'exposed' && record.findings.some(({ waived }) => !waived);
  if (options.format === 'text' && isGrantable) console.log(`\n${printable(await wayToAllow(record))}`);
}

async function wayToAllow({ id, workspace }: DecisionRecord): Promise<string> {
  const { configs } = await import('../../guard/setup.ts');
  const policy = await configs.policyFor({
    env: process.env,
    workspaces: workspace ? [workspace] : [],
  });
  if (policy.exceptions) return `If these values are safe to share, a person can run \`sluice allow ${id}\`.`;
  const askUrl = askUrlFor(policy, id);
  if (!askUrl) return 'The policy forbids exceptions.';
  return `If these values are safe to share, ask for an exception at ${askUrl}`;
}

import { createInterface } from 'node:readline';
import { grant, grantable, revoke, type Terms } from '../../audit/grants.ts';
import { AuditReader } from '../../audit/reader.ts';
import { type DecisionRecord, DOCTOR_SESSION } from '../../audit/record.ts';
import { exceptionLine, findingLine, grantLine, termOf } from '../../audit/text.ts';
import { expiryAfter } from '../../audit/time-options.ts';
import { SluiceError } from '../../base/errors.ts';
import { configs, setUp } from '../../guard/setup.ts';
import { Exceptions } from '../../policy/exceptions.ts';
import { scrub } from '../../redact/scrub.ts';

/** No host says that a conversation is over for good, as any can be resumed. */
const LONGEST_CONVERSATION_MS = 7 * 24 * 60 * 60 * 1000;

export interface AllowOptions {
  readonly for?: string;
  readonly forever?: boolean;
  readonly conversation?: boolean;
  readonly last?: boolean;
  readonly reason?: string;
  readonly only?: readonly string[];
  readonly list?: boolean;
  readonly revoke?: boolean;
}

export async function allow(given: string | undefined, options: AllowOptions): Promise<void> {
  const { env } = process;
  if (options.list) return listExceptions();
  if (given !== undefined && options.last) throw new SluiceError('BAD_INPUT', 'give a decision or --last, not both');
  const id = options.last ? lastHeldBack() : given;
  if (id === undefined) {
    throw new SluiceError('BAD_INPUT', 'name a decision, as in `sluice allow ID`, or use --last or --list');
  }
  if (options.revoke) return console.log(['Revoked:', ...revoke(id, env).map(exceptionLine)].join('\n'));
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new SluiceError('BAD_INPUT', 'only a person can grant an exception: run `sluice allow` in a terminal');
  }

  const record = new AuditReader(env).decision(id);
  const term = termFrom(options, record);
  const setup = await setUp({ env, workspaces: record.workspace ? [record.workspace] : [] });
  const values = grantable(record, setup.policy, options.only);
  console.log(`This lets the model see these values, wherever they appear, ${termOf(term)}:`);
  console.log(values.map((value) => findingLine(value, record)).join('\n'));

  const reason = await askPerson(options.reason);
  if (reason === undefined) throw new SluiceError('ABORTED', 'nothing was granted');
  grant(values, { ...term, decision: record.id, reason: scrub(reason, setup) }, env);
  console.log(`Granted. \`sluice allow --revoke ${record.id}\` takes it back.`);
}

async function listExceptions(): Promise<void> {
  const { env } = process;
  const { grants } = await configs.policyFor({ env, workspaces: [] });
  const lines = [...grants.map(grantLine), ...new Exceptions(env).list().map(exceptionLine)];
  console.log(lines.join('\n') || 'No exceptions.');
}

function lastHeldBack(): string {
  const [record] = new AuditReader(process.env).last(
    1,
    (entry) =>
      entry.type === 'decision' &&
      entry.session !== DOCTOR_SESSION &&
      (entry.outcome === 'denied' || entry.outcome === 'redacted') &&
      entry.findings.some(({ waived }) => !waived),
  );
  if (record?.type !== 'decision') throw new SluiceError('BAD_INPUT', 'no decision in the log has held a value back');
  return record.id;
}

function termFrom(
  options: AllowOptions,
  { id, session }: DecisionRecord,
): Pick<Terms, 'once' | 'expiresAt' | 'session'> {
  if (options.conversation) {
    if (!session) throw new SluiceError('BAD_INPUT', `the host named no conversation for decision ${id}: use --for`);
    return { session, expiresAt: new Date(Date.now() + LONGEST_CONVERSATION_MS).toISOString() };
  }
  if (options.for === undefined) return options.forever ? {} : { once: true };
  return { expiresAt: expiryAfter(options.for) };
}

/** The reason, if the person has one and says yes. */
async function askPerson(given: string | undefined): Promise<string | undefined> {
  const terminal = createInterface({ input: process.stdin, terminal: false });
  const lines = terminal[Symbol.asyncIterator]();
  const ask = async (question: string): Promise<string> => {
    process.stdout.write(question);
    return ((await lines.next()).value ?? '').trim();
  };
  try {
    const reason = given?.trim() || (await ask('Reason: '));
    return reason && /^y(es)?$/i.test(await ask('Grant it? [y/N] ')) ? reason : undefined;
  } finally {
    terminal.close();
  }
}

import { SluiceError } from '../base/errors.ts';
import { accountName } from '../base/identity.ts';
import type { Environment } from '../base/locations.ts';
import { type Exception, Exceptions } from '../policy/exceptions.ts';
import { askUrlFor } from '../policy/grants.ts';
import type { Policy } from '../policy/policy.ts';
import type { DecisionRecord, ExceptionRecord, RecordedFinding } from './record.ts';
import { auditFolder } from './segments.ts';
import { AuditWriter } from './writer.ts';

const FINGERPRINT_DIGITS = 16;

/** The values of a decision that an exception could let through. Throws if there can be none. */
export function grantable(record: DecisionRecord, policy: Policy, only?: readonly string[]): RecordedFinding[] {
  const forbidding = !policy.exceptions && policy.layers.findLast(({ settings }) => settings?.exceptions === false);
  if (!forbidding) return heldBack(record, only);
  const askUrl = askUrlFor(policy, record.id);
  const advice = askUrl ? `. Ask for one at ${askUrl}` : '';
  const who = forbidding.isBundle ? "your organisation's policy" : forbidding.file;
  throw new SluiceError('BAD_INPUT', `${who} forbids exceptions${advice}`);
}

/** The values that a decision held back, or those of them that `only` names. Throws if there are none. */
export function heldBack(record: DecisionRecord, only?: readonly string[]): RecordedFinding[] {
  const values = record.findings.filter(({ waived }) => !waived);
  if (values.length === 0) {
    const why = record.cause ? `its cause is not a value: ${record.cause.message}` : 'nothing in it was held back';
    throw new SluiceError('BAD_INPUT', `decision ${record.id} has nothing to allow, as ${why}`);
  }
  if (values.some(({ fingerprint }) => fingerprint.length < FINGERPRINT_DIGITS)) {
    const advice = 'Have the agent run the command outside its sandbox, and allow that decision';
    throw new SluiceError('BAD_INPUT', `a sandbox kept whole fingerprints out of decision ${record.id}. ${advice}`);
  }
  const named = only?.map((digits) => values.find(({ fingerprint }) => isNamedBy(digits, fingerprint)));
  if (named?.includes(undefined)) {
    throw new SluiceError('BAD_INPUT', `--only takes fingerprints that \`sluice explain ${record.id}\` shows`);
  }
  return values.filter((value) => named?.includes(value) ?? true);
}

/** Eight digits are enough to name a fingerprint, so the ones in a placeholder will do. */
function isNamedBy(digits: string, fingerprint: string): boolean {
  return digits.length >= 8 && fingerprint.startsWith(digits.toLowerCase());
}

export type Terms = Pick<Exception, 'decision' | 'reason' | 'once' | 'expiresAt' | 'session'>;

/** Writes the log first, so that an exception that could not be recorded is not granted. */
export function grant(values: readonly RecordedFinding[], terms: Terms, env: Environment): Exception[] {
  const given = { ...terms, grantedBy: accountName(), grantedAt: new Date().toISOString() };
  const exceptions = values.map(
    ({ fingerprint, detector }): Exception => ({ version: 1, fingerprint, detector, ...given }),
  );
  record('grant', exceptions, env);
  for (const exception of exceptions) new Exceptions(env).grant(exception);
  return exceptions;
}

/** Takes back the exceptions of one decision, or the one for a fingerprint. */
export function revoke(id: string, env: Environment): Exception[] {
  const store = new Exceptions(env);
  const named = store.list().filter(({ decision, fingerprint }) => decision === id || isNamedBy(id, fingerprint));
  if (named.length === 0) {
    throw new SluiceError(
      'BAD_INPUT',
      'no exception in force has that decision or fingerprint. See `sluice allow --list`',
    );
  }
  for (const exception of named) store.revoke(exception);
  record('revoke', named, env);
  return named;
}

function record(type: ExceptionRecord['type'], exceptions: readonly Exception[], env: Environment): void {
  const entry = { version: 1, type, time: new Date().toISOString(), user: accountName(), exceptions } as const;
  new AuditWriter(auditFolder(env)).append([entry]);
}

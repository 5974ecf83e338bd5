import { SluiceError } from '../base/errors.ts';
import { unmaskedIn } from './exposure.ts';
import { type AuditRecord, type DecisionRecord, DOCTOR_SESSION, type RecordedFinding } from './record.ts';
import type { Wanted } from './source.ts';
import { timeOf } from './time-options.ts';

type Test<Kind> = (record: Kind, value: string) => boolean;

const RECORD_TESTS = {
  type: ({ type }, value) => type === value,
  user: ({ user, account }, value) => user === value || account === value,
  machine: ({ machine }, value) => machine?.toLowerCase() === value.toLowerCase(),
  host: (record, value) => 'host' in record && record.host === value,
} satisfies Record<string, Test<AuditRecord>>;

const DECISION_TESTS = {
  event: ({ event }, value) => event === value,
  surface: ({ surface }, value) => surface === value,
  action: ({ action }, value) => action === value,
  session: ({ session }, value) => session === value,
  outcome: hasOutcome,
  path: ({ paths, findings }, value) =>
    [...paths, ...findings.map(({ path }) => path)].some((own) => own?.includes(value)),
} satisfies Record<string, Test<DecisionRecord>>;

const FINDING_TESTS = {
  detector: ({ detector }, value) => detector === value,
  fingerprint: ({ fingerprint }, value) => fingerprint.startsWith(value.toLowerCase()),
} satisfies Record<string, Test<RecordedFinding>>;

type Field = keyof typeof RECORD_TESTS | keyof typeof DECISION_TESTS | keyof typeof FINDING_TESTS;

function hasOutcome(record: DecisionRecord, outcome: string): boolean {
  if (outcome === 'exposed') return record.outcome === outcome || unmaskedIn(record).length > 0;
  if (outcome !== 'observed') return record.outcome === outcome;
  // This list says what enforcing would stop, and `doctor`'s canary is no part of that.
  if (record.session === DOCTOR_SESSION) return false;
  const waivers = [...record.findings, ...(record.waivedRules ?? [])];
  return record.outcome === outcome || waivers.some(({ waived }) => waived === 'observe');
}

/** A record must match every field that is given, by any one of that field's values. */
export type Filter = { readonly [Name in Field]?: readonly string[] | undefined } & {
  readonly since?: string | undefined;
  readonly until?: string | undefined;
};

function testsFor<Kind>(filter: Filter, tests: Record<string, Test<Kind>>): ((record: Kind) => boolean)[] {
  return Object.entries(tests).flatMap(([field, test]) => {
    const values = filter[field as Field];
    return values ? [(record: Kind): boolean => values.some((value) => test(record, value))] : [];
  });
}

/** Keeps only the findings that the filter asks about, so that one value's fate is never taken for another's. */
export function narrowedBy(filter: Filter): (record: DecisionRecord) => DecisionRecord {
  const tests = testsFor<RecordedFinding>(filter, FINDING_TESTS);
  const isWanted = (finding: RecordedFinding): boolean => tests.every((test) => test(finding));
  return (record) => (tests.length === 0 ? record : { ...record, findings: record.findings.filter(isWanted) });
}

/** The test for a filter. A record that is not a decision fails it if the filter names any field of a decision. */
export function wantedBy(filter: Filter): Wanted {
  const start = filter.since === undefined ? '' : timeOf('since', filter.since);
  const end = filter.until === undefined ? undefined : timeOf('until', filter.until);
  if (end && start > end) throw new SluiceError('BAD_INPUT', '--since is later than --until');
  const [ofAny, ofDecisions] = [
    testsFor<AuditRecord>(filter, RECORD_TESTS),
    testsFor<DecisionRecord>(filter, DECISION_TESTS),
  ];
  if (filter.detector || filter.fingerprint) ofDecisions.push(({ findings }) => findings.length > 0);
  const narrowed = narrowedBy(filter);
  const matches = (record: DecisionRecord): boolean => ofDecisions.every((test) => test(record));
  return (record) =>
    record.time >= start &&
    (end === undefined || record.time <= end) &&
    ofAny.every((test) => test(record)) &&
    (record.type === 'decision' ? matches(narrowed(record)) : ofDecisions.length === 0);
}

import { sep } from 'node:path';
import { printable } from '../base/terminal.ts';
import type { Exception } from '../policy/exceptions.ts';
import type { Grant } from '../policy/policy.ts';
import {
  type AuditRecord,
  type DecisionRecord,
  DOCTOR_SESSION,
  type HeartbeatRecord,
  type Outcome,
  type RecordedFinding,
} from './record.ts';

const MEANINGS: Readonly<Record<Outcome, string>> = {
  allowed: 'It went through',
  redacted: 'It went through with the values masked',
  denied: 'It did not go through',
  observed: 'It went through, as the policy or that part of it is in observe mode',
  exposed: 'It had already happened. Treat the values as seen by the model, and rotate them',
};

const KEPT_IN_CHAT = 'The turn was stopped before it was sent. It is still in that chat, which is held';

const WAIVERS = {
  exception: 'let through by an exception',
  observe: 'let through in observe mode',
  destination: 'only recorded',
  asked: 'put to the user',
} as const;

/** As `2030-01-31 14:05:09`, in the local zone. */
export function localTime(time: string | number): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace('T', ' ');
}

/** The words "and 2 more", for a list of `count` things of which only the first is named. */
export function andMore(count: number): string {
  return count > 1 ? ` and ${count - 1} more` : '';
}

function shortPath(path: string, { workspace }: DecisionRecord): string {
  return workspace && path.startsWith(workspace + sep) ? path.slice(workspace.length + 1) : path;
}

/** The file or the kind of content that a finding was in. */
export function sourceOf({ label, path }: RecordedFinding, record: DecisionRecord): string {
  return label ?? (path ? shortPath(path, record) : record.surface);
}

export function placeOf({ label, path, location, line }: RecordedFinding, record: DecisionRecord): string {
  if (location) return `${label ?? shortPath(path ?? '', record)}, ${location}`;
  return label ?? (path ? `${shortPath(path, record)}:${line}` : `line ${line}`);
}

export function termOf({ once, expiresAt, session }: Pick<Exception, 'once' | 'expiresAt' | 'session'>): string {
  if (once) return 'once';
  if (session) return printable(`in conversation ${session}`);
  return expiresAt ? `until ${localTime(expiresAt)}` : 'for good';
}

export function exceptionLine(exception: Exception): string {
  const { fingerprint, detector, decision, grantedBy, reason } = exception;
  return printable(
    `${fingerprint}  ${detector}  ${termOf(exception)}  decision ${decision}  by ${grantedBy}: ${reason}`,
  );
}

/** What an administrator's grant lets through. */
export function subjectOf({ fingerprint, rule }: Grant): string {
  return fingerprint?.join(', ') ?? `rule ${rule}`;
}

export function grantLine(grant: Grant): string {
  const term = termOf({ expiresAt: grant.expires });
  return printable(`${subjectOf(grant)}  ${term}  by your organisation: ${grant.reason}`);
}

function waivedRulesOf({ waivedRules = [] }: DecisionRecord): string[] {
  return waivedRules.map(({ rule, message, waived }) => `${message} [${rule}, ${WAIVERS[waived]}]`);
}

function releaseOf({ releases }: DecisionRecord): string | undefined {
  return releases && `the chat that decision ${releases} held went on`;
}

function gist(record: DecisionRecord): string {
  const [first] = record.findings;
  const found = first && `${first.detector} (${placeOf(first, record)})${andMore(record.findingCount)}`;
  const waiver = first?.waived && WAIVERS[first.waived];
  const trial = record.session === DOCTOR_SESSION && 'a test by `sluice doctor`';
  const said = [trial, releaseOf(record), record.cause?.message, ...waivedRulesOf(record), found, waiver].filter(
    Boolean,
  );
  return said.length > 0 ? said.join('; ') : record.paths.map((path) => shortPath(path, record)).join(', ');
}

/** What a heartbeat reports: its problems, and then the state of each agent. */
export function healthLines({ problems, outdated, agents }: HeartbeatRecord): string[] {
  return [
    ...problems,
    ...(outdated ? [outdated] : []),
    ...agents.map(({ host, problem }) => `${host}: ${problem ?? 'guarded'}`),
  ];
}

/** The id, outcome, source and summary columns of a line of the log. */
function columnsOf(record: AuditRecord): [string | undefined, string, string, string] {
  switch (record.type) {
    case 'decision':
      return [record.id, record.outcome, `${record.host} ${record.event}`, gist(record)];
    case 'grant':
    case 'revoke': {
      const { type, exceptions } = record;
      return [exceptions[0]?.decision, type === 'grant' ? 'granted' : 'revoked', 'exception', grantGist(exceptions)];
    }
    case 'install':
    case 'uninstall':
      return [undefined, record.type, `${record.host} (${record.scope})`, record.path];
    case 'heartbeat':
      return [undefined, record.type, `${record.mode} ${record.policy}`, healthLines(record).join('; ')];
    case 'bundle':
      return [undefined, record.type, `signed ${localTime(record.signedAt)}`, record.grants.map(grantLine).join('; ')];
    case 'gap':
      return [undefined, record.type, record.collector, record.message];
  }
}

export function logLine(record: AuditRecord, withMachine = false): string {
  const [id = '', outcome, source, summary] = columnsOf(record);
  const who = [withMachine && record.machine, record.user];
  const cells = [localTime(record.time), id.padEnd(10), outcome.padEnd(9), source.padEnd(28), ...who, summary];
  return printable(cells.filter(Boolean).join('  ')).trimEnd();
}

function grantGist(exceptions: readonly Exception[]): string {
  const [first] = exceptions;
  const detectors = [...new Set(exceptions.map(({ detector }) => detector))].join(', ');
  return first ? `${detectors}, ${termOf(first)}: ${first.reason}` : '';
}

export function findingLine(finding: RecordedFinding, record: DecisionRecord): string {
  const { name, detector, confidence, fingerprint, action, waived, variable, program } = finding;
  const handling = waived ? WAIVERS[waived] : `policy: ${action}`;
  const about = `${detector}, ${confidence} confidence, fingerprint ${fingerprint}`;
  const clues = [variable && `, named ${variable}`, program && `, through ${program}`].filter(Boolean).join('');
  return printable(`  ${name} (${placeOf(finding, record)})${clues}: ${about}; ${handling}`);
}

/** All that the log holds on one decision. */
export function explanation(record: DecisionRecord): string[] {
  const { id, outcome, cause, findings, findingCount } = record;
  const facts = {
    When: `${localTime(record.time)}, in ${record.ms} ms`,
    Where: `${record.host}, ${record.event} (${record.surface})`,
    User: record.user,
    Machine: record.machine && `${record.account}@${record.machine}, Sluice ${record.sluice}, policy ${record.policy}`,
    Session: record.session,
    Workspace: record.workspace,
    Files: record.paths.map((path) => shortPath(path, record)).join(', '),
    'Would be': outcome === 'observed' ? record.action : undefined,
    Cause: cause && `${cause.message} [${[cause.code, cause.rule].filter(Boolean).join(' ')}]`,
    Release: releaseOf(record),
    Rules: waivedRulesOf(record).join('; '),
    'Not scanned': record.unscanned?.join('; '),
    Warnings: record.warnings?.join(' '),
  };
  const counted =
    findings.length < findingCount ? ` (${findings.length} distinct values, of ${findingCount} findings)` : '';
  const isMaskingImpossible =
    outcome === 'denied' && !cause && !record.keptInChat && !findings.some(({ action }) => action === 'deny');
  return [
    `Decision ${id}: ${outcome}. ${record.keptInChat ? KEPT_IN_CHAT : MEANINGS[outcome]}.`,
    '',
    ...Object.entries(facts).flatMap(([name, fact]) => (fact ? printable(`${name.padEnd(11)}${fact}`) : [])),
    ...(findings.length > 0 ? ['', `Found${counted}:`, ...findings.map((found) => findingLine(found, record))] : []),
    ...(isMaskingImpossible
      ? ['', 'The policy asks for masking, which cannot be applied here, so it was denied.']
      : []),
  ];
}

import { programsIn } from '../audit/programs.ts';
import { type DecisionRecord, MAX_RECORDED_FINDINGS, type Outcome, type RecordedFinding } from '../audit/record.ts';
import { describeLocation } from '../content/documents/location.ts';
import { policyHash } from '../policy/hash.ts';
import type { Policy } from '../policy/policy.ts';
import { type Action, strictest } from '../policy/surfaces.ts';
import { actionOn } from './action.ts';
import type { Caller, Check, EvaluatedFinding } from './check.ts';
import type { Decision } from './decide.ts';
import { Variables } from './variables.ts';

const MAX_PATHS = 5;

const ENFORCED = { allow: 'allowed', redact: 'redacted', deny: 'denied' } as const;

/** A decision, with all else that its record needs. */
export interface Decided {
  readonly id: string;
  readonly check: Check;
  readonly caller: Caller;
  readonly decision: Decision;
  /** The policy in force. Undefined if the config could not be loaded. */
  readonly policy: Policy | undefined;
  /** The whole policy is in observe mode. */
  readonly observed: boolean;
  readonly warnings: readonly string[];
  readonly ms: number;
}

/**
 * Makes a decision's audit record. It keeps neither content nor commands, and all other outside text goes through
 * `scrub`.
 */
export function recordOf(decided: Decided, scrub: (text: string) => string): DecisionRecord {
  const { id, check, caller, decision, warnings } = decided;
  const clean = (text: string | undefined): string | undefined => text && scrub(text);
  const { observed = [], waivedRules = [] } = decision;
  const released = releasedIn(decided);
  const findingCount = decision.findings.length + decision.excepted.length + observed.length + released.length;
  const variables = new Variables(check.parts, [decision.findings, decision.excepted, observed]);
  const isPrinted = ['tool-output', 'file-read', 'command'].includes(check.surface);
  const program = isPrinted && findingCount > 0 ? clean(programsIn(caller.command ?? '')) : undefined;
  const unenforced = decision.action === 'allow' ? unenforcedAction(decided) : 'allow';
  const outcome = unenforced === 'allow' ? outcomeOf(decided) : 'observed';
  const describe = (finding: EvaluatedFinding, waived?: 'exception' | 'observe'): RecordedFinding => {
    const { detector, name, category, confidence, fingerprint, line, action } = finding;
    const { path, label, recordOnly } = check.parts[finding.part] ?? {};
    const place = {
      path: clean(path),
      label: clean(label),
      location: clean(finding.location && describeLocation(finding.location)),
      line,
      variable: clean(finding.variable ?? variables.of(finding)),
      program,
    };
    const why = recordOnly && waived !== 'exception' ? 'destination' : waived;
    return { detector, name, category, confidence, fingerprint, ...place, action, waived: why };
  };
  const unscanned = [...(decision.opened?.values() ?? [])].flatMap((opened) => opened.unscanned);
  // Values that passed were sent to the model, so they keep their place in the record however many others were masked.
  const passed = [
    ...distinctValues(decision.excepted).map((finding) => describe(finding, 'exception')),
    ...distinctValues(observed).map((finding) => describe(finding, 'observe')),
    ...released,
  ];
  const room = Math.max(MAX_RECORDED_FINDINGS - passed.length, MAX_RECORDED_FINDINGS / 2);
  const paths = firstDistinct(check.parts, ({ path }) => path, MAX_PATHS).map(({ path = '' }) => scrub(path));
  return {
    version: 1,
    type: 'decision',
    id,
    time: new Date().toISOString(),
    host: caller.host,
    event: scrub(caller.event),
    surface: check.surface,
    action: strictest(decision.action, unenforced),
    outcome,
    keptInChat: (check.halt === 'kept-in-chat' && outcome === 'denied') || undefined,
    releases: check.release?.decision,
    policy: decided.policy && policyHash(decided.policy),
    cause: decision.cause,
    waivedRules: waivedRules.length > 0 ? waivedRules : undefined,
    paths,
    findings: [
      ...distinctValues(decision.findings)
        .slice(0, room)
        .map((finding) => describe(finding)),
      ...passed,
    ].slice(0, MAX_RECORDED_FINDINGS),
    unscanned: unscanned.length > 0 ? unscanned.slice(0, MAX_PATHS).map(scrub) : undefined,
    findingCount,
    warnings: warnings.length > 0 ? warnings : undefined,
    ms: Math.round(decided.ms * 100) / 100,
    workspace: clean(caller.workspaces[0]),
    user: clean(caller.user),
    session: clean(caller.session),
    callId: clean(caller.callId),
    entry: clean(caller.entry),
  };
}

/** A held chat goes on only in observe mode, or under an exception. */
function releasedIn({ check, observed }: Decided): RecordedFinding[] {
  return check.release?.findings.map((finding) => ({ ...finding, waived: observed ? 'observe' : 'exception' })) ?? [];
}

/** What the entries and rules in observe mode would have done. */
function unenforcedAction({ decision: { observed = [], waivedRules }, check }: Decided): Action {
  return waivedRules?.some(({ waived }) => waived === 'observe') ? 'deny' : actionOn(observed, check);
}

function outcomeOf({ decision: { action }, check, observed }: Decided): Outcome {
  if (action === 'allow') return 'allowed';
  if (check.remedy === 'record') return check.halt && !observed ? 'denied' : 'exposed';
  return observed ? 'observed' : ENFORCED[action];
}

/** Secrets come first, so that a long list of contacts cannot crowd out the one key that has to be rotated. */
function distinctValues(findings: readonly EvaluatedFinding[]): EvaluatedFinding[] {
  return [true, false].flatMap((secret) =>
    firstDistinct(
      findings,
      ({ category, fingerprint }) => ((category === 'secret') === secret ? fingerprint : undefined),
      MAX_RECORDED_FINDINGS,
    ),
  );
}

function firstDistinct<Item>(items: readonly Item[], keyOf: (item: Item) => string | undefined, limit: number): Item[] {
  const firsts = new Map<string, Item>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined && !firsts.has(key)) firsts.set(key, item);
    if (firsts.size === limit) break;
  }
  return [...firsts.values()];
}

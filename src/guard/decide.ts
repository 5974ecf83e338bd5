import type { WaivedRule } from '../audit/record.ts';
import type { Finding } from '../engine/finding.ts';
import type { KnownValue } from '../engine/known/known-values.ts';
import { findIn, maskContent } from '../pipeline/contents.ts';
import { Pipeline, valuesOf } from '../pipeline/pipeline.ts';
import type { FilePlace } from '../policy/path-condition.ts';
import type { Action, Surface } from '../policy/surfaces.ts';
import { actionOn } from './action.ts';
import { applyRules } from './apply-rules.ts';
import type { Caller, Cause, EvaluatedFinding, Opened, Part } from './check.ts';
import type { CheckContext } from './context.ts';
import { exceptedIn } from './excepted.ts';
import { openMedia, scanOf } from './scanning.ts';

/** Values on these surfaces come from the model, so hiding them from it later would protect nothing. */
const TYPED: readonly Surface[] = ['edit', 'command', 'tool-input'];

/** What the policy calls for, before observe mode is applied. */
export interface Decision {
  readonly action: Action;
  readonly cause?: Cause | undefined;
  readonly findings: readonly EvaluatedFinding[];
  /** Findings that an exception let through. */
  readonly excepted: readonly EvaluatedFinding[];
  /** Findings that passed because their entry is in observe mode. */
  readonly observed?: readonly EvaluatedFinding[] | undefined;
  readonly waivedRules?: readonly WaivedRule[] | undefined;
  readonly masked: ReadonlyMap<number, string>;
  readonly warnings?: readonly string[] | undefined;
  /** The parts that are documents or binary files, by their index. */
  readonly opened?: ReadonlyMap<number, Opened> | undefined;
}

export function refused(cause: Cause): Decision {
  return { action: 'deny', cause, findings: [], excepted: [], masked: new Map() };
}

/** Applies rules, then the engine, then the policy. Throws if the content could not be scanned whole. */
export async function decide(context: CheckContext): Promise<Decision> {
  const { check, policy, engine } = context;
  const rules = applyRules(check, context.caller, policy);
  let cause = check.refusal ?? rules.cause;
  // What goes through regardless is still scanned, so that the log says what was in it.
  if (cause && check.remedy !== 'record' && policy.mode === 'enforce') return refused(cause);

  const pipeline = new Pipeline(context, check.surface);
  const learned: KnownValue[] = [];
  const { needsAll } = pipeline.evaluator;
  const opened = await openMedia(context, scanOf(context, needsAll, learned, false));
  const texts = opened ? check.parts.map((part, index) => (opened.has(index) ? { text: '' } : part)) : check.parts;
  const found = await findIn(texts, scanOf(context, needsAll, learned));
  for (const [index, { findings }] of opened ?? []) found[index] = findings;
  if (policy.upstreamBaseline) await dropBaselined(found, policy.upstreamBaseline, context);
  const {
    acted: findings,
    excepted,
    observed,
  } = pipeline.select(found, {
    placeOf: (part) => placeOf(check.parts[part] as Part, context.caller),
    // The findings are extended in place, since with millions of them a copy would cost more than the scan.
    describe: (finding, action, part): EvaluatedFinding =>
      Object.assign(finding, { part, action, name: engine.detectors.get(finding.detector)?.name ?? '' }),
    exceptedAmong: (selected) => exceptedIn(selected, context),
  });

  if (!TYPED.includes(check.surface)) context.known?.add(valuesOf(findings, learned));

  const forFindings = actionOn(findings, check);
  if (opened && forFindings !== 'deny') cause ??= unscannedCause(opened, context);
  const action = cause ? 'deny' : forFindings;
  const needsMasking = action === 'redact' && check.remedy === 'redact' && policy.mode === 'enforce';
  return {
    action,
    cause,
    findings,
    excepted,
    observed,
    waivedRules: rules.waived,
    opened,
    masked: needsMasking ? maskedParts(findings, context, opened) : new Map(),
  };
}

function placeOf({ path }: Part, { workspaces }: Caller): FilePlace | undefined {
  return path === undefined ? undefined : { path, workspaces };
}

/**
 * Drops the findings in the upstream baseline. Git is asked outside the budget, and only about files that have
 * findings.
 */
async function dropBaselined(found: Finding[][], baseline: string, context: CheckContext): Promise<void> {
  for (const [index, { path }] of context.check.parts.entries()) {
    const findings = found[index];
    if (!path || !findings?.length) continue;
    found[index] = await context.budget.outside(async () =>
      (await import('./upstream-baseline.ts')).withoutBaselined(findings, path, { ...context, baseline }),
    );
  }
}

function unscannedCause(opened: ReadonlyMap<number, Opened>, { check, policy }: CheckContext): Cause | undefined {
  if (policy.unscanned === 'allow') return undefined;
  const [first] = [...opened].flatMap(([index, { unscanned }]) => (check.parts[index]?.recordOnly ? [] : unscanned));
  const message = `The policy denies what cannot be scanned (${first}). Carry on without it, or ask the user for its text`;
  return first === undefined ? undefined : { code: 'UNSCANNED', message };
}

/** The masked text of each part with findings, which must be in the order of their parts. */
export function maskedParts(
  findings: readonly EvaluatedFinding[],
  context: CheckContext,
  opened: Decision['opened'],
): Map<number, string> {
  const byPart = new Map<number, EvaluatedFinding[]>();
  for (const finding of findings) {
    if (!byPart.get(finding.part)?.push(finding)) byPart.set(finding.part, [finding]);
  }
  const texts = new Map<number, string>();
  for (const [part, own] of byPart) {
    const content = context.check.parts[part] as Part;
    if (content.text === undefined || content.recordOnly) continue;
    // Some hosts' JSON parsers reject a lone surrogate, and with it the whole reply.
    texts.set(part, (opened?.get(part)?.mask(own, context) ?? maskContent(content, own)).toWellFormed());
  }
  return texts;
}

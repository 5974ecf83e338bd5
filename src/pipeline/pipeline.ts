import { resolve } from 'node:path';
import type { Engine } from '../engine/engine.ts';
import type { Finding } from '../engine/finding.ts';
import type { Knowledge } from '../engine/known/known-search.ts';
import { type KnownValue, KnownValues } from '../engine/known/known-values.ts';
import type { ScanOptions } from '../engine/scanner.ts';
import { PolicyEvaluator } from '../policy/evaluator.ts';
import type { FilePlace } from '../policy/path-condition.ts';
import type { Policy } from '../policy/policy.ts';
import type { Action, Surface } from '../policy/surfaces.ts';

/** What a pipeline works with. */
export interface PipelineSetup {
  readonly policy: Policy;
  readonly engine: Engine;
  readonly key: Uint8Array;
  /** The fingerprints of the values that a person has allowed. */
  readonly excepted?: ReadonlySet<string> | undefined;
  /** The workspace's known values. Without them, a scan knows only the values that its own input gives away. */
  readonly known?: KnownStore | undefined;
}

/** Holds known values from one scan to the next. */
export interface KnownStore {
  readonly values: KnownValues;
  add(values: readonly KnownValue[]): void;
}

/** The findings that policy acts on, split by whether an exception lets them through. */
export interface Selection<Found> {
  readonly acted: Found[];
  readonly excepted: Found[];
}

export interface SelectOptions<Found, Selected> {
  /** Makes what the caller keeps of a finding. `input` is the index of the list that it came from. */
  readonly describe: (finding: Found, action: Action, input: number) => Selected;
  /** The file that an input comes from or goes to, for `actions` with a `path`. */
  readonly placeOf?: ((input: number) => FilePlace | undefined) | undefined;
  /** The number of distinct contacts, where the findings in hand are not all that the input holds. */
  readonly contacts?: number | undefined;
  /** Replaces the setup's exceptions, for a caller that can use up one that was granted once. */
  readonly exceptedAmong?: ((findings: readonly Selected[]) => ReadonlySet<string>) | undefined;
}

/**
 * Scan, apply policy, apply exceptions. Hooks, `scan`, `redact`, `run`, the library and the server all decide here.
 * With no surface, a finding gets the strictest action that it has on any.
 */
export class Pipeline {
  readonly evaluator: PolicyEvaluator;

  constructor(
    readonly setup: PipelineSetup,
    surface?: Surface,
  ) {
    this.evaluator = new PolicyEvaluator(setup.policy, setup.engine.detectors, surface);
  }

  /** How the engine must scan to find all that the policy could act on. */
  scanOptions(fileName?: string): ScanOptions & { readonly known: Knowledge } {
    const known = { given: this.setup.known?.values, learned: new KnownValues() };
    return { key: this.setup.key, all: this.evaluator.needsAll, fileName, known };
  }

  /** All three steps, for one input that is in memory. */
  run(bytes: Uint8Array, fileName?: string): Finding[] {
    return this.selectIn(this.setup.engine.scan(bytes, this.scanOptions(fileName)), placeNamed(fileName)).acted;
  }

  /** The values in an input that policy acts on, to be known from now on. */
  valuesIn(bytes: Uint8Array, fileName?: string): KnownValue[] {
    const options = { ...this.scanOptions(fileName), known: { learned: new KnownValues() } };
    return valuesOf(
      this.selectIn(this.setup.engine.scan(bytes, options), placeNamed(fileName)).acted,
      options.known.learned.list,
    );
  }

  /** Applies policy and exceptions to the findings of one input. */
  selectIn<Found extends Finding>(findings: readonly Found[], place?: FilePlace, contacts?: number): Selection<Found> {
    return this.select([findings], { describe: (finding) => finding, placeOf: () => place, contacts });
  }

  /** Applies policy and exceptions to inputs that are sent together, so their contacts are counted together. */
  select<Found extends Finding, Selected extends Finding>(
    inputs: readonly (readonly Found[])[],
    { describe, placeOf, contacts, exceptedAmong }: SelectOptions<Found, Selected>,
  ): Selection<Selected> & { readonly observed: Selected[] } {
    const evaluators = inputs.map((findings, input) =>
      this.evaluator.at(findings.length > 0 ? placeOf?.(input) : undefined),
    );
    const distinct = contacts ?? countContacts(inputs, evaluators);
    const selected: Selected[] = [];
    const observed: Selected[] = [];
    for (const [input, findings] of inputs.entries()) {
      const evaluator = evaluators[input] as PolicyEvaluator;
      for (const finding of findings) {
        const action = evaluator.actionFor(finding, distinct);
        if (action !== 'allow') selected.push(describe(finding, action, input));
        else if (evaluator.observes) {
          const wouldBe = evaluator.actionFor(finding, distinct, true);
          if (wouldBe !== 'allow') observed.push(describe(finding, wouldBe, input));
        }
      }
    }
    const allowed = selected.length > 0 && exceptedAmong ? exceptedAmong(selected) : this.setup.excepted;
    return { observed, ...splitByExceptions(selected, allowed) };
  }
}

function countContacts(inputs: readonly (readonly Finding[])[], evaluators: readonly PolicyEvaluator[]): number {
  const seen = new Set<string>();
  for (const [input, findings] of inputs.entries()) evaluators[input]?.countContacts(findings, seen);
  return seen.size;
}

/** The place of a file that a command line or a program has named. */
export function placeNamed(fileName: string | undefined): FilePlace | undefined {
  return fileName === undefined ? undefined : { path: resolve(fileName), workspaces: [process.cwd()] };
}

export function splitByExceptions<Found extends Finding>(
  findings: Found[],
  allowed: ReadonlySet<string> | undefined,
): Selection<Found> {
  if (!allowed?.size) return { acted: findings, excepted: [] };
  return {
    acted: findings.filter(({ fingerprint }) => !allowed.has(fingerprint)),
    excepted: findings.filter(({ fingerprint }) => allowed.has(fingerprint)),
  };
}

/** Of the values that a scan learned, those that belong to these findings. A value that policy lets through is dropped. */
export function valuesOf(findings: readonly Finding[], learned: readonly KnownValue[]): KnownValue[] {
  if (learned.length === 0) return [];
  const fingerprints = new Set(findings.map(({ fingerprint }) => fingerprint));
  return learned.filter(({ fingerprint }) => fingerprints.has(fingerprint));
}

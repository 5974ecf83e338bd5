import { DuplicateCalls } from '../audit/duplicate-calls.ts';
import { AuditLog } from '../audit/log.ts';
import { newDecisionId } from '../audit/record.ts';
import { attempt } from '../base/attempt.ts';
import { SluiceError } from '../base/errors.ts';
import { once } from '../base/lazy.ts';
import { engineFor } from '../engine/engine.ts';
import { knownAt } from '../pipeline/known/store.ts';
import type { WorkspaceValues } from '../pipeline/known/workspace-values.ts';
import { askUrlFor } from '../policy/grants.ts';
import { fingerprintKey } from '../policy/key.ts';
import type { Surface } from '../policy/surfaces.ts';
import type { WorkerPool } from '../pool/pool.ts';
import { type Scrubber, scrub } from '../redact/scrub.ts';
import { Budget, type Timing } from './budget.ts';
import { causeOf } from './cause.ts';
import type { Caller, Check, EvaluatedFinding, Part, Verdict } from './check.ts';
import type { CheckContext } from './context.ts';
import { type Decision, decide, refused } from './decide.ts';
import { recordOf } from './recording.ts';
import { configs, type GuardPolicy } from './setup.ts';
import { VendorClients } from './vendors/clients.ts';

export interface GuardOptions {
  /** The pool for large scans. With none, everything runs on the calling thread. Whoever made it closes it. */
  readonly pool?: WorkerPool | undefined;
  /** A fixed policy, as from `configs.policyFrom`. Left out, each caller's config files are read. */
  readonly policy?: GuardPolicy | undefined;
  /** A config file to read in place of the user's. */
  readonly configFile?: string | undefined;
  /** The key for fingerprints. Left out, it is the caller's own. */
  readonly key?: Uint8Array | undefined;
  /** Leaves the user's state alone: nothing is logged, and none of the user's exceptions is honoured. */
  readonly stateless?: boolean | undefined;
}

/** The one way to get a verdict. */
export class Guard {
  private readonly log = new AuditLog();
  private readonly duplicates = new DuplicateCalls();
  private readonly budgets = new WeakMap<Timing, Budget>();
  private readonly known = new WeakMap<Caller, Promise<WorkspaceValues>>();
  private readonly vendors: VendorClients;

  constructor(private readonly options: GuardOptions = {}) {
    this.vendors = new VendorClients(options.stateless ? undefined : this.log, options.pool);
  }

  /** Gives a check's verdict. Never rejects: whatever keeps content from being scanned is a denial with that cause. */
  async check(check: Check, caller: Caller): Promise<Verdict> {
    const budget = this.budgetOf(caller);
    let policy: GuardPolicy | undefined;
    let scrubber: Scrubber | undefined;
    let forVendors: CheckContext | undefined;
    let decision: Decision;
    try {
      policy = await this.policyFor(caller, budget);
      scrubber = await this.scrubberFor(caller, policy, budget);
      const known = await this.knownTo(caller);
      const context = { known, ...this.contextOf(check, caller, policy, scrubber, budget) };
      decision = await decide(context);
      if (policy.vendors.length > 0 && (decision.action !== 'deny' || (check.maskedView && !decision.cause))) {
        forVendors = context;
        decision = await this.vendors.review(decision, context);
      }
    } catch (error) {
      decision = refused(check.refusal ?? causeOf(error, budget.limitMs));
    }
    return this.conclude(check, caller, decision, { policy, scrubber, forVendors, ms: budget.elapsedMs });
  }

  /** What policy would act on, with no rule, exception or vendor, and nothing logged. Throws if it cannot tell. */
  async dryRun(
    surface: Surface,
    parts: readonly Part[],
    caller: Caller,
    withKnown = true,
  ): Promise<readonly EvaluatedFinding[]> {
    const budget = this.budgetOf(caller);
    try {
      const policy = { ...(await this.policyFor(caller, budget)), rules: [], exceptions: false, grants: [] };
      const scrubber = await this.scrubberFor(caller, policy, budget);
      const known = withKnown ? await this.knownTo(caller) : undefined;
      const context = this.contextOf({ surface, parts, remedy: 'record' }, caller, policy, scrubber, budget);
      return (await decide({ ...context, known })).findings;
    } catch (error) {
      const { code, message } = causeOf(error, budget.limitMs);
      throw new SluiceError(code, message);
    }
  }

  /** Whether this guard outlives a call, as the daemon's does. */
  get isLongLived(): boolean {
    return this.options.pool !== undefined;
  }

  /** The known values of a caller's workspace. Its environment and files are read once a call, outside the budget. */
  knownTo(caller: Caller): Promise<WorkspaceValues> | undefined {
    if (caller.cwd === undefined) return undefined;
    const known = this.known.get(caller) ?? this.loadKnown(caller);
    this.known.set(caller, known);
    return known;
  }

  private async loadKnown(caller: Caller): Promise<WorkspaceValues> {
    const budget = this.budgetOf(caller);
    const policy = await this.policyFor(caller, budget);
    const scrubber = await this.scrubberFor(caller, policy, budget);
    return budget.outside(async () => knownAt(caller, { policy, ...scrubber }));
  }

  /** Stops this caller's clock while it loads code or finds out what to scan. */
  outsideBudget<Result>(caller: Timing, work: () => Promise<Result>): Promise<Result> {
    return this.budgetOf(caller).outside(work);
  }

  /** The key under which this caller's fingerprints and placeholders are made. */
  keyFor({ env }: Pick<Caller, 'env'>): Uint8Array {
    return this.options.key ?? fingerprintKey(env);
  }

  /** The policy that applies to a caller now. Its `mode` says whether anything may be blocked or changed. */
  async policyFor(
    caller: Timing & Pick<Caller, 'env' | 'workspaces'>,
    budget = this.budgetOf(caller),
  ): Promise<GuardPolicy> {
    const { env, workspaces } = caller;
    const { policy: fixed, configFile, stateless } = this.options;
    const policy = fixed ?? (await budget.outside(() => configs.policyFor({ env, workspaces, configFile })));
    return stateless && policy.exceptions ? { ...policy, exceptions: false } : policy;
  }

  /** Writes the records that are still waiting, for a process about to exit. Returns warnings if it cannot. */
  async close(): Promise<string[]> {
    await this.vendors.close();
    return this.log.flush();
  }

  private scrubberFor(caller: Caller, policy: GuardPolicy, budget: Budget): Promise<Scrubber> {
    budget.limitMs = caller.budgetMs ?? policy.budgetMs;
    const options = { custom: policy.detectors };
    return budget.outside(async () => ({ engine: engineFor(options), key: this.keyFor(caller) }));
  }

  private contextOf(
    check: Check,
    caller: Caller,
    policy: GuardPolicy,
    scrubber: Scrubber,
    budget: Budget,
  ): CheckContext {
    if (policy.fault) throw new SluiceError('BAD_CONFIG', `Sluice's config is broken: ${policy.fault}`);
    if (caller.signal?.aborted) throw new SluiceError('ABORTED', 'the scan was aborted');
    return { check, caller, policy, ...scrubber, budget, pool: this.options.pool };
  }

  /** Checks that name the same start share one budget. */
  private budgetOf(caller: Timing): Budget {
    const budget = this.budgets.get(caller) ?? new Budget(caller);
    if (caller.startedAt !== undefined) this.budgets.set(caller, budget);
    return budget;
  }

  /** Logs a decision, unless it repeats another hook entry's, and gives its verdict. */
  private conclude(
    check: Check,
    caller: Caller,
    raw: Decision,
    { policy, scrubber, forVendors, ms }: Progress,
  ): Verdict {
    // With no engine there is no telling what a text holds, and only our own account of the failure is kept.
    const clean = (text: string): string => (scrubber && attempt(() => scrub(text, scrubber))) ?? '(withheld)';
    const cause =
      raw.cause && raw.cause.code !== 'NOT_BUILT' && scrubber
        ? { ...raw.cause, message: clean(raw.cause.message) }
        : raw.cause;
    const waivedRules = raw.waivedRules?.map((rule) => ({ ...rule, message: clean(rule.message) }));
    const decision = cause || waivedRules ? { ...raw, cause, waivedRules } : raw;
    const observed = policy?.mode === 'observe';
    const warnings = [...(policy?.warnings ?? []), ...(raw.warnings ?? []), ...(check.warning ? [check.warning] : [])];

    const { session, callId, entry, event } = caller;
    const call = { id: newDecisionId(), session, callId, entry, event, surface: check.surface, action: raw.action };
    const original = this.duplicates.idOfOriginal({ findingCount: raw.findings.length, ...call });
    const unasked = original === undefined && forVendors && this.vendors.audit(call.id, forVendors);
    if (unasked) warnings.push(unasked);
    const decided = { id: call.id, check, caller, decision, policy, observed, warnings: [...warnings], ms };
    const record = once(() => recordOf(decided, clean));
    if (original === undefined && !this.options.stateless) {
      const fault = this.log.add(caller.env, record);
      if (fault) warnings.push(fault);
    }
    const verdict = verdictOf(original ?? call.id, decision, policy, warnings);
    const isKept = verdict.action !== 'allow' && check.halt === 'kept-in-chat';
    return isKept ? { ...verdict, keptInChat: record().findings } : verdict;
  }
}

function verdictOf(id: string, decision: Decision, policy: GuardPolicy | undefined, warnings: string[]): Verdict {
  const { action, findings, masked, opened, cause, waivedRules } = decision;
  if (policy?.mode === 'observe') return { id, action: 'allow', findings, masked, opened, maskable: false, warnings };
  const maskable = action === 'deny' && !cause && findings.every((finding) => finding.action !== 'deny');
  const question =
    waivedRules?.flatMap(({ waived, message }) => (waived === 'asked' ? message : [])).join('; ') || undefined;
  const askUrl = action === 'deny' && policy ? askUrlFor(policy, id) : undefined;
  return { id, action, findings, masked, opened, cause, maskable, warnings, question, askUrl };
}

/** How far a check got. One that failed early lacks some of these. */
interface Progress {
  readonly policy: GuardPolicy | undefined;
  readonly scrubber: Scrubber | undefined;
  /** Set if the local decision calls for asking vendors. */
  readonly forVendors: CheckContext | undefined;
  readonly ms: number;
}

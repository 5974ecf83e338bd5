import type { AuditLog } from '../../audit/log.ts';
import { builtFile } from '../../base/installation.ts';
import type { WorkerPool } from '../../pool/pool.ts';
import type { Vendor } from '../../vendors/schema.ts';
import type { CheckContext } from '../context.ts';
import type { Decision } from '../decide.ts';
import type { ShadowCheck } from './shadow-check.ts';

/** Each open shadow check holds its content in memory for as long as its vendor takes. */
const MAX_OPEN_SHADOWS = 256;

/** A call that has already lost this much time, as to a frozen daemon, loads vendor code inside its budget. */
const LATE_MS = 100;

type Step = typeof import('./step.ts');
let step: Promise<Step> | undefined;

/** Loads the vendor code in two turns of the event loop, so that the daemon keeps sending keep-alive bytes meanwhile. */
function loadStep(): Promise<Step> {
  step ??= import('undici').then(() => import('./step.ts'));
  return step;
}

function vendorsFor({ policy, check }: CheckContext, mode: Vendor['mode']): Vendor[] {
  return policy.vendors.filter((vendor) => vendor.mode === mode && (vendor.surfaces?.includes(check.surface) ?? true));
}

/** Asks vendors for the guard, and loads their code only when one has to be asked. */
export class VendorClients {
  private readonly open = new Map<ShadowCheck, AbortController>();

  constructor(
    private readonly log: AuditLog | undefined,
    private readonly pool: WorkerPool | undefined,
  ) {}

  /** Asks the vendors whose answers count. */
  async review(local: Decision, context: CheckContext): Promise<Decision> {
    const vendors = vendorsFor(context, 'enforce');
    if (vendors.length === 0) return local;
    const isLate = (context.caller.spentMs ?? 0) > LATE_MS;
    const { withVendors } = await (isLate ? loadStep() : context.budget.outside(loadStep));
    return withVendors(local, vendors, context);
  }

  /** Asks the vendors in audit mode, after the reply has been sent. Returns a warning if it cannot. */
  audit(decisionId: string, context: CheckContext): string | undefined {
    const vendors = vendorsFor(context, 'audit');
    if (vendors.length === 0) return undefined;
    if (this.open.size >= MAX_OPEN_SHADOWS)
      return 'A vendor in audit mode was not asked: too many answers are awaited.';
    const { startedAt, spentMs, signal, env, ...origin } = context.caller;
    const caller = { ...origin, env: { ...env }, event: `${origin.event} (audit)` };
    const shadow = {
      decisionId,
      check: context.check,
      caller,
      policy: { ...context.policy, vendors },
      key: context.key,
    };
    const stop = new AbortController();
    this.open.set(shadow, stop);
    setImmediate(() => this.run(shadow, stop.signal).catch(() => this.open.delete(shadow)));
    return undefined;
  }

  /** Hands the shadow checks that are still open to a process of their own, so that this one is free to exit. */
  async close(): Promise<void> {
    const shadows = [...this.open.keys()];
    for (const stop of this.open.values()) stop.abort();
    this.open.clear();
    if (shadows.length === 0 || !this.log) return;
    const [{ spawn }, { serialize }] = await Promise.all([import('node:child_process'), import('node:v8')]);
    // The child gets none of our output streams, or the host would wait for it.
    const options = { detached: true, windowsHide: true, env: {} };
    const child = spawn(process.execPath, [builtFile('vendor-audit.js')], {
      ...options,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    child.unref();
    await new Promise((resolve) => {
      child.on('error', resolve);
      child.stdin.on('error', resolve).end(serialize(shadows), () => resolve(undefined));
    });
  }

  private async run(shadow: ShadowCheck, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const { runShadowCheck } = await import('./shadow-check.ts');
    const record = await runShadowCheck({ ...shadow, caller: { ...shadow.caller, signal } }, this.pool);
    if (this.open.delete(shadow) && record) this.log?.add(shadow.caller.env, () => record);
  }
}

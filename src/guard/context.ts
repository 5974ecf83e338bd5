import type { Engine } from '../engine/engine.ts';
import type { WorkspaceValues } from '../pipeline/known/workspace-values.ts';
import type { WorkerPool } from '../pool/pool.ts';
import type { Budget } from './budget.ts';
import type { Caller, Check } from './check.ts';
import type { GuardPolicy } from './setup.ts';

/** A check with all that is needed to decide it. */
export interface CheckContext {
  readonly check: Check;
  readonly caller: Caller;
  readonly policy: GuardPolicy;
  readonly engine: Engine;
  readonly key: Uint8Array;
  readonly budget: Budget;
  readonly pool: WorkerPool | undefined;
  readonly known?: WorkspaceValues | undefined;
}

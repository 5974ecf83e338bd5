import { Guard } from '../guard/guard.ts';
import { answerHook } from '../hosts/answer.ts';
import type { HookCall } from '../hosts/call.ts';
import { task } from '../pool/tasks.ts';

export { ready, scan } from '../pool/worker.ts';

const guard = new Guard();

export const hook = task((call: HookCall) => answerHook(call, guard));

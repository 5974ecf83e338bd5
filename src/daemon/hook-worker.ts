import { readFileSync } from 'node:fs';
import { builtFile } from '../base/installation.ts';
import { engineFor } from '../engine/engine.ts';
import { sampleText } from '../engine/sample.ts';
import { Guard } from '../guard/guard.ts';
import { answerHook } from '../hosts/answer.ts';
import type { HookCall, HookReply } from '../hosts/call.ts';
import { exportKnown, importKnown, type KnownExport } from '../pipeline/known/store.ts';
import { task } from '../pool/tasks.ts';

export { scan } from '../pool/worker.ts';

const guard = new Guard();

/** An idle V8 may keep the garbage of huge payloads for 100 seconds, so it is collected soon after the last one. */
const HUGE_BYTES = 4 << 20;
const COLLECT_AFTER_MS = 5000;
let collection: NodeJS.Timeout | undefined;

/** Large payloads are rare, so without a trial run each of them would meet code that V8 has not yet compiled. */
export const ready = task((): void => {
  const ordinarySource = readFileSync(builtFile('program.js'));
  const trial = Buffer.concat([Buffer.from(sampleText()), ordinarySource]);
  engineFor().scan(trial, { key: Buffer.alloc(32) });
});

/** A call and its reply each carry their thread's known values, so that neither thread misses one. */
export interface HookTask {
  readonly call: HookCall;
  readonly known: KnownExport;
}

export const hook = task(async ({ call, known }: HookTask): Promise<[HookReply, KnownExport]> => {
  if (call.payload.length > HUGE_BYTES) {
    clearTimeout(collection);
    collection = setTimeout(() => globalThis.gc?.(), COLLECT_AFTER_MS).unref();
  }
  importKnown(known);
  return [await answerHook(call, guard), exportKnown()];
});

import { lazyRequire, once } from '../engine/lazy.ts';

const v8 = lazyRequire<typeof import('node:v8')>('node:v8');

/**
 * Node 20 optimises every function that is merely warm, which takes a third of the processor time of a scan that lasts
 * a second. Later versions have a cheap tier for those. It holds for the whole process, so the library never calls it,
 * and what is loaded afterwards cannot use its compiled code.
 */
export const optimiseOnlyHotCode = once((): boolean => {
  const isEager = process.versions.node.startsWith('20.');
  if (isEager) v8().setFlagsFromString('--interrupt-budget=1000000');
  return isEager;
});

/** By then a command has loaded what it needs, and is no quick look at one file. */
const LONG_RUN_BYTES = 512 * 1024;
let bytesSoFar = 0;

/** Tells of bytes that a command is about to scan. */
export function expectToScan(bytes: number): void {
  bytesSoFar += bytes;
  if (bytesSoFar > LONG_RUN_BYTES) optimiseOnlyHotCode();
}

import { lazyRequire } from '../base/lazy.ts';

const v8 = lazyRequire<typeof import('node:v8')>('node:v8');

/**
 * Stops Node 20 from optimising functions that are merely warm, which takes a third of the processor time of a scan that
 * lasts a second. Later versions have a cheap tier for those. The flag holds for the whole process, so the library never
 * sets it, and code that is loaded afterwards cannot use V8's cache.
 */
export function optimiseOnlyHotCode(): void {
  if (process.versions.node.startsWith('20.')) v8().setFlagsFromString('--interrupt-budget=1000000');
}

/** Has V8 collect garbage sooner. By default it grows to several times the live heap, which dominates a long run. */
export function keepHeapSmall(): void {
  v8().setFlagsFromString('--heap-growing-percent=30');
}

/** After this many bytes a command has loaded what it needs, and counts as a long run. */
const LONG_RUN_BYTES = 512 * 1024;
let bytesSoFar = 0;

/** Counts the bytes that a command is about to scan, and tunes V8 once it proves to be a long run. */
export function expectToScan(bytes: number): void {
  if (bytesSoFar > LONG_RUN_BYTES) return;
  bytesSoFar += bytes;
  if (bytesSoFar > LONG_RUN_BYTES) optimiseOnlyHotCode();
}

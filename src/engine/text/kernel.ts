import { readFileSync } from 'node:fs';
import { attempt } from '../../base/attempt.ts';
import { builtFile } from '../../base/installation.ts';
import { lazyLibrary, once } from '../../base/lazy.ts';

/** Takes the length of the text in the kernel's memory. */
type Sweep = (length: number) => number;

/** See kernel/index.ts. */
interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): void };
  readonly TEXT: { readonly value: number };
  readonly PADDING: { readonly value: number };
  readonly resultsAfter: Sweep;
  readonly countLineFeeds: Sweep;
  readonly findLongNumbers: Sweep;
  readonly findStretches: Sweep;
}

/** TypeScript declares this only among a browser's globals. */
declare const WebAssembly: {
  Module: new (code: Buffer) => object;
  Instance: new (module: object) => { exports: Kernel };
};

const PAGE = 64 * 1024;
/** A byte of text takes its own room and, in a row of two-digit numbers, nearly three more for results. */
const ROOM_PER_BYTE = 5;
/** Lines are counted this much at a time, as the kernel's memory never shrinks. */
const BLOCK = 128 * 1024;
const NO_RESULTS = new Uint32Array(0);

function instantiate(): Kernel {
  return new WebAssembly.Instance(new WebAssembly.Module(readFileSync(builtFile('kernel.wasm')))).exports;
}

const loaded = once(() => {
  // V8 reserves 10 GB of addresses for an instance, which `ulimit -v` on a shared server may refuse.
  const kernel = attempt(instantiate) ?? lazyLibrary<Kernel>('kernel')();
  return { kernel, text: kernel.TEXT.value, padding: kernel.PADDING.value, heap: new Uint8Array(kernel.memory.buffer) };
});

/** Copies a range into the kernel's memory. */
function kernelWith(bytes: Buffer, from: number, to: number): Kernel {
  const state = loaded();
  const { kernel, text, padding } = state;
  const length = to - from;
  const lacking = 2 * text + ROOM_PER_BYTE * length - state.heap.length;
  if (lacking > 0) {
    kernel.memory.grow(Math.ceil(lacking / PAGE));
    state.heap = new Uint8Array(kernel.memory.buffer);
  }
  state.heap.set(new Uint8Array(bytes.buffer, bytes.byteOffset + from, length), text);
  state.heap.fill(0, text + length, text + length + padding);
  return kernel;
}

/** Runs a sweep and copies its results, because handling one may scan decoded text and so run another. */
function resultsOf(sweep: 'findLongNumbers' | 'findStretches', bytes: Buffer, from: number, to: number): Uint32Array {
  if (from >= to) return NO_RESULTS;
  const kernel = kernelWith(bytes, from, to);
  const start = kernel.resultsAfter(to - from);
  const end = kernel[sweep](to - from);
  return start === end ? NO_RESULTS : new Uint32Array(kernel.memory.buffer.slice(start, end));
}

export function sweepLineFeeds(bytes: Buffer, from: number, to: number): number {
  const last = Math.min(to, bytes.length);
  let count = 0;
  for (let at = Math.max(0, from); at < last; at += BLOCK) {
    const end = Math.min(last, at + BLOCK);
    count += kernelWith(bytes, at, end).countLineFeeds(end - at);
  }
  return count;
}

/** A prefilter's hits, one byte into each group of digits that opens a long number. */
export function sweepLongNumbers(bytes: Buffer): Uint32Array {
  return resultsOf('findLongNumbers', bytes, 0, bytes.length);
}

/** The start, end and first whole group of each stretch of base64 that could encode text, counted from `from`. */
export function sweepBase64(bytes: Buffer, from: number, to: number): Uint32Array {
  return resultsOf('findStretches', bytes, from, to);
}

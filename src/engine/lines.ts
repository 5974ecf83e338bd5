import type { Span } from './finding.ts';

export const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

/** The line that holds the byte at `at`, without its ending, and no further than `reach` to either side. */
export function lineAround(bytes: Buffer, at: number, reach: number): Span {
  const first = Math.max(0, at - reach);
  const near = bytes.subarray(first, at + reach);
  const start = at > first ? near.lastIndexOf(LINE_FEED, at - first - 1) + 1 : 0;
  const feed = near.indexOf(LINE_FEED, at - first);
  const end = feed < 0 ? near.length : feed - Number(feed > start && near[feed - 1] === CARRIAGE_RETURN);
  return { start: first + start, end: first + end };
}

/** The text up to `reach` bytes before a value, and as far after it on its own line. */
export function contextAround(bytes: Buffer, { start, end }: Span, reach: number): string {
  const after = lineAround(bytes, end, reach).end;
  return `${bytes.toString('latin1', Math.max(0, start - reach), start)} ${bytes.toString('latin1', end, after)}`;
}

/** Counts four bytes at a time: a call to `indexOf` for each line would cost as much as the scan. */
export function countLineFeeds(bytes: Buffer, from: number, to: number): number {
  let count = 0;
  let at = from;
  if (to - from >= 64) {
    for (; (bytes.byteOffset + at) % 4 !== 0; at++) if (bytes[at] === LINE_FEED) count++;
    const words = new Int32Array(bytes.buffer, bytes.byteOffset + at, (to - at) >> 2);
    for (let block = 0; block < words.length; block += 63) {
      let lanes = 0;
      for (let index = block, last = Math.min(block + 63, words.length); index < last; index++) {
        const word = (words[index] as number) ^ 0x0a0a0a0a;
        lanes = (lanes + ((~(((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) >>> 7) & 0x01010101)) | 0;
      }
      count += Math.imul(lanes, 0x01010101) >>> 24;
    }
    at += words.length * 4;
  }
  for (; at < to; at++) if (bytes[at] === LINE_FEED) count++;
  return count;
}

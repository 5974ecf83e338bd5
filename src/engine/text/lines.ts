import type { Span } from '../finding.ts';
import { sweepLineFeeds } from './kernel.ts';

export const LINE_FEED = 0x0a;
export const CARRIAGE_RETURN = 0x0d;

/** Most lines are this short, and a loop crosses them sooner than a native call does. */
const NEAR = 96;

/** The offset of the last line feed from `from` up to `to`, or `from - 1`. */
function lastFeed(bytes: Buffer, from: number, to: number): number {
  const near = Math.max(from, to - NEAR);
  for (let at = to - 1; at >= near; at--) if (bytes[at] === LINE_FEED) return at;
  return near > from ? from + bytes.subarray(from, near).lastIndexOf(LINE_FEED) : from - 1;
}

/** The offset of the first line feed from `from` up to `to`, or `to`. */
function firstFeed(bytes: Buffer, from: number, to: number): number {
  const near = Math.min(to, from + NEAR);
  for (let at = from; at < near; at++) if (bytes[at] === LINE_FEED) return at;
  const index = near < to ? bytes.subarray(near, to).indexOf(LINE_FEED) : -1;
  return index < 0 ? to : near + index;
}

/** The line that holds the byte at `at`, without its ending, and no further than `reach` to either side. */
export function lineAround(bytes: Buffer, at: number, reach: number): Span {
  const limit = Math.min(bytes.length, at + reach);
  const start = lastFeed(bytes, Math.max(0, at - reach), Math.min(at, bytes.length)) + 1;
  const feed = firstFeed(bytes, at, limit);
  return { start, end: feed - Number(feed < limit && feed > start && bytes[feed - 1] === CARRIAGE_RETURN) };
}

export function startOfLine(bytes: Buffer, at: number): number {
  return lastFeed(bytes, 0, Math.min(at, bytes.length)) + 1;
}

/** The offset after the line that holds the byte at `at`, and after its ending. */
export function endOfLine(bytes: Buffer, at: number): number {
  return bytes.indexOf(LINE_FEED, at) + 1 || bytes.length;
}

/** The text up to `reach` bytes before a value, and as far after it on its own line. */
export function contextAround(bytes: Buffer, { start, end }: Span, reach: number): string {
  const after = lineAround(bytes, end, reach).end;
  return `${bytes.toString('latin1', Math.max(0, start - reach), start)} ${bytes.toString('latin1', end, after)}`;
}

/** A shorter text is counted sooner than it is handed to the kernel. */
const SHORTEST_SWEPT = 128;

/** Counts the line feeds in a range. A call to `indexOf` for each would cost as much as the scan. */
export function countLineFeeds(bytes: Buffer, from: number, to: number): number {
  if (to - from >= SHORTEST_SWEPT) return sweepLineFeeds(bytes, from, to);
  let count = 0;
  for (let at = from; at < to; at++) if (bytes[at] === LINE_FEED) count++;
  return count;
}

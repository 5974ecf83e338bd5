import type { Span } from '../../engine/finding.ts';
import { LOOKBACK } from '../../engine/search/scan-window.ts';
import { endOfLine, startOfLine } from '../../engine/text/lines.ts';

/** A finder that reads further from its hit says so, and the whole version is then scanned. */
const REACH = LOOKBACK / 2;
/** A table's header is sought in this many lines at the start of a file. */
const OPENING_LINES = 13;

/** Two versions are lined up again by looking for this many bytes of one in the next stretch of the other. */
const ANCHOR = 96;
const ANCHOR_REACH = 256 * 1024;
const COMPARED_AT_ONCE = [4096, 512, 64];

/** The lines of `next` in which a hit may lead to a finding that `previous` lacks. They are in order, and may overlap. */
export function linesNearChanges(previous: Buffer, next: Buffer): Span[] {
  const opening = endOfOpening(next);
  return changedSpans(previous, next).map(({ start, end }) => ({
    start: start < opening ? 0 : startOfLine(next, startOfLine(next, start) - REACH),
    end: endOfLine(next, Math.max(end + REACH, opening - 1)),
  }));
}

/** What lies between the long stretches that `next` copies from `previous`. A deletion gives an empty span. */
function changedSpans(previous: Buffer, next: Buffer): Span[] {
  const spans: Span[] = [];
  let start = sharedLength(previous, 0, next, 0, 1);
  let old = start;
  // The step grows while nothing matches, so that a rewritten file takes few searches.
  for (let step = REACH, at = start + step; at + ANCHOR <= next.length; at += step) {
    const found = previous.subarray(old, old + ANCHOR_REACH).indexOf(next.subarray(at, at + ANCHOR));
    const ahead = found < 0 ? 0 : sharedLength(previous, old + found, next, at, 1);
    if (ahead < REACH) {
      step += step >> 2;
      continue;
    }
    spans.push({ start, end: Math.max(start, at - sharedLength(previous, old + found, next, at, -1)) });
    [start, old, step] = [at + ahead, old + found + ahead, REACH];
    at = start;
  }
  const isSameToTheEnd = next.length - start < ANCHOR && next.subarray(start).equals(previous.subarray(old));
  if (isSameToTheEnd) return spans;
  const tail = sharedLength(previous, previous.length, next, next.length, -1);
  return [...spans, { start, end: Math.max(start, next.length - tail) }];
}

/** How many bytes agree from these offsets, forwards or backwards, rounded down. */
function sharedLength(a: Buffer, inA: number, b: Buffer, inB: number, direction: 1 | -1): number {
  const most = direction > 0 ? Math.min(a.length - inA, b.length - inB) : Math.min(inA, inB);
  let length = 0;
  for (const size of COMPARED_AT_ONCE) {
    for (; length + size <= most; length += size) {
      const shift = direction > 0 ? length : -length - size;
      if (a.compare(b, inB + shift, inB + shift + size, inA + shift, inA + shift + size) !== 0) break;
    }
  }
  return length;
}

function endOfOpening(text: Buffer): number {
  let end = 0;
  for (let line = 0; line < OPENING_LINES; line++) end = endOfLine(text, end);
  return end;
}

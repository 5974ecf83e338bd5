import { byteSet, DIGIT } from '../credentials/bytes.ts';
import type { Prefilter } from './prefilter.ts';

/** A finder gives this as its trigger to be called one byte into each group of digits that opens a long number. */
export const LONG_NUMBER = 'a long number';

const LEAST_DIGITS = 7;
/** Seven digits fit in this with two separators after each. */
const LONGEST_OPENING = 24;

const IN_NUMBER = byteSet(' ().-', DIGIT);

/**
 * Stands in for a trigger that would have no literal, and would cost Vectorscan as much as all the others together.
 * It looks at four bytes in every eight for two digits side by side. Each hit goes to all `routes`.
 */
export function longNumberPrefilter(routes: number): Prefilter {
  return {
    scan(bytes: Buffer): Uint32Array {
      const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
      const hits: number[] = [];
      let end = 0;
      for (let pair = nextPair(view, 0); pair >= 0; pair = nextPair(view, end)) {
        let start = pair;
        while (start > end && start > pair - LONGEST_OPENING && IN_NUMBER[bytes[start - 1] as number] === 1) start--;
        let digits = 0;
        for (end = start; end < bytes.length && IN_NUMBER[bytes[end] as number] === 1; end++) {
          digits += DIGIT[bytes[end] as number] as number;
        }
        for (let at = start, inGroup = 0; digits >= LEAST_DIGITS; at++) {
          const isDigit = DIGIT[bytes[at] as number] as number;
          if (isDigit > inGroup && opensLongNumber(bytes, at)) {
            for (let route = 0; route < routes; route++) hits.push(route, at + 1);
          }
          inGroup = isDigit;
          digits -= isDigit;
        }
      }
      return new Uint32Array(hits);
    },
  };
}

/** Where two digits stand side by side, or -1. */
function nextPair(view: DataView, from: number): number {
  const last = view.byteLength - 4;
  for (let at = from; at <= last; at += 8) {
    const pairs = pairsIn(view.getInt32(at, true));
    if (pairs !== 0) return at + 3 - (Math.clz32(pairs) >> 3);
  }
  const pairs = from <= last ? pairsIn(view.getInt32(last, true)) : 0;
  return pairs === 0 ? -1 : last + 3 - (Math.clz32(pairs) >> 3);
}

/** The top bit of each byte that is a digit and follows one. */
function pairsIn(word: number): number {
  const values = word ^ 0x30303030;
  const digits = ~(((values & 0x7f7f7f7f) + 0x76767676) | values) & 0x80808080;
  return digits & (digits << 8);
}

/**
 * Seven digits in any grouping, with pairs enough that sampling meets one wherever it starts. Without that condition,
 * `1 2 3 45 6 7` would be found or not depending on where the input was cut.
 */
function opensLongNumber(bytes: Buffer, start: number): boolean {
  const limit = Math.min(bytes.length, start + LONGEST_OPENING);
  let digits = 1;
  let gap = 0;
  /** A bit for each position, modulo 8, from which a sample would see a pair. */
  let seenFrom = 0;
  for (let at = start + 1; at < limit; at++) {
    const byte = bytes[at] as number;
    if (DIGIT[byte] === 1) {
      if (gap === 0) seenFrom |= 0x707 >> (~at & 7);
      gap = 0;
      if (++digits >= LEAST_DIGITS && (seenFrom & 0xff) === 0xff) return true;
    } else if (IN_NUMBER[byte] === 0 || ++gap > 2) {
      return false;
    }
  }
  return false;
}

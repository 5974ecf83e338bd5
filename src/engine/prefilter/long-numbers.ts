import { byteSet, DIGIT, isAt, skip, skipBack } from '../byte-sets.ts';
import { NO_HITS, type Prefilter } from './prefilter.ts';

/** A finder gives this as its trigger to be called one byte into each group of digits that opens a long number. */
export const LONG_NUMBER = 'a long number';

export const LEAST_DIGITS = 7;
/** Seven digits fit in this with two separators after each. */
const LONGEST_OPENING = 24;

const SEPARATOR = byteSet(' ().-');
/** 1 for a digit and 2 for a separator, so that counting them takes no branch. */
const KINDS = DIGIT.map((digit, byte) => digit + 2 * (SEPARATOR[byte] as number));

/**
 * Stands in for a trigger that would have no literal, and would cost Vectorscan as much as all the others together.
 * It looks at four bytes in every eight for two digits side by side.
 */
export const longNumberPrefilter: Prefilter = {
  scan(bytes: Buffer): Uint32Array {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let count = 0;
    let seen = 0;
    for (let pair = nextPair(view, 0); pair >= 0; pair = nextPair(view, seen)) {
      const start = firstGroup(bytes, pair, seen);
      let digits = 0;
      let gap = 0;
      for (seen = start; seen < bytes.length && gap <= 2; seen++) {
        const kind = KINDS[bytes[seen] as number] as number;
        if (kind === 0) break;
        digits += kind & 1;
        gap = (gap + 1) * (kind >> 1);
      }
      for (let group = start; digits >= LEAST_DIGITS; ) {
        const end = skip(bytes, group, DIGIT, digits);
        if (end - group >= LEAST_DIGITS || opensLongNumber(bytes, group)) {
          if (count === hits.length) hits = Uint32Array.from({ length: 2 * count }, (_, index) => hits[index] ?? 0);
          hits[count + 1] = group + 1;
          count += 2;
        }
        digits -= end - group;
        group = skip(bytes, end, SEPARATOR, 2);
      }
    }
    return count === 0 ? NO_HITS : hits.slice(0, count);
  },
};

let hits = new Uint32Array(1024);

/** Goes back over the groups that lead up to a digit, but not into what has been seen. */
function firstGroup(bytes: Buffer, digit: number, seen: number): number {
  for (let end = digit; ; ) {
    const start = skipBack(bytes, end, DIGIT, end - seen);
    end = skipBack(bytes, start, SEPARATOR, 2);
    if (end <= seen || start < digit - LONGEST_OPENING || !isAt(bytes, end - 1, DIGIT)) return start;
  }
}

/** Where two digits stand side by side, or -1. */
function nextPair(view: DataView, from: number): number {
  const last = view.byteLength - 4;
  let at = from;
  while (at + 8 <= last && (pairsIn(view.getInt32(at, true)) | pairsIn(view.getInt32(at + 8, true))) === 0) at += 16;
  for (; at <= last; at += 8) {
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
    } else if (SEPARATOR[byte] === 0 || ++gap > 2) {
      return false;
    }
  }
  return false;
}

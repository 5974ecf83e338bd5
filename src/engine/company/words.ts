import { isDigit } from '../text/digits.ts';
import { LINE_FEED } from '../text/lines.ts';
import { fold, MOST_FOLDED_LETTERS } from './fold.ts';

// The tokenizer and its hashes are part of the index format: a change here needs a new format version.

/** The longest run of letters that can be hashed. */
export const MOST_LETTERS = 256;

const BASE_A = 0x9e3779b1 | 0;
const BASE_B = 0x2c1b3c6d;
const POWERS_A = powersOf(BASE_A);

const BACKSLASH = 0x5c;
const DOT = 0x2e;
const LONGEST_LINE_NUMBER = 6;
const LONGEST_PATH = 200;

/** Letters in lower case and digits. Other bytes are 0. */
const ASCII = Uint8Array.from({ length: 128 }, (_, byte) => {
  const character = String.fromCharCode(byte).toLowerCase();
  return /[a-z0-9]/.test(character) ? character.charCodeAt(0) : 0;
});

function powersOf(base: number): Int32Array {
  const powers = new Int32Array(MOST_LETTERS + 1).fill(1);
  for (let at = 1; at < powers.length; at++) powers[at] = Math.imul(powers[at - 1] as number, base);
  return powers;
}

/** The letter of `\n`, `\r` or `\t` is a word of its own, so that the next word is whole. */
const isEscaped = (byte: number | undefined): boolean => byte === 0x6e || byte === 0x72 || byte === 0x74;

/**
 * A text as words of folded letters. A run of letters has one hash, whatever stood between its words, which is what
 * makes case, spacing and punctuation irrelevant. The arrays are reused by the next `read`.
 */
export class Words {
  count = 0;
  /** The byte offsets at which each word starts and ends. */
  private edges = new Int32Array(2);
  /** How many letters come before each of those. One more entry holds the total. */
  private before = new Int32Array(2);
  private letters = new Int32Array(0);
  /** A polynomial hash of the letters so far, at each letter. */
  private sums = new Int32Array(1);

  startOf(word: number): number {
    return this.edges[2 * word] as number;
  }

  endOf(word: number): number {
    return this.edges[2 * word + 1] as number;
  }

  lettersBefore(word: number): number {
    return this.before[2 * word] as number;
  }

  /** One half of the 64-bit hash of the letters from `from` to `to`, in constant time. */
  hashA(from: number, to: number): number {
    return ((this.sums[to] as number) - Math.imul(this.sums[from] as number, POWERS_A[to - from] as number)) | 0;
  }

  /** The other half of the hash. It reads each letter, as only the few runs that pass a filter need it. */
  hashB(from: number, to: number): number {
    const { letters } = this;
    let hash = 0;
    for (let at = from; at < to; at++) hash = (Math.imul(hash, BASE_B) + (letters[at] as number)) | 0;
    return hash;
  }

  read(bytes: Buffer, from = 0, to = bytes.length): this {
    this.reserve(to - from);
    const { edges, before, letters } = this;
    let edge = 0;
    let length = 0;
    for (let at = from; at < to; at++) {
      const byte = bytes[at] as number;
      // An edge is written at every byte and kept only where there is one, since a branch here would be mispredicted.
      edges[edge] = at;
      before[edge] = length;
      if (byte < 0x80 && byte !== BACKSLASH) {
        const letter = ASCII[byte] as number;
        const isLetter = (letter + 0x7f) >> 7;
        letters[length] = letter;
        length += isLetter;
        edge += (edge ^ isLetter) & 1;
        continue;
      }
      const isEscape = byte === BACKSLASH && at + 1 < to && isEscaped(bytes[at + 1]);
      const start = isEscape ? at + 1 : at;
      const width = byte === BACKSLASH ? 1 : widthAt(bytes, at, to);
      const folded = fold(byte === BACKSLASH ? (bytes[start] as number) : codePointAt(bytes, at, width));
      const isAlone = isEscape || folded.role === 'alone';
      at = start + width - 1;
      if (isAlone || folded.role === 'separator') edge += edge & 1;
      if (folded.letters.length === 0) continue;
      edges[edge] = start;
      before[edge] = length;
      edge |= 1;
      for (const letter of folded.letters) letters[length++] = letter;
      if (!isAlone) continue;
      edges[edge] = at + 1;
      before[edge++] = length;
    }
    edges[edge] = to;
    return this.finish((edge + 1) >> 1, length);
  }

  /** Takes the words of `all` but for what tools add to a text: line numbers, grep's paths, and `\n` in a string. */
  withoutLayout(all: Words, bytes: Buffer): this {
    this.reserve(all.count > 0 ? all.endOf(all.count - 1) - all.startOf(0) : 0);
    const { edges, before, letters } = this;
    let count = 0;
    let dropped = 0;
    let copiedTo = 0;
    /** Where the last word that was kept ends, or -1 if a line has opened since. */
    let keptEnd = -1;
    for (let word = 0; word < all.count; word++) {
      const start = all.startOf(word);
      const end = all.endOf(word);
      const previous = start > 0 ? bytes[start - 1] : 0;
      const isEscape = previous === BACKSLASH && isEscaped(bytes[start]);
      const path = previous === DOT ? pathEndingAt(bytes, start, end) : -1;
      if (
        isEscape ||
        path >= 0 ||
        (isLineNumber(bytes, start, end) && (keptEnd < 0 || hasLineFeed(bytes, keptEnd, start)))
      ) {
        let first = word;
        for (; path >= 0 && count > 0 && (edges[2 * count - 2] as number) >= path; first--) count--;
        const from = Math.max(copiedTo, all.lettersBefore(first));
        letters.set(all.letters.subarray(copiedTo, from), copiedTo - dropped);
        copiedTo = all.lettersBefore(word + 1);
        dropped += copiedTo - from;
        if (!isEscape || bytes[start] === 0x6e) keptEnd = -1;
        continue;
      }
      edges[2 * count] = start;
      edges[2 * count + 1] = keptEnd = end;
      before[2 * count++] = all.lettersBefore(word) - dropped;
    }
    const total = all.lettersBefore(all.count);
    letters.set(all.letters.subarray(copiedTo, total), copiedTo - dropped);
    return this.finish(count, total - dropped);
  }

  private finish(count: number, length: number): this {
    const { letters, sums } = this;
    this.count = count;
    this.before[2 * count] = length;
    for (let at = 0, sum = 0; at < length; at++) {
      sum = (Math.imul(sum, BASE_A) + (letters[at] as number)) | 0;
      sums[at + 1] = sum;
    }
    return this;
  }

  private reserve(bytes: number): void {
    if (2 * bytes + 4 < this.edges.length) return;
    const size = Math.ceil(1.5 * bytes) + 64;
    // A character that folds to several letters takes at least two bytes.
    const letters = Math.ceil((size * MOST_FOLDED_LETTERS) / 2);
    this.edges = new Int32Array(2 * size);
    this.before = new Int32Array(2 * size);
    this.letters = new Int32Array(letters);
    this.sums = new Int32Array(letters);
  }
}

function isLineNumber(bytes: Buffer, start: number, end: number): boolean {
  let at = start;
  while (at < end && isDigit(bytes[at])) at++;
  return at === end && end - start <= LONGEST_LINE_NUMBER;
}

/** If a word is the extension in grep's `path.ts:` or `path.ts-12-`, where the line starts. Otherwise -1. */
function pathEndingAt(bytes: Buffer, start: number, end: number): number {
  if (bytes[end] !== 0x3a && !(bytes[end] === 0x2d && isDigit(bytes[end + 1]))) return -1;
  let at = start;
  while (at > 0 && start - at < LONGEST_PATH && (bytes[at - 1] as number) > 0x20 && bytes[at - 1] !== BACKSLASH) at--;
  return at === 0 || bytes[at - 1] === LINE_FEED ? at : -1;
}

function hasLineFeed(bytes: Buffer, from: number, to: number): boolean {
  for (let at = from; at < to; at++) if (bytes[at] === LINE_FEED) return true;
  return false;
}

/** The length of the UTF-8 sequence at `at`, and 1 for a byte that starts none. */
function widthAt(bytes: Buffer, at: number, to: number): number {
  const width = Math.clz32(~((bytes[at] as number) << 24));
  if (width > 4 || at + width > to) return 1;
  for (let next = 1; next < width; next++) if (((bytes[at + next] as number) & 0xc0) !== 0x80) return 1;
  return width;
}

function codePointAt(bytes: Buffer, at: number, width: number): number {
  let codePoint = (bytes[at] as number) & (0x7f >> width);
  for (let next = 1; next < width; next++) codePoint = (codePoint << 6) | ((bytes[at + next] as number) & 0x3f);
  return width === 1 || codePoint > 0x10ffff ? 0xfffd : codePoint;
}

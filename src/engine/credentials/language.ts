import { LOWER_CASE, skip, UPPER_CASE } from '../text/byte-sets.ts';
import weights from './weights.json' with { type: 'json' };

/** A model of the words in source code and its comments, as counted by `npm run train`. */
export interface Language {
  /** For each three symbols, in base64: the cost of the third after the first two, −log₂ p in sixteenths of a bit. */
  readonly trigramCosts: string;
  /** Separated by spaces. */
  readonly commonWords: string;
}

/** The letters, and 0 for the edge of a word. */
export const SYMBOLS = 27;

let language: Language = weights.language;
let trigramCosts: Buffer | undefined;
let commonWords: Set<number> | undefined;

/** Training counts the language first, and then needs features that are based on it. */
export function useLanguage(counted: Language): void {
  language = counted;
  trigramCosts = undefined;
  commonWords = undefined;
}

/** A hash that ignores case, and is small enough for V8 to keep without allocating. */
export function hashOfWord(bytes: Buffer, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = (Math.imul(hash, 37) + ((bytes[at] as number) | 0x20)) & 0x3fffffff;
  return hash;
}

export function isCommonHash(hash: number): boolean {
  commonWords ??= hashesOf(Buffer.from(language.commonWords));
  return commonWords.has(hash);
}

export function isCommonWord(bytes: Buffer, start: number, end: number): boolean {
  return isCommonHash(hashOfWord(bytes, start, end));
}

function hashesOf(list: Buffer): Set<number> {
  const hashes = new Set<number>();
  for (let at = 0, end = 0; at < list.length; at = end + 1) {
    end = wordEnd(list, at);
    hashes.add(hashOfWord(list, at, end));
  }
  return hashes;
}

/** Where a word that starts at `at` ends, as `wordsOf` parts them. */
export function wordEnd(bytes: Buffer, at: number): number {
  const capitalsEnd = skip(bytes, at, UPPER_CASE, bytes.length);
  const end = skip(bytes, capitalsEnd, LOWER_CASE, bytes.length);
  return end > capitalsEnd && capitalsEnd > at + 1 ? capitalsEnd - 1 : end;
}

/** A letter's mean cost under the trigram model, in sixteenths of a bit: about 55 in words, and 110 in random text. */
export function crossEntropy(bytes: Buffer, start: number, end: number): number {
  trigramCosts ??= Buffer.from(language.trigramCosts, 'base64');
  let total = 0;
  let letters = 0;
  let context = 0;
  let afterLowerCase = false;
  for (let at = start; at < Math.min(end, start + 64); at++) {
    const byte = bytes[at] as number;
    const symbol = (byte | 0x20) - 0x60;
    const isLetter = symbol >= 1 && symbol < SYMBOLS && byte < 0x80;
    if (!isLetter || (afterLowerCase && byte < 0x60)) {
      if (context > 0) total += trigramCosts[context * SYMBOLS] as number;
      context = 0;
    }
    afterLowerCase = isLetter && byte > 0x60;
    if (!isLetter) continue;
    total += trigramCosts[context * SYMBOLS + symbol] as number;
    context = (context % SYMBOLS) * SYMBOLS + symbol;
    letters++;
  }
  return letters > 0 ? total / letters : 0;
}

export function readsAsWords(bytes: Buffer, start: number, end: number): boolean {
  return crossEntropy(bytes, start, end) < 80;
}

/** `getHTTPToken2` gives get, http and token. */
export function wordsOf(text: string): string[] {
  return text.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)?.map((word) => word.toLowerCase()) ?? [];
}

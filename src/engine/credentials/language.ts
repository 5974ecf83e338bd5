import weights from './weights.json' with { type: 'json' };

/** What source code and its comments are usually made of, as counted by `npm run train`. */
export interface Language {
  /** For each three symbols, in base64: the surprise at the third after the first two, in sixteenths of a bit. */
  readonly surprises: string;
  /** Separated by spaces. */
  readonly commonWords: string;
}

/** The letters, and 0 for the edge of a word. */
export const SYMBOLS = 27;

let language: Language = weights.language;
let surprises: Buffer | undefined;
let commonWords: Set<string> | undefined;

/** Training counts the language first, and then needs features that are based on it. */
export function useLanguage(counted: Language): void {
  language = counted;
  surprises = undefined;
  commonWords = undefined;
}

export function isCommonWord(word: string): boolean {
  commonWords ??= new Set(language.commonWords.split(' '));
  return commonWords.has(word);
}

/** The mean surprise at each letter, in sixteenths of a bit: about 55 for words, and 110 for random letters. */
export function surprise(bytes: Buffer, start: number, end: number): number {
  surprises ??= Buffer.from(language.surprises, 'base64');
  let total = 0;
  let letters = 0;
  let context = 0;
  let afterLowerCase = false;
  for (let at = start; at < Math.min(end, start + 64); at++) {
    const byte = bytes[at] as number;
    const symbol = (byte | 0x20) - 0x60;
    const isLetter = symbol >= 1 && symbol < SYMBOLS && byte < 0x80;
    if (!isLetter || (afterLowerCase && byte < 0x60)) {
      if (context > 0) total += surprises[context * SYMBOLS] as number;
      context = 0;
    }
    afterLowerCase = isLetter && byte > 0x60;
    if (!isLetter) continue;
    total += surprises[context * SYMBOLS + symbol] as number;
    context = (context % SYMBOLS) * SYMBOLS + symbol;
    letters++;
  }
  return letters > 0 ? total / letters : 0;
}

export function readsAsWords(bytes: Buffer, start: number, end: number): boolean {
  return surprise(bytes, start, end) < 80;
}

/** `getHTTPToken2` gives get, http and token. */
export function wordsOf(text: string): string[] {
  return text.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)?.map((word) => word.toLowerCase()) ?? [];
}

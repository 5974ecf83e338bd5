import { hashOfWord, isCommonHash, wordEnd } from '../language.ts';

const MEMBERS = {
  lower: 'abcdefghijklmnopqrstuvwxyz',
  upper: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  digit: '0123456789',
  space: ' ',
  underscore: '_',
  hyphen: '-',
  dot: '.',
  slashOrColon: '/:',
  symbol: '!@#$%^&*?~',
  bracketOrQuote: '()[]{}<>,;"\'\\|',
};
export const CHARACTER_KINDS: readonly string[] = [...Object.keys(MEMBERS), 'other', 'beyondAscii'];

const [LOWER, UPPER, DIGIT] = [0, 1, 2];
const OTHER = CHARACTER_KINDS.indexOf('other');
const BEYOND_ASCII = CHARACTER_KINDS.indexOf('beyondAscii');

const KIND_OF = new Uint8Array(256).fill(OTHER).fill(BEYOND_ASCII, 0x80);
Object.values(MEMBERS).forEach((members, kind) => {
  for (let index = 0; index < members.length; index++) KIND_OF[members.charCodeAt(index)] = kind;
});

const byKind = new Uint8Array(CHARACTER_KINDS.length);
const seen = new Uint8Array(256);

export interface CharacterCounts {
  /** The count for each of CHARACTER_KINDS. The next call overwrites them. */
  readonly byKind: Uint8Array;
  readonly lower: number;
  readonly upper: number;
  readonly digits: number;
  readonly digitRuns: number;
  readonly distinct: number;
  /** The longest run that repeats or counts up, as in `xxxx` and `1234`. */
  readonly regularRun: number;
}

export function countCharacters(value: Buffer): CharacterCounts {
  byKind.fill(0);
  let digitRuns = 0;
  let distinct = 0;
  let regularRun = 0;
  for (let at = 0, previous = 0, run = 0; at < value.length; at++) {
    const byte = value[at] as number;
    const kind = KIND_OF[byte] as number;
    byKind[kind] = (byKind[kind] as number) + 1;
    if (kind === DIGIT && KIND_OF[previous] !== DIGIT) digitRuns++;
    distinct += 1 - (seen[byte] as number);
    seen[byte] = 1;
    run = byte === previous || byte === previous + 1 ? run + 1 : 1;
    regularRun = Math.max(regularRun, run);
    previous = byte;
  }
  for (let at = 0; at < value.length; at++) seen[value[at] as number] = 0;
  const lower = byKind[LOWER] as number;
  const upper = byKind[UPPER] as number;
  const digits = byKind[DIGIT] as number;
  return { byKind, lower, upper, digits, digitRuns, distinct, regularRun };
}

export interface WordCounts {
  readonly total: number;
  /** Letters in common words. */
  readonly common: number;
  /** Letters in words that the value's name has too. */
  readonly named: number;
}

export function countWords(value: Buffer, hashesInName: readonly number[]): WordCounts {
  let total = 0;
  let common = 0;
  let named = 0;
  for (let at = 0; at < value.length; ) {
    const end = wordEnd(value, at);
    if (end > at) total++;
    if (end - at > 2) {
      const hash = hashOfWord(value, at, end);
      if (isCommonHash(hash)) common += end - at;
      if (hashesInName.includes(hash)) named += end - at;
    }
    at = Math.max(end, at + 1);
  }
  return { total, common, named };
}

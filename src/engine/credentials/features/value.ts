import { ALPHANUMERIC, byteSet, isAt } from '../../text/byte-sets.ts';
import { crossEntropy } from '../language.ts';
import { isRandomValue } from '../random-value.ts';
import { CHARACTER_KINDS, type CharacterCounts, countCharacters, countWords, type WordCounts } from './counts.ts';
import { FeatureGroup, featureForEach } from './group.ts';
import type { Name } from './name.ts';
import { SHAPE_NAMES, shapeOf } from './shapes.ts';
import { DUMMY_WORDS, TECHNICAL } from './vocabulary.ts';

const CONNECTOR = byteSet('.:,( _-');

export interface ValueFacts {
  readonly text: string;
  readonly bytes: Buffer;
  readonly characters: CharacterCounts;
  readonly words: WordCounts;
  /** At least 1, as shares are divided by it. */
  readonly letters: number;
  readonly decoded: string | undefined;
  readonly shape: number;
}

export function valueFactsOf(text: string, name: Name): ValueFacts {
  const bytes = Buffer.from(text, 'latin1');
  const characters = countCharacters(bytes);
  return {
    text,
    bytes,
    characters,
    words: countWords(bytes, name.hashes),
    letters: Math.max(1, characters.lower + characters.upper),
    decoded: decodedText(text),
    shape: shapeOf(text),
  };
}

export const VALUE_FEATURES = new FeatureGroup<ValueFacts>('value', {
  length: ({ text }) => text.length,
  ...featureForEach<ValueFacts>('count', CHARACTER_KINDS, ({ characters }, kind) => characters.byKind[kind] as number),
  lowerPercent: ({ characters, text }) => (100 * characters.lower) / text.length,
  upperPercent: ({ characters, text }) => (100 * characters.upper) / text.length,
  digitPercent: ({ characters, text }) => (100 * characters.digits) / text.length,
  digitRuns: ({ characters }) => characters.digitRuns,
  regularRun: ({ characters }) => characters.regularRun,
  distinctPercent: ({ characters, text }) => (100 * characters.distinct) / Math.min(text.length, 32),
  crossEntropy: ({ bytes }) => crossEntropy(bytes, 0, bytes.length),

  words: ({ words }) => words.total,
  lettersPerTenWords: ({ words, letters }) => (10 * letters) / Math.max(1, words.total),
  commonWordPercent: ({ words, letters }) => (100 * words.common) / letters,
  nameWordPercent: ({ words, letters }) => (100 * words.named) / letters,

  base64OfText: ({ decoded }) => decoded !== undefined,
  decodedDummyPercent: ({ decoded }) =>
    decoded === undefined ? 0 : dummyShare(decoded.slice(decoded.indexOf(':') + 1)),
  dummyPercent: ({ text }) => dummyShare(text),
  dummyLetterPercent: ({ text, letters }) => (dummyShare(text) > 0 ? dummyLetterShare(text, letters) : 0),
  random: ({ text }) => isRandomValue(text),
  // Cache and storage keys join words, numbers and hashes.
  wordSegments: ({ text }) => text.match(/(?<![A-Za-z\d])[A-Z]?[a-z]{3,}(?:[A-Z][a-z]+)*(?=[_:/.#@-])/g)?.length ?? 0,
  timestamp: ({ text }) => /(?:^|[_:/-])(?:1\d{9}(?:\d{3})?|20\d\d-?[01]\d-?[0-3]\d)(?:$|[_:/.T-])/.test(text),
  endsInUuid: ({ text }) => /[_:/-][\da-f]{8}(?:-\w{4}){3}-\w{12}$/.test(text),
  placeholderWord: ({ text }) =>
    dummyShare(text) > 0 &&
    /your|example|sample|dummy|fake|mock|test|change|replace|here$|xxxx|invalid|wrong/i.test(text),
  technicalTerm: ({ text }) => TECHNICAL.test(text),
  hex: ({ text }) => /^[\da-f-]+$/i.test(text),
  padded: ({ text }) => text.endsWith('='),
  capitalisedWord: ({ text }) => /^[A-Z][a-z]+$/.test(text),
  endsInNumber: ({ characters, text }) =>
    characters.digits > 0 && /[A-Za-z][\W_]?\d+[!@#$%&*?.]*$/.test(text.slice(-12)),
  startsWithSymbol: ({ bytes }) => !isAt(bytes, 0, ALPHANUMERIC),
  endsInConnector: ({ bytes }) => isAt(bytes, bytes.length - 1, CONNECTOR),

  harmlessShape: ({ shape }) => shape >= 0,
  ...featureForEach<ValueFacts>('shape', SHAPE_NAMES, ({ shape }, index) => shape === index),
});

let lastValue = '';
let lastShare = 0;

/** From 0 to 100: how much of the value's letters and digits is words like "example" and counting like "123". */
export function dummyShare(value: string): number {
  // The features and the rules all ask about the same value, so the last answer is kept.
  if (value !== lastValue) {
    const lower = value.toLowerCase();
    const size = lettersAndDigitsIn(lower);
    lastValue = value;
    lastShare = 100 - (100 * lettersAndDigitsIn(lower.replace(DUMMY_WORDS, ''))) / Math.max(1, size);
  }
  return lastShare;
}

/** As `dummyShare`, of the letters alone: `Zq12345` is mostly counting, but its letters were chosen. */
function dummyLetterShare(value: string, letters: number): number {
  const chosen = value
    .toLowerCase()
    .replace(DUMMY_WORDS, '')
    .replace(/[^a-z]/g, '');
  return 100 - (100 * chosen.length) / letters;
}

function lettersAndDigitsIn(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) count += ALPHANUMERIC[text.charCodeAt(at)] ?? 0;
  return count;
}

/** The decoded value, if it is base64 of text, as in Basic authentication and Kubernetes secrets. */
function decodedText(value: string): string | undefined {
  // The first character of encoded text is one of 24.
  if (value.length % 4 !== 0 || !/^[I-Za-f][A-Za-z\d+/]{5,}={0,2}$/.test(value)) return undefined;
  const text = Buffer.from(value, 'base64').toString('latin1');
  return /^[ -~]+\n?$/.test(text) ? text : undefined;
}

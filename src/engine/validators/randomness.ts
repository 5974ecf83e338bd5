import { ALPHANUMERIC, type ByteSet, byteSet, DIGIT, LOWER_CASE } from '../text/byte-sets.ts';

/** For each letter from a to z, the letters that commonly follow it in English words and in identifiers. */
const NEXT_LETTERS = [
  ...['bcdgiklmnprstuvy', 'aeijlosuy', 'aehiklortu', 'adeiorsu', 'acdefglmnpqrstvwxy', 'aefiloru', 'ehinrsu', 'aeiot'],
  ...['abcdefglmnoprstvxz', 'o', 'eis', 'adefilostuy', 'abeimopsuy', 'acdefgiknostuv', 'bcdfgiklmnoprstuvw'],
  ...['aeiloprstuy', 'u', 'acdegimnorstuy', 'acehilopstuy', 'acehiloprstuy', 'abceilmnprst', 'aei', 'aehior'],
  ...['cpt', 'opst', 'e'],
].map((letters) => byteSet(letters));

/** The evidence of randomness that each kind of pair of neighbouring characters gives. */
const EVIDENCE = { odd: 2, digits: 1, hump: 0.5, spelled: -0.4, separated: -0.5 };

/** The evidence that makes a value random. Short values hold less, so less is asked of them. */
const ENOUGH = 10;
const ENOUGH_PER_CHARACTER = 0.2;

const OPENING = '(?:[^_-](?<![a-z][A-Z]))*';
const BETWEEN_WORDS = '(?:[_-]|(?<=[a-z])(?=[A-Z]))';
const WORD_WITH_VOWEL = '(?=[AEIOUY]|[A-Z]?[a-z]*[aeiouy])[A-Za-z][a-z]{1,13}';
/** Rare spellings can outweigh common ones in a short name, but chance seldom cuts a value into syllables. */
const PHRASE = new RegExp(`^${OPENING}(?:${BETWEEN_WORDS}${WORD_WITH_VOWEL}){3,}$`);

/**
 * Whether some stretch of `text` reads as drawn at random and not as words. Taking the best stretch lets a wordy prefix
 * stand before a random body. It errs towards yes, since a wrong no lets a secret through.
 */
export function looksRandom(text: string): boolean {
  const enough = Math.min(ENOUGH, text.length * ENOUGH_PER_CHARACTER);
  let evidence = 0;
  for (let at = 1; at < text.length && evidence < enough; at++) {
    evidence = Math.max(0, evidence + evidenceIn(text.charCodeAt(at - 1), text.charCodeAt(at)));
  }
  return evidence >= enough && !PHRASE.test(text);
}

function evidenceIn(first: number, second: number): number {
  if (!ALPHANUMERIC[first] || !ALPHANUMERIC[second]) return EVIDENCE.separated;
  if (DIGIT[first] || DIGIT[second]) return DIGIT[first] === DIGIT[second] ? EVIDENCE.digits : EVIDENCE.odd;
  if (LOWER_CASE[first] && !LOWER_CASE[second]) return EVIDENCE.hump;
  const nextLetters = NEXT_LETTERS[(first | 0x20) - 0x61] as ByteSet;
  return nextLetters[second | 0x20] ? EVIDENCE.spelled : EVIDENCE.odd;
}

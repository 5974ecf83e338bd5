/** For each letter from a to z, the letters that commonly follow it in English words and in identifiers. */
const FOLLOWERS = [
  ...['bcdgiklmnprstuvy', 'aeijlosuy', 'aehiklortu', 'adeiorsu', 'acdefglmnpqrstvwxy', 'aefiloru', 'ehinrsu', 'aeiot'],
  ...['abcdefglmnoprstvxz', 'o', 'eis', 'adefilostuy', 'abeimopsuy', 'acdefgiknostuv', 'bcdfgiklmnoprstuvw'],
  ...['aeiloprstuy', 'u', 'acdegimnorstuy', 'acehilopstuy', 'acehiloprstuy', 'abceilmnprst', 'aei', 'aehior'],
  ...['cpt', 'opst', 'e'],
];

/** What a pair of neighbouring characters says for random text and against words. */
const EVIDENCE = { odd: 2, digits: 1, hump: 0.5, spelled: -0.4, separated: -0.5 };

/** Short values hold less evidence, so less is asked of them. */
const ENOUGH = 10;
const ENOUGH_PER_CHARACTER = 0.2;

/**
 * Whether some stretch of `text` reads as drawn at random and not as words. Taking the best stretch lets a wordy prefix
 * stand before a random body. It errs towards yes, since a wrong no lets a secret through.
 */
export function looksRandom(text: string): boolean {
  if (isPhrase(text)) return false;
  const enough = Math.min(ENOUGH, text.length * ENOUGH_PER_CHARACTER);
  let evidence = 0;
  for (let at = 1; at < text.length && evidence < enough; at++) {
    evidence = Math.max(0, evidence + EVIDENCE[kindOfPair(text.slice(at - 1, at + 1))]);
  }
  return evidence >= enough;
}

/** Rare spellings can outweigh common ones in a short name, but chance seldom cuts a value into syllables. */
function isPhrase(text: string): boolean {
  const [, ...words] = text.split(/[_-]|(?<=[a-z])(?=[A-Z])/);
  return words.length >= 3 && words.every((word) => /^[A-Za-z][a-z]{1,13}$/.test(word) && /[aeiouy]/i.test(word));
}

function kindOfPair(pair: string): keyof typeof EVIDENCE {
  if (/[\W_]/.test(pair)) return 'separated';
  if (/\d\d/.test(pair)) return 'digits';
  if (/[a-z][A-Z]/.test(pair)) return 'hump';
  const letters = pair.toLowerCase();
  return FOLLOWERS[letters.charCodeAt(0) - 0x61]?.includes(letters.charAt(1)) ? 'spelled' : 'odd';
}

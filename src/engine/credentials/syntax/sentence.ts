import type { ScanWindow } from '../../search/scan-window.ts';
import {
  BLANK,
  byteSet,
  charAt,
  hasAt,
  IN_LINE,
  isAt,
  LETTER,
  skip,
  skipBack,
  skipBlanks,
  skipOneOf,
  VISIBLE,
  WORD,
  whichAt,
} from '../../text/byte-sets.ts';
import { NOTHING, type Proposal, proposed, type Syntax, type Value } from '../proposal.ts';
import { contentsOf, Holds } from '../screen/contents.ts';
import { readAfterType } from './assignment.ts';
import { readBare, readValue } from './bare.ts';
import { readQuoted } from './quoted.ts';
import { readAppPassword } from './spaced-value.ts';

const PLAIN_WORD = byteSet("'-.@", LETTER);
const ENDS_SENTENCE = byteSet('*.?');
const ENDS_CELL = byteSet(',;<|');
const LINKS = ['is ', 'was ', 'to ', 'are ', 'be ', 'now ', '- '];
/** An arrow, or the option that gives a named secret its value. */
const LEADS = ['-> ', '--value ', '--value=', '--body ', '-b ', '--secret-string '];
/** "Is" in German, French, Spanish, Portuguese, Chinese and Japanese, one character a byte. */
const TRANSLATED_LINKS = ['ist ', 'lautet ', 'est ', 'es ', 'é ', '是', '为', 'は'].map((link) =>
  Buffer.from(link).toString('latin1'),
);
const OPENS_TRANSLATED_LINK = byteSet(TRANSLATED_LINKS.map((link) => link[0]).join(''));
const ASCII = byteSet('', VISIBLE).fill(0, 0x80);
/** "The password for user: …" goes on with the user. */
const OTHER_FIELDS = ['user:', 'username:', 'name:', 'email:', 'host:', 'id:', 'file:'];
const MOST_WORDS = 8;
/** After a link, a shorter word is taken as part of the sentence, as in "is reset to". */
const SHORTEST_PLAIN_VALUE = 8;

/** After a name and a space: `--password …`, `ENV TOKEN …`, `PASSWORD '…'`, or the rest of a sentence. */
export function readSpaced(bytes: Buffer, nameEnd: number, at: number): readonly Proposal[] {
  const spaced = skipBlanks(bytes, nameEnd);
  if (spaced === nameEnd) return NOTHING;
  // In "Secret key,…", the name goes on.
  if (hasAt(bytes, spaced, 'key') && isAt(bytes, spaced + 3, ENDS_CELL)) return NOTHING;
  const literal = readQuoted(bytes, spaced);
  if (literal) return proposed(literal, 'spaced', nameEnd);
  const led = charAt(bytes, spaced) === '-' ? skipOneOf(bytes, spaced, LEADS) : spaced;
  if (led > spaced) return proposed(readSaid(bytes, led), 'sentence', nameEnd);
  const translated = isAt(bytes, spaced, OPENS_TRANSLATED_LINK) ? readTranslated(bytes, nameEnd, spaced) : NOTHING;
  if (translated !== NOTHING) return translated;
  const typed = readAfterType(bytes, at);
  if (typed) return proposed(typed, 'equals', nameEnd);

  const wordEnd = skip(bytes, at, PLAIN_WORD, 32);
  const goesOn = isAt(bytes, wordEnd, BLANK) || (wordEnd - at <= 3 && hasAt(bytes, wordEnd, ': '));
  const mayBeValue = !goesOn || isOption(bytes, nameEnd) || hasAt(bytes, wordEnd, ' -');
  if (!mayBeValue) return readSentence(bytes, nameEnd, at);
  if (charAt(bytes, spaced) === '-' && isVariable(bytes, nameEnd)) return NOTHING;
  return proposed(withoutFullStop(bytes, readBare(bytes, spaced)), 'spaced', nameEnd);
}

/** Whether a name is a shell's variable. What follows `$password` is the next argument, not its value. */
function isVariable(bytes: Buffer, nameEnd: number): boolean {
  return charAt(bytes, skipBack(bytes, nameEnd, WORD, 32) - 1) === '$';
}

const OPTION = byteSet('-', WORD);

function isOption(bytes: Buffer, nameEnd: number): boolean {
  return charAt(bytes, skipBack(bytes, nameEnd, OPTION, 32)) === '-';
}

/** `password for the staging database is …`: plain words, then a linking word or a colon, then the value. */
function readSentence(bytes: Buffer, nameEnd: number, from: number): readonly Proposal[] {
  // On its own, "pass" is nearly always the verb.
  if (hasAt(bytes, nameEnd - 3, 'ass') && !isAt(bytes, nameEnd - 5, WORD) && !hasAt(bytes, from, 'is ')) return NOTHING;
  let linked = -1;
  for (let at = from, words = 0; words <= MOST_WORDS; words++) {
    if (at === linked && readAppPassword(bytes, at)) return proposed(readSaid(bytes, at), 'sentence', nameEnd);
    const wordEnd = skip(bytes, at, PLAIN_WORD, 32);
    const colon = wordEnd > at && hasAt(bytes, wordEnd, ': ');
    const goesOn = colon || (wordEnd > at && charAt(bytes, wordEnd) === ' ' && charAt(bytes, wordEnd - 1) !== '.');
    if (!goesOn || charAt(bytes, at) === "'" || (at === linked && !colon && wordEnd - at >= SHORTEST_PLAIN_VALUE)) {
      return at === linked ? proposed(readSaid(bytes, at), 'sentence', nameEnd) : NOTHING;
    }
    const next = wordEnd + (colon ? 2 : 1);
    const links = colon ? whichAt(bytes, at, OTHER_FIELDS) < 0 : wordEnd - at <= 3 && whichAt(bytes, at, LINKS) >= 0;
    if (links) linked = next;
    at = next;
  }
  return NOTHING;
}

/** Reads "password is …" in other languages. The value needs a digit, as the language model knows only English. */
export function readTranslated(bytes: Buffer, nameEnd: number, at: number): readonly Proposal[] {
  const after = skipOneOf(bytes, at, TRANSLATED_LINKS);
  const value = after > at ? readSaid(bytes, skipBlanks(bytes, after)) : undefined;
  if (!value) return NOTHING;
  // Chinese and Japanese go on with no space.
  const end = at === nameEnd ? skip(bytes, value.start, ASCII, value.end - value.start) : value.end;
  return contentsOf(bytes, value.start, end) & Holds.digit ? proposed({ ...value, end }, 'sentence', nameEnd) : NOTHING;
}

export function readSaid(bytes: Buffer, at: number): Value | undefined {
  return readAppPassword(bytes, at) ?? withoutFullStop(bytes, readValue(bytes, at));
}

function withoutFullStop(bytes: Buffer, value: Value | undefined): Value | undefined {
  if (!value || value.quoted) return value;
  const start = hasAt(bytes, value.start, '**') ? value.start + 2 : value.start;
  const endsInMarks = start > value.start || charAt(bytes, value.end - 1) === '.' || closesEmphasis(bytes, value);
  const end = endsInMarks ? skipBack(bytes, value.end, ENDS_SENTENCE, 3) : value.end;
  return { start, end, quoted: false };
}

function closesEmphasis(bytes: Buffer, { start, end }: Value): boolean {
  return (
    hasAt(bytes, end - 2, '**') &&
    bytes.toString('latin1', skipBack(bytes, start, IN_LINE, 120), start).split('**').length % 2 === 0
  );
}

/** `use … as the password`, where the value comes first. */
export const passwordLast: Syntax = {
  trigger: ' (?:as|is) (?:the|my|our|your) password',
  expects: 'password',
  read({ bytes }: ScanWindow, at: number): readonly Proposal[] {
    let end = at;
    for (let word = 0; word < 3; word++) end = skipBack(bytes, end, VISIBLE, 8) - 1;
    const start = skipBack(bytes, end, VISIBLE, 64);
    return start < end ? proposed(readValue(bytes, start), 'sentence') : NOTHING;
  },
};

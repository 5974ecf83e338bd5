import type { Passage } from '../../passage.ts';
import {
  BLANK,
  byteSet,
  charAt,
  hasAt,
  isAt,
  LETTER,
  skip,
  skipBack,
  skipBlanks,
  VISIBLE,
  WORD,
  whichAt,
} from '../bytes.ts';
import { NOTHING, type Proposal, proposed, type Syntax, type Value } from '../proposal.ts';
import { readAfterType } from './assignment.ts';
import { readBare, readValue } from './bare.ts';
import { readQuoted } from './quoted.ts';

const PLAIN_WORD = byteSet("'-.@", LETTER);
const ENDS_SENTENCE = byteSet('*.?');
const LINKS = ['is ', 'was ', 'to ', 'are ', 'be ', 'now ', '- '];
/** "The password for user: …" goes on with the user. */
const OTHER_FIELDS = ['user:', 'username:', 'name:', 'email:', 'host:', 'id:', 'file:'];
const MOST_WORDS = 8;
/** After a link, a shorter word is taken as part of the sentence, as in "is reset to". */
const SHORTEST_PLAIN_VALUE = 8;

/** After a name and a space: `--password …`, `ENV TOKEN …`, `PASSWORD '…'`, or the rest of a sentence. */
export function readSpaced(bytes: Buffer, nameEnd: number, at: number): readonly Proposal[] {
  const spaced = skipBlanks(bytes, nameEnd);
  if (spaced === nameEnd) return NOTHING;
  const literal = readQuoted(bytes, spaced);
  if (literal) return proposed(literal, 'spaced', nameEnd);
  if (hasAt(bytes, spaced, '-> ')) return proposed(readValue(bytes, spaced + 3), 'sentence', nameEnd);
  const typed = readAfterType(bytes, at);
  if (typed) return proposed(typed, 'equals', nameEnd);

  const wordEnd = skip(bytes, at, PLAIN_WORD, 32);
  const mayBeValue = !isAt(bytes, wordEnd, BLANK) || isOption(bytes, nameEnd) || hasAt(bytes, wordEnd, ' -');
  return mayBeValue
    ? proposed(withoutFullStop(bytes, readBare(bytes, spaced)), 'spaced', nameEnd)
    : readSentence(bytes, nameEnd, at);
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
    const wordEnd = skip(bytes, at, PLAIN_WORD, 32);
    const colon = wordEnd > at && hasAt(bytes, wordEnd, ': ');
    const goesOn = colon || (wordEnd > at && charAt(bytes, wordEnd) === ' ' && charAt(bytes, wordEnd - 1) !== '.');
    if (!goesOn || charAt(bytes, at) === "'" || (at === linked && wordEnd - at >= SHORTEST_PLAIN_VALUE)) {
      return at === linked ? proposed(withoutFullStop(bytes, readValue(bytes, at)), 'sentence', nameEnd) : NOTHING;
    }
    const next = wordEnd + (colon ? 2 : 1);
    const links = colon ? whichAt(bytes, at, OTHER_FIELDS) < 0 : wordEnd - at <= 3 && whichAt(bytes, at, LINKS) >= 0;
    if (links) linked = next;
    at = next;
  }
  return NOTHING;
}

function withoutFullStop(bytes: Buffer, value: Value | undefined): Value | undefined {
  if (!value || value.quoted) return value;
  const start = hasAt(bytes, value.start, '**') ? value.start + 2 : value.start;
  const end = skipBack(
    bytes,
    value.end,
    ENDS_SENTENCE,
    start > value.start ? 3 : Number(charAt(bytes, value.end - 1) === '.'),
  );
  return { start, end, quoted: false };
}

/** `use … as the password`, where the value comes first. */
export const passwordLast: Syntax = {
  trigger: ' (?:as|is) (?:the|my|our|your) password',
  expects: 'password',
  read({ bytes }: Passage, at: number): readonly Proposal[] {
    let end = at;
    for (let word = 0; word < 3; word++) end = skipBack(bytes, end, VISIBLE, 8) - 1;
    const start = skipBack(bytes, end, VISIBLE, 64);
    return start < end ? proposed(readValue(bytes, start), 'sentence') : NOTHING;
  },
};

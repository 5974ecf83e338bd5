import type { Passage } from '../../passage.ts';
import {
  byteSet,
  charAt,
  hasAt,
  isAt,
  LINE_END,
  LOWER_CASE,
  QUOTE,
  skip,
  skipBack,
  skipBlanks,
  WORD,
} from '../bytes.ts';
import { KEY, PASSWORD, PASSWORD_BEYOND_ASCII, SECRET } from '../keywords.ts';
import { NOTHING, type Proposal, proposed, type Syntax } from '../proposal.ts';
import { readAssigned } from './assignment.ts';
import { readCell, readElement, readPair, readSerialized } from './markup.ts';
import { readValueField } from './next-line.ts';
import { readQuoted, readWrapped, skipSpelledQuote } from './quoted.ts';
import { readSpaced } from './sentence.ts';

/** What may come right after a name. A trigger ends on it, so a name with two keywords in it hits once. */
const AFTER_NAME = String.raw`[ \t\r\n"'\x60\\\[\]:=(),>&*?!|\xef]`;

/** A keyword ends its word: `keyId` and `token_2` hit, `keyword` and `passed` do not. */
function named(keywords: string, expects: Syntax['expects']): Syntax {
  return {
    trigger: `(?:${keywords})(?:(?:[0-9_.-]|[A-Z][a-z0-9])[A-Za-z0-9_.-]{0,24})?${AFTER_NAME}`,
    expects,
    read: readNamed,
  };
}

export const namedPassword = named(`(?i:${PASSWORD})|${PASSWORD_BEYOND_ASCII}`, 'password');
export const namedSecret = named(`(?i:${SECRET})`, 'password');
export const namedKey = named(`(?i:${KEY})`, 'key');

/** The end of a quoted name, an index, a call or Markdown's emphasis. */
const CLOSER = byteSet('"\')*\\]`');

/** Whatever follows a name that holds a keyword: an operator, a call, markup or more words. */
function readNamed(passage: Passage, at: number): readonly Proposal[] {
  const { bytes } = passage;
  const nameEnd = at - 1;
  // A C array has its size after its name.
  const closed = charAt(bytes, nameEnd) === '[' ? skip(bytes, at, WORD, 24) : skipSpelledQuote(bytes, nameEnd);
  const next = skipBlanks(bytes, skip(bytes, closed, CLOSER, 9));

  switch (charAt(bytes, next)) {
    case '=':
    case ':':
    case '!':
    case '?':
    case '<':
    case '\xef': // A full-width colon
      return readAssigned(passage, nameEnd, next);
    case '|':
      return charAt(bytes, next + 1) === ' '
        ? readCell(bytes, nameEnd, next + 1)
        : readAssigned(passage, nameEnd, next);
    case '(':
      return readArguments(bytes, nameEnd, skipBlanks(bytes, next + 1));
    case ',':
      return readAfterComma(passage, nameEnd, skipBlanks(bytes, next + 1));
    case '>':
      return readElement(passage, nameEnd, next + 1);
    case ';':
      return readSerialized(bytes, nameEnd, next + 1);
    case '{':
      return readBlock(passage, nameEnd, skipBlanks(bytes, next + 1));
    default:
      if (isAt(bytes, next, LINE_END)) return readValueField(passage, nameEnd, next);
      if (hasAt(bytes, next, 'or ')) return proposed(readQuoted(bytes, next + 3), 'fallback', nameEnd);
      return isAt(bytes, nameEnd, QUOTE) ? readPair(bytes, nameEnd, next) : readSpaced(bytes, nameEnd, next);
  }
}

/** `setPassword("…")` */
function readArguments(bytes: Buffer, nameEnd: number, at: number): readonly Proposal[] {
  return proposed(readWrapped(bytes, at), 'argument', nameEnd);
}

/** `let(:token) { '…' }`, and Terraform's `variable "password" {` with its default under it. */
function readBlock(passage: Passage, nameEnd: number, at: number): readonly Proposal[] {
  if (isAt(passage.bytes, at, LINE_END)) return readValueField(passage, nameEnd, at);
  return proposed(readQuoted(passage.bytes, at), 'equals', nameEnd);
}

/** `put("password", "…")`, `set(:secret, '…')` and `{"name": "DB_PASSWORD", "value": "…"}` */
function readAfterComma(passage: Passage, nameEnd: number, at: number): readonly Proposal[] {
  const { bytes } = passage;
  if (isVariable(bytes, nameEnd)) return NOTHING;
  if (isAt(bytes, at, LINE_END)) return readValueField(passage, nameEnd, at);
  const field = readPair(bytes, nameEnd, at);
  return field === NOTHING ? proposed(readQuoted(bytes, at), 'pair', nameEnd) : field;
}

/** Before a comma, a string, a symbol or a constant can name the next argument. A variable is only passed along. */
function isVariable(bytes: Buffer, nameEnd: number): boolean {
  const isLowerCase = isAt(bytes, nameEnd - 1, LOWER_CASE);
  return charAt(bytes, nameEnd) === ',' && isLowerCase && charAt(bytes, skipBack(bytes, nameEnd, WORD, 48) - 1) !== ':';
}

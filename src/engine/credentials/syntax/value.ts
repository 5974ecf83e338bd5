import { byteAt, byteSet, DIGIT, hasAt, isAt, LINE_END, NAME, QUOTE, skip, skipBlanks, whichAt } from '../bytes.ts';
import type { Value } from '../proposal.ts';

const LONGEST_TOKEN = 8192;
const LONGEST_PASSWORD = 128;

const BACKSLASH = byteSet(/\\/);
const STRING_PREFIX = byteSet(/[bfruBRULN@#]/);
const TOKEN = byteSet(/[\w+/.~%|-]/);
/** Not a space, a control character or a quote, nor anything that ends a value in some notation. */
const PLAIN = byteSet(/[^\0- "'`&;,\\<)\]}\xc2\xe2\xe3\xef]/);
const ENDS_VALUE = byteSet(/[\0- "'`]/);
const OPENS = byteSet(/[([{]/);
const TRAILS = byteSet(/[,;)\]}\\]/);
const SYMBOL = byteSet(/[!@#$%^&*~]/);
const ESCAPED_END = byteSet(/[nrt"'\\]/);
const CALLEE = byteSet(/[\w.:$&[\]]/);

/** Quotes as HTML and word processors write them, one character a byte. */
const SPELLED_OPENINGS = ['&quot;', '&#34;', '&#39;', '\xe2\x80\x9c', '\xe2\x80\x98'];
const SPELLED_CLOSINGS = ['&quot;', '&#34;', '&#39;', '\xe2\x80\x9d', '\xe2\x80\x99'];

/** Past a quote that is spelled out, or `at` if there is none. */
export function skipSpelledQuote(bytes: Buffer, at: number): number {
  const first = byteAt(bytes, at);
  if (first !== 0x26 && first !== 0xe2) return at;
  return at + (SPELLED_OPENINGS[whichAt(bytes, at, SPELLED_OPENINGS)]?.length ?? 0);
}

export function readValue(bytes: Buffer, at: number): Value | undefined {
  return readQuoted(bytes, at) ?? readBare(bytes, at);
}

/** A string literal, whose quotes may be escaped because it lies inside another. */
export function readQuoted(bytes: Buffer, at: number): Value | undefined {
  const opening = skip(bytes, at, STRING_PREFIX, 2);
  const quoteAt = skip(bytes, opening, BACKSLASH, 7);
  if (!isAt(bytes, quoteAt, QUOTE)) return readSpelledQuoted(bytes, at);

  const quote = byteAt(bytes, quoteAt);
  const escapes = quoteAt - opening;
  const tripled = byteAt(bytes, quoteAt + 1) === quote && byteAt(bytes, quoteAt + 2) === quote;
  const start = quoteAt + (tripled ? 3 : 1);
  let backslashes = 0;
  for (let end = start; end < start + LONGEST_TOKEN && !isAt(bytes, end, LINE_END); end++) {
    if (bytes[end] === quote && backslashes % (2 * escapes + 2) === escapes) {
      return { start, end: end - escapes, quoted: true };
    }
    if (bytes[end] === quote && backslashes < escapes) break;
    backslashes = bytes[end] === 0x5c ? backslashes + 1 : 0;
  }
  // A line that was cut short.
  const end = skip(bytes, start, TOKEN, LONGEST_TOKEN);
  return end - start >= 16 ? { start, end, quoted: true } : undefined;
}

function readSpelledQuoted(bytes: Buffer, at: number): Value | undefined {
  const start = skipSpelledQuote(bytes, at);
  if (start === at) return undefined;
  const close = SPELLED_CLOSINGS[whichAt(bytes, at, SPELLED_OPENINGS)] as string;
  for (let end = start; end < start + LONGEST_TOKEN && !isAt(bytes, end, LINE_END); end++) {
    if (hasAt(bytes, end, close)) return { start, end, quoted: true };
    if (skipSpelledQuote(bytes, end) > end) break;
  }
  return undefined;
}

/** A string literal inside conversions, as in `[]byte("…")` and `new Secret(Buffer.from('…'))`. */
export function readWrapped(bytes: Buffer, from: number): Value | undefined {
  let at = from;
  for (let depth = 0; depth < 3; depth++) {
    const literal = readQuoted(bytes, at);
    if (literal) return literal;
    const bracket = bytes[at] === 0x5b && bytes[at + 1] !== 0x5d;
    at = bracket ? at : skip(bytes, hasAt(bytes, at, 'new ') ? at + 4 : at, CALLEE, 48);
    if (!isAt(bytes, at, OPENS)) return undefined;
    at = skipBlanks(bytes, at + 1);
  }
  return undefined;
}

/** A value without quotes. Punctuation belongs to it unless it closes something or leads to another field. */
export function readBare(bytes: Buffer, start: number): Value | undefined {
  const tokenEnd = skip(bytes, start, TOKEN, LONGEST_TOKEN);
  const limit = Math.max(start + LONGEST_PASSWORD, tokenEnd + 8);
  let end = skip(bytes, tokenEnd, PLAIN, limit - tokenEnd);
  while (end < limit && !endsBare(bytes, end)) end = skip(bytes, end + 1, PLAIN, limit - end - 1);
  if (end >= limit) return undefined;
  while (end > start && isAt(bytes, end - 1, TRAILS) && !endsInOwnBracket(bytes, start, end)) end--;
  return end > start ? { start, end, quoted: false } : undefined;
}

function endsBare(bytes: Buffer, at: number): boolean {
  switch (byteAt(bytes, at)) {
    case 0x26: // &
    case 0x2c: // ,
    case 0x3b: // ;
      return (
        startsField(bytes, at + 1) ||
        hasAt(bytes, at, '&amp;') ||
        hasAt(bytes, at, '&&') ||
        skipSpelledQuote(bytes, at) > at
      );
    case 0x5c: // \
      return isAt(bytes, at + 1, ESCAPED_END);
    case 0x3c: // <
      return hasAt(bytes, at, '</') || hasAt(bytes, at, '<br');
    case 0xc2: // A no-break space
      return byteAt(bytes, at + 1) === 0xa0;
    case 0xe2: // Dashes, quotes and ideographic or full-width punctuation
    case 0xe3:
      return byteAt(bytes, at + 1) === 0x80;
    case 0xef:
      return byteAt(bytes, at + 1) === 0xbc;
    default:
      return isAt(bytes, at, ENDS_VALUE);
  }
}

/** `sslmode=` in a query, `Initial Catalog=` in a connection string, or `port:` in minified code. */
function startsField(bytes: Buffer, at: number): boolean {
  if (isAt(bytes, at, DIGIT)) return false;
  let end = skip(bytes, at, NAME, 32);
  if (end > at && bytes[at - 1] === 0x3b && bytes[end] === 0x20) end = skip(bytes, end + 1, NAME, 32);
  return end > at && (bytes[end] === 0x3d || (bytes[end] === 0x3a && bytes[at - 1] === 0x2c));
}

/** The value opened the bracket itself, or is a generated password on a line where nothing else did. */
function endsInOwnBracket(bytes: Buffer, start: number, end: number): boolean {
  const closer = byteAt(bytes, end - 1);
  if (closer !== 0x29 && closer !== 0x5d && closer !== 0x7d) return false;
  const opener = closer === 0x29 ? 0x28 : closer - 2;
  let isGenerated = false;
  for (let at = end - 2; at > start - 128 && !isAt(bytes, at, LINE_END); at--) {
    if (bytes[at] === opener) return at >= start;
    if (at >= start) isGenerated ||= isAt(bytes, at, SYMBOL);
    else if (!isGenerated) break;
  }
  return isGenerated;
}

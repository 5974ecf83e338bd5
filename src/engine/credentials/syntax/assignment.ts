import type { ScanWindow } from '../../search/scan-window.ts';
import {
  allBut,
  byteSet,
  charAt,
  hasAt,
  isAt,
  LINE_END,
  LOWER_CASE,
  NAME,
  QUOTE,
  skip,
  skipBack,
  skipBlanks,
  skipOneOf,
  WORD,
  whichAt,
} from '../../text/byte-sets.ts';
import { readsAsWords } from '../language.ts';
import { type Form, NOTHING, type Proposal, proposed, type SourceText, type Value } from '../proposal.ts';
import { isRandomValue } from '../random-value.ts';
import { readBare, readValue } from './bare.ts';
import { readByteArray } from './byte-array.ts';
import { isPlural, readGroupBelow } from './group.ts';
import { readPair } from './markup.ts';
import { endsLine, readNextLine } from './next-line.ts';
import { readQuoted, readWrapped } from './quoted.ts';
import { readAppPassword, readConnectionField, readPassphrase } from './spaced-value.ts';

/** Longer operators come before their prefixes. `::` has no form, as it only joins names. */
const OPERATORS: Readonly<Record<string, Form | undefined>> = {
  '===': 'comparison',
  '==': 'comparison',
  '=>': 'colon',
  '=': 'equals',
  '::=': 'equals',
  ':::=': 'equals',
  '::': undefined,
  ':=': 'equals',
  ':**': 'colon',
  ':': 'colon',
  '!==': 'comparison',
  '!=': 'comparison',
  '||=': 'equals',
  '||': 'fallback',
  '??': 'fallback',
  '?:': 'fallback',
  '?=': 'equals',
  '<-': 'equals',
  '.=': 'equals',
  '+=': 'equals',
  '\xef\xbc\x9a': 'colon',
};
const OPERATOR_TEXTS = Object.keys(OPERATORS);
const OPERATOR_FORMS = Object.values(OPERATORS);
const EQUALS = OPERATOR_TEXTS.indexOf('=');

const TYPE = byteSet("&'.<>?[]", WORD);
const OPENS_OPERAND = byteSet(' =', QUOTE);
const BLOCK_MARK = byteSet('(+->\\|');
const OPENS_LONG_STRING = ['"""', "'''", '`'];
const LONGEST_LIST = 16;

/** Reads the value that the operator at `at` assigns to a name or compares it with. */
export function readAssigned(window: ScanWindow, nameEnd: number, at: number): readonly Proposal[] {
  const { bytes } = window;
  const operator = at === nameEnd && isEnvironment(bytes, at) ? EQUALS : whichAt(bytes, at, OPERATOR_TEXTS);
  const form = operator < 0 ? undefined : OPERATOR_FORMS[operator];
  if (!form) return NOTHING;
  const after = at + (OPERATOR_TEXTS[operator] as string).length;
  if (at === nameEnd && isInExpansion(bytes, nameEnd)) {
    return proposed(readDefault(bytes, after + Number(charAt(bytes, after) === '-')), 'fallback', nameEnd);
  }
  const start = skipYamlMark(bytes, after, skipBlanks(bytes, after));
  // In `PASSWORD= command`, the value is empty.
  if (form === 'equals' && after === nameEnd + 1 && start > after)
    return proposed(readStray(bytes, start), form, nameEnd);
  const markEnd = skipOneOf(bytes, skip(bytes, start, BLOCK_MARK, 2), OPENS_LONG_STRING);
  if (endsLine(bytes, skipBlanks(bytes, markEnd))) return readBelow(window, nameEnd, markEnd);
  const opensGroup = isAt(bytes, start, OPENS_GROUP) && isAt(bytes, start + 1, LINE_END) && isPlural(bytes, nameEnd);
  const group = opensGroup ? readGroupBelow(window, nameEnd, start + 1) : NOTHING;
  return group === NOTHING ? readRightSide(window, nameEnd, start, form) : group;
}

const OPENS_GROUP = byteSet('[{');
const SHORTEST_PART = 16;

/** What stands under a name and its operator: one value, several, or one in parts. */
function readBelow(window: ScanWindow, nameEnd: number, lineEnd: number): readonly Proposal[] {
  const below = readNextLine(window, nameEnd, lineEnd);
  const [first] = below;
  const mayGoOn = isPlural(window.bytes, nameEnd) || (first && first.end - first.start >= SHORTEST_PART);
  const group = mayGoOn ? readGroupBelow(window, nameEnd, lineEnd) : NOTHING;
  return group === NOTHING ? below : [...below, ...group.filter(({ start }) => start !== first?.start)];
}

/** After `PASSWORD= `, what cannot be a command is a value with a stray space before it. */
function readStray(bytes: Buffer, start: number): Value | undefined {
  const value = readValue(bytes, start);
  return value && (value.quoted || isRandomValue(bytes.toString('latin1', value.start, value.end))) ? value : undefined;
}

/** In `PASSWORD=>…`, the `>` is the value's first character. */
function isEnvironment(bytes: Buffer, at: number): boolean {
  return charAt(bytes, at) === '=' && !isAt(bytes, at - 1, LOWER_CASE) && !isAt(bytes, at + 2, OPENS_OPERAND);
}

function readRightSide(window: ScanWindow, nameEnd: number, start: number, form: Form): readonly Proposal[] {
  const { bytes } = window;
  const literal = readWrapped(bytes, start);
  if (literal)
    return charAt(bytes, start) === '[' ? readList(bytes, nameEnd, literal, form) : proposed(literal, form, nameEnd);
  if (form === 'comparison' || form === 'fallback') return NOTHING;
  const typed = form === 'colon' ? readAfterType(bytes, start) : undefined;
  if (typed) return proposed(typed, 'equals', nameEnd);
  const field = charAt(bytes, start) === '{' ? readPair(bytes, nameEnd, skipBlanks(bytes, start + 1)) : NOTHING;
  const nested = field === NOTHING ? readByteArray(window, nameEnd, start) : field;
  if (nested !== NOTHING) return nested;
  return readUnquoted(window, nameEnd, start, form);
}

function readUnquoted({ bytes, file }: SourceText, nameEnd: number, start: number, form: Form): readonly Proposal[] {
  const isTight = start === nameEnd + 1;
  const field = isTight && form === 'equals' ? readConnectionField(bytes, start) : undefined;
  if (field) return proposed(field, 'connection', nameEnd);
  const bare = readAppPassword(bytes, start) ?? readBare(bytes, start);
  const phrase = bare && !bare.quoted && !file.is('sourceCode') ? readPassphrase(bytes, bare, isTight) : undefined;
  // Only the model can tell a passphrase from a password with a remark after it, so it is asked about both.
  const isWord = phrase && isLowerCaseWord(bytes, bare as Value);
  if (!phrase || isWord) return proposed(phrase ?? bare, form, nameEnd);
  return [...proposed(bare, form, nameEnd), ...proposed(phrase, form, nameEnd)];
}

function isLowerCaseWord(bytes: Buffer, { start, end }: Value): boolean {
  return skip(bytes, start, LOWER_CASE, 64) === end && readsAsWords(bytes, start, end);
}

/** `password: str = "…"` and `token string = "…"`, from the type on. */
export function readAfterType(bytes: Buffer, type: number): Value | undefined {
  const equals = skipBlanks(bytes, skip(bytes, hasAt(bytes, type, 'As ') ? type + 3 : type, TYPE, 32));
  return charAt(bytes, equals) === '=' ? readWrapped(bytes, skipBlanks(bytes, equals + 1)) : undefined;
}

function readList(bytes: Buffer, nameEnd: number, first: Value, form: Form): readonly Proposal[] {
  const items: Proposal[] = [];
  for (let item: Value | undefined = first; item && items.length < LONGEST_LIST; ) {
    items.push(...proposed(item, form, nameEnd));
    const comma: number = item.end + (charAt(bytes, item.end) === '\\' ? 2 : 1);
    item = charAt(bytes, comma) === ',' ? readQuoted(bytes, skipBlanks(bytes, comma + 1)) : undefined;
  }
  return items;
}

/** `${DB_PASSWORD:-…}` in a shell, and `${db.password:…}` in Spring. */
function isInExpansion(bytes: Buffer, nameEnd: number): boolean {
  return charAt(bytes, nameEnd) === ':' && hasAt(bytes, skipBack(bytes, nameEnd, NAME, 64) - 2, '${');
}

const IN_EXPANSION = allBut('\t\n\r }');

function readDefault(bytes: Buffer, start: number): Value | undefined {
  if (charAt(bytes, start) === '?' || charAt(bytes, start) === '+') return undefined;
  return readQuoted(bytes, start) ?? { start, end: skip(bytes, start, IN_EXPANSION, 256), quoted: false };
}

/** Skips a YAML anchor or a `!!str` tag. */
function skipYamlMark(bytes: Buffer, afterColon: number, at: number): number {
  if (charAt(bytes, afterColon - 1) !== ':' || (charAt(bytes, at) !== '&' && !hasAt(bytes, at, '!!'))) return at;
  const end = skip(bytes, at + 2, NAME, 32);
  const next = skipBlanks(bytes, end);
  return next > end && charAt(bytes, next) !== '=' && charAt(bytes, next) !== '#' ? next : at;
}

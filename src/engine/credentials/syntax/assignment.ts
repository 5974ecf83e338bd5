import type { Passage } from '../../passage.ts';
import { byteAt, byteSet, hasAt, isAt, LINE_END, NAME, skip, skipBack, skipBlanks, whichAt } from '../bytes.ts';
import { type Form, NOTHING, type Proposal, proposed, type Value } from '../proposal.ts';
import { readByteArray } from './byte-array.ts';
import { readPair } from './markup.ts';
import { readNextLine } from './next-line.ts';
import { readBare, readQuoted, readWrapped } from './value.ts';

/** One that starts with another comes before it. `::` only joins names. */
const OPERATORS: Readonly<Record<string, Form | undefined>> = {
  '===': 'comparison',
  '==': 'comparison',
  '=>': 'colon',
  '=': 'equals',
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
  '\xef\xbc\x9a': 'colon',
};
const OPERATOR_TEXTS = Object.keys(OPERATORS);
const OPERATOR_FORMS = Object.values(OPERATORS);

const TYPE = byteSet(/[\w&'<>[\]?.]/);
const BLOCK_MARK = byteSet(/[|>+(\\-]/);
const PHRASE = byteSet(/[a-z ]/);
const LONGEST_LIST = 16;

/** What an operator at `at` gives to a name, or compares it with. */
export function readAssigned(passage: Passage, nameEnd: number, at: number): readonly Proposal[] {
  const { bytes } = passage;
  const operator = whichAt(bytes, at, OPERATOR_TEXTS);
  const form = operator < 0 ? undefined : OPERATOR_FORMS[operator];
  if (!form) return NOTHING;
  const after = at + (OPERATOR_TEXTS[operator] as string).length;
  if (at === nameEnd && isInExpansion(bytes, nameEnd)) {
    return proposed(readDefault(bytes, after + Number(bytes[after] === 0x2d)), 'fallback', nameEnd);
  }
  const start = skipYamlMark(bytes, after, skipBlanks(bytes, after));
  // In `PASSWORD= command`, the value is empty.
  if (form === 'equals' && after === nameEnd + 1 && start > after)
    return proposed(readQuoted(bytes, start), form, nameEnd);
  const markEnd = skip(bytes, start, BLOCK_MARK, 2);
  return isAt(bytes, markEnd, LINE_END)
    ? readNextLine(passage, nameEnd, markEnd)
    : readRightSide(passage, nameEnd, start, form);
}

function readRightSide(passage: Passage, nameEnd: number, start: number, form: Form): readonly Proposal[] {
  const { bytes } = passage;
  const literal = readWrapped(bytes, start);
  if (literal)
    return bytes[start] === 0x5b ? readList(bytes, nameEnd, literal, form) : proposed(literal, form, nameEnd);
  if (form === 'comparison' || form === 'fallback') return NOTHING;
  const typed = form === 'colon' ? readAfterType(bytes, start) : undefined;
  if (typed) return proposed(typed, 'equals', nameEnd);
  const field = bytes[start] === 0x7b ? readPair(bytes, nameEnd, skipBlanks(bytes, start + 1)) : NOTHING;
  const nested = field === NOTHING ? readByteArray(passage, nameEnd, start) : field;
  if (nested !== NOTHING) return nested;
  const bare = readBare(bytes, start);
  return proposed(bare && start > nameEnd + 1 ? withLaterWords(bytes, bare) : bare, form, nameEnd);
}

/** `password: str = "…"` and `token string = "…"`, from the type on. */
export function readAfterType(bytes: Buffer, type: number): Value | undefined {
  const equals = skipBlanks(bytes, skip(bytes, hasAt(bytes, type, 'As ') ? type + 3 : type, TYPE, 32));
  return byteAt(bytes, equals) === 0x3d ? readWrapped(bytes, skipBlanks(bytes, equals + 1)) : undefined;
}

function readList(bytes: Buffer, nameEnd: number, first: Value, form: Form): readonly Proposal[] {
  const items: Proposal[] = [];
  for (let item: Value | undefined = first; item && items.length < LONGEST_LIST; ) {
    items.push(...proposed(item, form, nameEnd));
    const comma: number = item.end + (bytes[item.end] === 0x5c ? 2 : 1);
    item = bytes[comma] === 0x2c ? readQuoted(bytes, skipBlanks(bytes, comma + 1)) : undefined;
  }
  return items;
}

/** In YAML and INI, a passphrase runs to the end of its line. */
function withLaterWords(bytes: Buffer, first: Value): Value {
  const end = skip(bytes, first.start, PHRASE, 64);
  const isPhrase = end > first.end && isAt(bytes, end, LINE_END) && bytes[end - 1] !== 0x20;
  return isPhrase ? { start: first.start, end, quoted: false } : first;
}

/** `${DB_PASSWORD:-…}` in a shell, and `${db.password:…}` in Spring. */
function isInExpansion(bytes: Buffer, nameEnd: number): boolean {
  return bytes[nameEnd] === 0x3a && hasAt(bytes, skipBack(bytes, nameEnd, NAME, 64) - 2, '${');
}

const IN_EXPANSION = byteSet(/[^\s}]/);

function readDefault(bytes: Buffer, start: number): Value | undefined {
  if (bytes[start] === 0x3f || bytes[start] === 0x2b) return undefined;
  return readQuoted(bytes, start) ?? { start, end: skip(bytes, start, IN_EXPANSION, 256), quoted: false };
}

/** Past an anchor or a `!!str` tag. */
function skipYamlMark(bytes: Buffer, afterColon: number, at: number): number {
  if (bytes[afterColon - 1] !== 0x3a || (bytes[at] !== 0x26 && !hasAt(bytes, at, '!!'))) return at;
  const end = skip(bytes, at + 2, NAME, 32);
  const next = skipBlanks(bytes, end);
  return next > end && bytes[next] !== 0x3d && bytes[next] !== 0x23 ? next : at;
}

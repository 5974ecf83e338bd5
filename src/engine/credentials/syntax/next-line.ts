import { LONGEST_LOCAL_READ } from '../../search/scan-memory.ts';
import type { ScanWindow } from '../../search/scan-window.ts';
import {
  BLANK,
  byteSet,
  charAt,
  DIGIT,
  hasAt,
  IN_LINE,
  isAt,
  LETTER,
  LINE_END,
  NAME,
  QUOTE,
  restOfLine,
  skip,
  skipBack,
  skipBlanks,
  whichAt,
} from '../../text/byte-sets.ts';
import { firstGroup } from '../../text/groups.ts';
import { NOTHING, type Proposal, proposed } from '../proposal.ts';
import { isRandomValue } from '../random-value.ts';
import { readValue } from './bare.ts';
import { readElement, readPair } from './markup.ts';
import { readQuoted } from './quoted.ts';

/** What grep, `cat -n`, an agent's file reader or a diff puts before a line. */
export const LINE_PREFIX = /^(?:(?:[\w./-]{1,120}?[:-])?\d{1,7}[:-]| {0,6}\d{1,7}(?:\t|\||\xe2\x86\x92)|[+-](?! \S))?/;

/** After a label's colon or a string's opening quote, a value needs no indent. */
const OPENS_TEXT = byteSet(':*"\'`');
const AFTER_VALUE = byteSet('\t "\')+,;`');

/** Where the text of the next line starts, or -1 if there is none yet. */
function nextLine(window: ScanWindow, lineEnd: number): number {
  const { bytes } = window;
  const start = lineEnd + (charAt(bytes, lineEnd) === '\r' ? 2 : 1);
  if (start >= bytes.length) {
    if (!window.final) window.awaitMore(bytes.length);
    return -1;
  }
  // The caller may read to the end of that line, however long it is.
  window.memory.noteReadOn(skip(bytes, start, IN_LINE, LONGEST_LOCAL_READ) - lineEnd);
  const indented = skipBlanks(bytes, start);
  const mayHavePrefix = indented === start || isAt(bytes, indented, DIGIT);
  const prefix = mayHavePrefix ? prefixLength(bytes, start) : 0;
  // A UUID or base64 can start as a prefix does, so the line above must have one too. In a diff, that may be a space.
  const above = prefix > 0 ? skipBack(bytes, lineEnd, IN_LINE, 512) : 0;
  const isPrefixed = prefix > 0 && (prefixLength(bytes, above) > 0 || (prefix === 1 && charAt(bytes, above) === ' '));
  return isPrefixed ? skipBlanks(bytes, start + prefix) : indented;
}

function prefixLength(bytes: Buffer, lineStart: number): number {
  return LINE_PREFIX.exec(restOfLine(bytes, lineStart, 64))?.[0].length ?? 0;
}

/** Whether nothing but a comment is left of the line at `at`. */
export function endsLine(bytes: Buffer, at: number): boolean {
  if (isAt(bytes, at, LINE_END)) return true;
  return isAt(bytes, at - 1, BLANK) && whichAt(bytes, at, COMMENTS) >= 0;
}

const COMMENTS = ['# ', '//', '/*', '-- ', '<!--'];
/** A blank line, a comment, a code fence, or the text of a console's button. */
const HOLDS_NOTHING = /^(?:(?:# |\/\/ |```).*|Copy|Show|Hide|Reveal)?\s*$/;
const MAY_HOLD_NOTHING = byteSet('\n\r#/`CHRS');
const MOST_SKIPPED = 3;

/** Where the next line that could hold a value starts, or -1 if there is none yet. */
export function nextContentLine(window: ScanWindow, from: number): number {
  const { bytes } = window;
  for (let at = from, skipped = 0; skipped <= MOST_SKIPPED; skipped++) {
    const lineEnd = skip(bytes, at, IN_LINE, 256);
    at = isAt(bytes, lineEnd, LINE_END) ? nextLine(window, lineEnd) : -1;
    window.memory.noteReadOn(lineEnd - from);
    if (at < 0 || !isAt(bytes, at, MAY_HOLD_NOTHING) || !HOLDS_NOTHING.test(restOfLine(bytes, at, 256))) return at;
  }
  return -1;
}

/** A value that stands alone on the line after its operator, or a `value` field there. */
export function readNextLine(window: ScanWindow, nameEnd: number, lineEnd: number): readonly Proposal[] {
  const { bytes } = window;
  const start = nextContentLine(window, lineEnd);
  if (start < 0) return NOTHING;
  const field = readPair(bytes, nameEnd, start);
  if (field !== NOTHING) return field;
  const isItem = charAt(bytes, start) === '-' && charAt(bytes, start + 1) === ' ';
  const mayBeBare = isItem || isAt(bytes, start - 1, BLANK) || isAt(bytes, lineEnd - 1, OPENS_TEXT);
  const value = mayBeBare ? readValue(bytes, isItem ? start + 2 : start) : readQuoted(bytes, start);
  const standsAlone =
    value && charAt(bytes, value.end - 1) !== ':' && endsLine(bytes, skip(bytes, value.end, AFTER_VALUE, 64));
  return standsAlone ? proposed(value, 'next-line', nameEnd) : NOTHING;
}

const ARGUMENT_BELOW = /^(?:- )?["']?([\w+/.~][\w+/.~=-]*)["']?,?\s*$/d;

/** In a list of a command's arguments, an option's random value has the next line. */
function readArgumentBelow(window: ScanWindow, nameEnd: number, lineEnd: number): readonly Proposal[] {
  const { bytes } = window;
  const nameStart = skipBack(bytes, nameEnd, NAME, 48);
  const isItem = isAt(bytes, nameStart - 1, QUOTE) || hasAt(bytes, nameStart - 2, '- ');
  const start = isItem && hasAt(bytes, nameStart, '--') ? nextLine(window, lineEnd) : -1;
  const match = start < 0 ? null : ARGUMENT_BELOW.exec(restOfLine(bytes, start, 512));
  const span = isRandomValue(match?.[1] ?? '') ? match?.indices?.[1] : undefined;
  return proposed(span && { start: start + span[0], end: start + span[1], quoted: true }, 'label', nameEnd);
}

/** In a property list, `<string>…</string>` follows its `<key>`, on the same line or the next. */
export function readProperty(window: ScanWindow, nameEnd: number, keyEnd: number): readonly Proposal[] {
  const after = skipBlanks(window.bytes, keyEnd);
  const start = isAt(window.bytes, after, LINE_END) ? nextLine(window, after) : after;
  return hasAt(window.bytes, start, '<string>') ? readElement(window, nameEnd, start + '<string>'.length) : NOTHING;
}

/** An element's text on a line of its own, between its tags. */
export function readElementBelow(window: ScanWindow, nameEnd: number, lineEnd: number): readonly Proposal[] {
  const { bytes } = window;
  const isOpeningTag = charAt(bytes, skipBack(bytes, nameEnd, IN_TAG, 96) - 1) === '<';
  const start = isOpeningTag ? nextLine(window, lineEnd) : -1;
  if (start < 0) return NOTHING;
  const text = firstGroup(OWN_LINE.exec(restOfLine(bytes, start, 512)), start);
  if (!text) return NOTHING;
  const after = skip(bytes, text.end, BEFORE_CLOSING_TAG, 96);
  if (after === bytes.length) window.awaitMore(start);
  if (!hasAt(bytes, after, '</')) return NOTHING;
  return proposed({ start: text.start, end: text.end, quoted: true }, 'element', nameEnd);
}

const BEFORE_CLOSING_TAG = byteSet(' \t\r\n+]>\xe2\x86\x92', DIGIT);
const IN_TAG = byteSet(' :="', NAME);
const OWN_LINE = /^(?:<!\[CDATA\[(.+)\]\]>|([^\s<]+))\s*(?:<\/.*)?$/d;

const FIELD_NAMES = ['name', 'Name', 'key', 'Key', 'variable', 'ParameterKey'];
/** Fields that may stand between a name and its value. */
const FIELDS_BETWEEN = ['type', 'description', 'sensitive', 'sync', 'scope', '"type', '"description', '"enabled'];
const BEFORE_NAME = byteSet(' "\':=');

/** `name: DB_PASSWORD` with `value: …` under it, as in Kubernetes, and Terraform's `default`. */
export function readValueField(window: ScanWindow, nameEnd: number, lineEnd: number): readonly Proposal[] {
  const { bytes } = window;
  const fieldEnd = skipBack(bytes, skipBack(bytes, nameEnd, NAME, 96), BEFORE_NAME, 6);
  if (whichAt(bytes, skipBack(bytes, fieldEnd, LETTER, 12), FIELD_NAMES) < 0)
    return readArgumentBelow(window, nameEnd, lineEnd);
  let start = nextLine(window, lineEnd);
  for (
    let passed = 0;
    start >= 0 && passed < FIELDS_BETWEEN.length && whichAt(bytes, start, FIELDS_BETWEEN) >= 0;
    passed++
  ) {
    const end = skip(bytes, start, IN_LINE, 256);
    window.memory.noteReadOn(end - lineEnd);
    if (end === bytes.length && !window.final) window.awaitMore(bytes.length);
    start = end < bytes.length && isAt(bytes, end, LINE_END) ? nextLine(window, end) : -1;
  }
  return start < 0 ? NOTHING : readPair(bytes, nameEnd, start);
}

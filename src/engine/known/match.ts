import type { Span } from '../finding.ts';
import { LOOKBACK } from '../search/scan-window.ts';
import { ALPHANUMERIC, byteSet, isAt, skip, skipBack } from '../text/byte-sets.ts';
import { LINE_FEED } from '../text/lines.ts';
import { looksRandom } from '../validators/randomness.ts';
import { ANCHOR, GRAM } from './gram-index.ts';
import type { Spelling } from './spellings.ts';

/** The number of secret bytes at which a part of a value is masked as the value. */
const LONG_PIECE = 16;

/** The widest line of a terminal or table that a value is followed across. */
const WIDEST_ROW = LOOKBACK / 2;

const SPACE = 0x20;
const BASE64 = byteSet('+/=_-', ALPHANUMERIC);
const OPENS_ESCAPE = byteSet('%\\');
const LONGEST_ESCAPE = 6;
const ESCAPE = /^(?:%|\\x|\\u00)([\da-f]{2})|^\\(\W)/i;

/** How far a text agrees with a spelling. There is a piece for each line that it is wrapped over. */
interface Walk {
  readonly pieces: Span[];
  /** The range of the spelling that was matched. */
  readonly from: number;
  readonly to: number;
  /** The text in hand ended before the line that the rest would be on. */
  readonly isOpen: boolean;
}

/** The pieces of the value whose gram at `offset` was seen at `at`, or nothing if the text only resembles it. */
export function matchAt(
  text: Buffer,
  at: number,
  spelling: Spelling,
  offset: number,
  final: boolean,
): Span[] | undefined {
  const { bytes, kind } = spelling;
  let before = 0;
  let after = GRAM;
  while (before < offset && text[at - before - 1] === bytes[offset - before - 1]) before++;
  while (after < ANCHOR && offset + after < bytes.length && text[at + after] === bytes[offset + after]) after++;
  if (before + after < ANCHOR) return undefined;

  const mayBeParted = before < offset && followsBreak(text, at - before);
  const walk = (mayBeParted && walkFromStart(text, at, bytes)) || walkFrom(text, at - before, bytes, offset - before);
  if (!isEnough(text, walk, spelling, final)) return undefined;
  if (kind !== 'base64') return walk.pieces;
  // The digits at both edges mix bits of the value with its neighbours'.
  return walk.pieces.map(({ start, end }) => ({
    start: skipBack(text, start, BASE64, 3),
    end: skip(text, end, BASE64, 6),
  }));
}

function isEnough(text: Buffer, walk: Walk, { bytes, kind, secretFrom }: Spelling, final: boolean): boolean {
  const { pieces, from, to, isOpen } = walk;
  if (from === 0 && to === bytes.length) return kind !== 'bare' || !isInLongerNumber(text, pieces, bytes);
  // A stream is not held back for the next line, so the start of a value at its very end is masked at once.
  const needed = isOpen && !final && from === 0 ? ANCHOR : kind === 'bare' ? LONG_PIECE : 2 * LONG_PIECE;
  const first = Math.max(from, secretFrom);
  return to - first >= needed && looksRandom(bytes.toString('latin1', first, to));
}

function isInLongerNumber(text: Buffer, pieces: readonly Span[], value: Buffer): boolean {
  const [first, last] = [pieces[0], pieces.at(-1)] as [Span, Span];
  const touches = isAt(text, first.start - 1, ALPHANUMERIC) || isAt(text, last.end, ALPHANUMERIC);
  return touches && /^[\d\s.-]+$/.test(value.toString('latin1'));
}

/** Whether an escape may end here, or a new row open: a value's pieces are parted by nothing else. */
function followsBreak(text: Buffer, at: number): boolean {
  for (let back = 1; back <= LONGEST_ESCAPE; back++) if (isAt(text, at - back, OPENS_ESCAPE)) return true;
  return !isAt(text, at - 1, ALPHANUMERIC);
}

/** Looks before `anchor` for the value's first byte, which an escape or a line break has parted from the rest. */
function walkFromStart(text: Buffer, anchor: number, value: Buffer): Walk | undefined {
  const floor = Math.max(0, anchor - LOOKBACK);
  for (let at = anchor - 1; at >= floor; at--) {
    if (text[at] !== value[0]) continue;
    const walk = walkFrom(text, at, value, 0);
    if (walk.pieces.some(({ start, end }) => start < anchor + GRAM && anchor < end)) return walk;
  }
  return undefined;
}

function walkFrom(text: Buffer, first: number, value: Buffer, from: number): Walk {
  const pieces: Span[] = [];
  for (let [start, to] = [first, from]; ; ) {
    let end = start;
    for (let width = 0; to < value.length; to++, end += width) {
      width = text[end] === value[to] ? 1 : escapeWidth(text, end, value[to] as number);
      if (width === 0) break;
      // A hex dump has a wider gap in the middle of each row.
      if (value[to] === SPACE && text[end + 1] === SPACE && text[end + 2] === value[to + 1]) width++;
    }
    // A line may break where the value has a space.
    if (value[to] === SPACE && to + 1 < value.length) to++;
    pieces.push({ start, end });
    const row = to < value.length && !isAt(text, end, ALPHANUMERIC) ? nextRow(text, end) : undefined;
    start = row ? continuationIn(text, row, value.subarray(to, to + GRAM)) : -1;
    if (start < 0) return { pieces, from, to, isOpen: row?.end === text.length };
  }
}

/** The length of an escape at `at` that stands for `byte`, or 0. */
function escapeWidth(text: Buffer, at: number, byte: number): number {
  if (!isAt(text, at, OPENS_ESCAPE)) return 0;
  const [escaped = '', hex, literal] = ESCAPE.exec(text.toString('latin1', at, at + LONGEST_ESCAPE)) ?? [];
  return (hex ? Number.parseInt(hex, 16) : literal?.charCodeAt(0)) === byte ? escaped.length : 0;
}

/** The line after the one that holds `at`. Inside a JSON string, lines end in `\n`. */
function nextRow(text: Buffer, at: number): Span | undefined {
  const rest = text.subarray(at, at + WIDEST_ROW);
  const escaped = /^(?:\\r)?\\n/.exec(rest.toString('latin1', 0, 4));
  const start = at + (escaped ? escaped[0].length : rest.indexOf(LINE_FEED) + 1);
  if (start === at) return undefined;
  const row = text.subarray(start, start + WIDEST_ROW);
  const feed = row.indexOf(LINE_FEED);
  return { start, end: start + (feed < 0 ? row.length : feed) };
}

/** Where the next bytes of a value open a word of this row, after any indent, border or other cells. -1 if nowhere. */
function continuationIn(text: Buffer, row: Span, next: Buffer): number {
  const line = text.subarray(row.start, row.end);
  for (let at = line.indexOf(next); at >= 0; at = line.indexOf(next, at + 1)) {
    const endsWord = next.length === GRAM || at === 0 || !isAt(line, at + next.length, ALPHANUMERIC);
    if (endsWord && !isAt(line, at - 1, ALPHANUMERIC)) return row.start + at;
  }
  return -1;
}

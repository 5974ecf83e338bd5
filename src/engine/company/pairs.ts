import { isCommonWord } from '../credentials/language.ts';
import { isDigit } from '../text/digits.ts';

// In a large table, many pairs of ordinary words and small numbers are in some row. So the less a pair of cells says,
// the more the text between them must look like a record. docs/company-data.md has the rules as a table.

/** The most bytes between two cells of a match. */
export const NEAR = 300;
const CLOSE = 32;

/** A value in more rows than this identifies nobody. */
export const FEW_ROWS = 50;
/** An everyday word in no more rows than this has too few partners to meet one by chance. */
const HANDFUL = 5;
/** The largest share of such pairs that may be in one row by chance, for a pair to count wherever it stands. */
const CHANCE = 0.01;

/** What parts two fields of a record: a separator, an initial, the second field's label, or XML tags. */
const FIELD_GAP =
  /^(?:[-_/]|[\s,;|"'*]*(?:[a-z]\.? |[a-z][\w -]{1,23}["'*]* ?[:=][\s"'*]*|<\/[\w:-]+>\s*<[\w:-]+>|\xc2\xa0)?)$/i;

/** What a cell looks like. A scrap is a short number in many parts, as versions and addresses happen to spell. */
type Kind = 'name' | 'everyday' | 'with digits' | 'short number' | 'scrap';

/** A value's rows: `count` entries from `from` in an index of `total` rows. */
export interface Rows {
  readonly from: number;
  readonly count: number;
  readonly total: number;
}

/** A stretch of text that equals a cell, with what tells how likely it is to be there by chance. */
export class Cell {
  isReported = false;
  /** A category such as a country or a status, or a very common name. */
  readonly isCommon: boolean;
  /** Common, or an everyday word such as the surname Page. */
  readonly isWeak: boolean;
  readonly isRare: boolean;
  /** Digits alone, and as few as a date, an amount or a postcode has. */
  readonly isShortNumber: boolean;
  /** Rare, and long enough that it does not turn up by chance. */
  readonly isDistinctive: boolean;

  readonly from: number;
  readonly count: number;

  constructor(
    readonly start: number,
    readonly end: number,
    readonly letters: number,
    kind: Kind,
    { from, count, total }: Rows,
  ) {
    this.from = from;
    this.count = count;
    this.isShortNumber = kind === 'short number' || kind === 'scrap';
    this.isCommon = count > Math.max(20, total / 100);
    this.isWeak = this.isCommon || kind === 'everyday' || kind === 'scrap';
    this.isRare = !this.isWeak && count <= FEW_ROWS;
    this.isDistinctive = this.isRare && !this.isShortNumber && letters >= (kind === 'with digits' ? 7 : 9);
  }
}

export function kindOf(bytes: Buffer, start: number, end: number, letters: number, words: number): Kind {
  let digits = 0;
  for (let at = start; at < end; at++) if (isDigit(bytes[at])) digits++;
  if (digits === 0) return isEveryday(bytes, start, end, letters) ? 'everyday' : 'name';
  if (digits < letters || digits > 8) return 'with digits';
  return words > (digits < 7 ? 2 : 3) ? 'scrap' : 'short number';
}

/** A common word, or a short name that scraps such as `to be` or `get(o)` happen to spell. */
function isEveryday(bytes: Buffer, start: number, end: number, letters: number): boolean {
  if (letters === end - start) return isCommonWord(bytes, start, end);
  return letters < 8 && !/['\x80-\xff]/.test(bytes.toString('latin1', start, end));
}

/** Whether two cells, at most NEAR apart, stand closely enough to be a match if they share a row. */
export function mayPair(bytes: Buffer, one: Cell, other: Cell, total: number): boolean {
  if (one.isDistinctive || other.isDistinctive) return true;
  if (one.isWeak && other.isWeak) return false;
  const reach = reachOf(one, other, total);
  const gap = other.start - one.end;
  return gap <= reach || (gap <= CLOSE && FIELD_GAP.test(bytes.toString('latin1', one.end, other.start)));
}

/** How far apart the cells may be with any text between them. */
function reachOf(one: Cell, other: Cell, total: number): number {
  if (one.isShortNumber && other.isShortNumber) return 0;
  if (one.isWeak || other.isWeak) return (one.isWeak ? one : other).count <= HANDFUL ? CLOSE : 0;
  const number = one.isShortNumber ? one : other.isShortNumber ? other : undefined;
  if (number && number.letters >= 7) return number.isRare ? NEAR : CLOSE;
  if (one.isRare && other.isRare) return one.letters + other.letters >= 10 ? NEAR : CLOSE;
  return one.count * other.count <= CHANCE * total ? CLOSE : 0;
}

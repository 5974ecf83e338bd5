import { isDigit } from '../text/digits.ts';
import { datesOf, endsInYear } from './dates.ts';
import { Filter } from './filter.ts';
import { findEntry, lowerBound } from './hash-table.ts';
import type { IndexFile } from './index-file.ts';
import type { CompanyData, Matcher, WordWindow } from './matcher.ts';
import { Cell, FEW_ROWS, kindOf, mayPair, NEAR, type Rows } from './pairs.ts';
import { SaltedHash } from './salted-hash.ts';
import { Words } from './words.ts';

/** A longer cell is known by its first words. */
export const LONGEST_CELL = 96;
/**
 * The lengths of the two prefixes by which the filter knows a cell. The short one is stored with the cell's length,
 * capped at LONG. A cell of LONG letters or more also has its long prefix stored, with its full length.
 */
export const SHORT = 8;
export const LONG = 16;

const WIDEST_GAP = 8;
const SMALL_TABLE = 1000;

const dateWords = new Words();

/** Exact data matching: two cells of one row near each other, or one cell of a unique column. */
export class Records implements CompanyData {
  private readonly hash: SaltedHash;
  private readonly filter: Filter;

  constructor(private readonly index: IndexFile) {
    this.hash = new SaltedHash(index.salt);
    this.filter = new Filter(index.filter, this.hash.filterSalt);
  }

  matcher(): Matcher {
    return (window) => this.match(window);
  }

  private match(window: WordWindow): number {
    const cells = this.cellsIn(window);
    const report = (cell: Cell): void => {
      if (!cell.isReported) window.report(cell.start, cell.end);
      cell.isReported = true;
    };
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at] as Cell;
      if (this.isUnique(cell)) report(cell);
      for (let next = at + 1; next < cells.length; next++) {
        const other = cells[next] as Cell;
        const gap = other.start - cell.end;
        if (gap > NEAR) break;
        if (gap < 0 || other.from === cell.from || (cell.isReported && other.isReported)) continue;
        if (!mayPair(window.bytes, cell, other, this.index.sources) || !this.shareRow(cell, other)) continue;
        report(cell);
        report(other);
      }
    }
    return cells.find((cell) => window.end - cell.end <= NEAR && this.isWorthHolding(cell))?.start ?? Infinity;
  }

  /** In a large table, most lines hold some cell. Holding them all would hide a server's last line while it waits. */
  private isWorthHolding({ isReported, isWeak, isShortNumber, letters }: Cell): boolean {
    return !isReported && (this.index.sources <= SMALL_TABLE || !(isWeak || (isShortNumber && letters < 7)));
  }

  /** The cells in the order of their starts. */
  private cellsIn(window: WordWindow): Cell[] {
    const { words, bytes, first, last } = window;
    const cells: Cell[] = [];
    const dates: Cell[] = [];
    for (let opening = first; opening <= last; opening++) {
      const from = words.lettersBefore(opening);
      this.addCells(window, opening, from, cells);
      // A spreadsheet drops the zeros that lead a phone or account number.
      const zeros = leadingZeros(bytes, words.startOf(opening), words.endOf(opening));
      if (zeros > 0) this.addCells(window, opening, from + zeros, cells);
      if (endsInYear(words, opening, bytes)) this.addDates(window, opening, dates);
    }
    return dates.length > 0 ? cells.concat(dates).sort((a, b) => a.start - b.start) : cells;
  }

  /** Adds the cells that start at the letter `from`, in the word `opening`. */
  private addCells(window: WordWindow, opening: number, from: number, cells: Cell[]): void {
    const { words, last } = window;
    const { filter } = this;
    let word = opening;
    for (; word <= last; word++) {
      const to = words.lettersBefore(word + 1);
      if (to - from >= SHORT) break;
      if ((filter.lengthsOf(words.hashA(from, to)) >>> (to - from)) & 1)
        this.addRun(window, opening, word, from, cells);
    }
    let lengths = word <= last ? filter.lengthsOf(words.hashA(from, from + SHORT)) : 0;
    for (let isLong = false; lengths !== 0 && word <= last; word++) {
      const letters = words.lettersBefore(word + 1) - from;
      if (letters > LONGEST_CELL) break;
      if (letters >= LONG && !isLong) {
        isLong = true;
        lengths = (lengths >>> LONG) & 1 ? filter.lengthsOf(words.hashA(from, from + LONG)) : 0;
      }
      if ((lengths >>> letters) & 1) this.addRun(window, opening, word, from, cells);
    }
  }

  /** Adds the words from `opening` to `closing`, if they are a cell. */
  private addRun({ words, bytes }: WordWindow, opening: number, closing: number, from: number, cells: Cell[]): void {
    for (let word = opening; word < closing; word++) {
      if (!mayJoin(bytes, words.endOf(word), words.startOf(word + 1))) return;
    }
    const to = words.lettersBefore(closing + 1);
    const rows = this.rowsOf(words, from, to);
    if (!rows) return;
    const letters = to - words.lettersBefore(opening);
    const kind = kindOf(bytes, words.startOf(opening), words.endOf(closing), letters, closing - opening + 1);
    cells.push(new Cell(words.startOf(opening), words.endOf(closing), letters, kind, rows));
  }

  /** Adds the dates that have this word for their year. */
  private addDates({ words, bytes, first, last }: WordWindow, year: number, cells: Cell[]): void {
    const isWhole = words.endOf(year) - words.startOf(year) > 4;
    for (const opening of isWhole ? [year] : [year - 2, year]) {
      const closing = isWhole ? year : opening + 2;
      if (opening < first || closing > last) continue;
      const [start, end] = [words.startOf(opening), words.endOf(closing)];
      // Ten bytes from the year are ISO 8601 already.
      if (opening === year && end - start === 10) continue;
      for (const date of datesOf(bytes.toString('latin1', start, end))) {
        const rows = this.rowsOf(dateWords.read(Buffer.from(date)), 0, date.length);
        if (rows) cells.push(new Cell(start, end, date.length, 'short number', rows));
      }
    }
  }

  private rowsOf(words: Words, from: number, to: number): Rows | undefined {
    const entry = findEntry(this.index, this.hash.of(words, from, to));
    if (entry < 0) return undefined;
    const { rows, sources: total } = this.index;
    const list = ~(rows[entry] as number);
    return list < 0 ? { from: entry, count: 1, total } : { from: list + 1, count: rows[list] as number, total };
  }

  /** A dummy value such as "unknown" in a unique column is not a match. */
  private isUnique({ from, count, isCommon }: Cell): boolean {
    if (isCommon && count > FEW_ROWS) return false;
    const { rows } = this.index;
    for (let at = from; at < from + Math.min(count, FEW_ROWS); at++) if ((rows[at] as number) & 1) return true;
    return false;
  }

  /** Both lists of rows ascend, so each in turn leaps to the other's next row. */
  private shareRow(one: Cell, other: Cell): boolean {
    const { rows } = this.index;
    const end = one.from + one.count;
    const otherEnd = other.from + other.count;
    let at = one.from;
    let otherAt = other.from;
    while (at < end && otherAt < otherEnd) {
      const row = (rows[at] as number) & ~1;
      const otherRow = (rows[otherAt] as number) & ~1;
      if (row === otherRow) return true;
      if (row < otherRow) at = lowerBound(rows, at, end, otherRow);
      else otherAt = lowerBound(rows, otherAt, otherEnd, row);
    }
    return false;
  }
}

/** How many zeros lead a number. One that is all zeros has none. */
function leadingZeros(bytes: Buffer, start: number, end: number): number {
  let at = start;
  while (at < end && bytes[at] === 0x30) at++;
  return at < end && isDigit(bytes[at]) ? at - start : 0;
}

/** Whether the words on either side of a gap may be one cell. The numbers of a list or a column are not. */
function mayJoin(bytes: Buffer, start: number, end: number): boolean {
  if (end - start > WIDEST_GAP) return false;
  if (!isDigit(bytes[start - 1]) || !isDigit(bytes[end])) return true;
  const first = bytes[start] as number;
  return end - start === 1
    ? first >= 0x20
    : /^(?:[ ()-]*[()-] ?|[\x80-\xff]+)$/.test(bytes.toString('latin1', start, end));
}

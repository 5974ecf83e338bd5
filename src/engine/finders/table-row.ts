import type { Span } from '../finding.ts';

const QUOTE = 0x22;

/** Spaces, and the marks with which spreadsheets keep a number as text: `="0123"`, `'0123`. */
const PADDING = new Set(Buffer.from(' \t\r"'));
const TEXT_MARKS = /^(?:="|')/;

/** Splits lines into cells. A quoted cell may hold delimiters and go on over several lines. */
export class RowReader {
  /** The column of the last cell that was read. */
  column = 0;
  /** The last line ended inside quotes. */
  isOpen = false;

  constructor(private readonly delimiter: number) {}

  /** Calls `visit` with each cell of a line, padding and quotes included. */
  read(bytes: Buffer, line: Span, visit: (column: number, start: number, end: number) => void): void {
    const { delimiter } = this;
    let column = this.isOpen ? this.column : 0;
    let isQuoted = this.isOpen;
    let isOpen = this.isOpen;
    let start = line.start;
    for (let at = start; at < line.end; at++) {
      const byte = bytes[at];
      if (byte === QUOTE) {
        // In the middle of a bare cell, a quote is just a character.
        isQuoted ||= at - start < 2 && (at === start || (bytes[start] as number) < 0x21 || bytes[start] === 0x3d);
        isOpen = isQuoted && !isOpen;
      } else if (byte === delimiter && !isOpen) {
        visit(column++, start, at);
        start = at + 1;
        isQuoted = false;
      }
    }
    visit(column, start, line.end);
    this.column = column;
    this.isOpen = isOpen;
  }
}

/** A cell's value, without what surrounds it. */
export function trimCell(bytes: Buffer, cellStart: number, cellEnd: number): Span {
  let start =
    cellStart +
    (TEXT_MARKS.exec(bytes.toString('latin1', cellStart, Math.min(cellEnd, cellStart + 2)))?.[0].length ?? 0);
  let end = cellEnd;
  while (start < end && PADDING.has(bytes[start] as number)) start++;
  while (start < end && PADDING.has(bytes[end - 1] as number)) end--;
  if (end - start > 1 && bytes[cellStart] === 0x27 && bytes[end - 1] === 0x27) end--;
  return { start, end };
}

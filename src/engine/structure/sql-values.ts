import type { LabelledColumns } from '../people/fields.ts';
import { PersonRecord } from '../people/record.ts';
import type { ScanState } from '../search/hit-handler.ts';
import { allBut, byteSet, charAt, DIGIT, hasAt, IN_LINE, isAt, skip } from '../text/byte-sets.ts';
import type { BlockReader } from './block.ts';
import { examineCell, withoutSecrets } from './columns.ts';

/** What may stand between rows, with the line numbers of a file reader and the signs of a diff. */
const BETWEEN_ROWS = byteSet(' \t\r\n,+|\xe2\x86\x92', DIGIT);
const IN_SINGLE_QUOTES = allBut("'\\\n");
const IN_DOUBLE_QUOTES = allBut('"\\\n');
const ENDS_CELL = byteSet(',)');

/** Reads the rows of an `INSERT`, from after `VALUES`. A dump may have thousands of them on one line. */
export class ValuesReader implements BlockReader {
  isClosed = false;
  readonly held = new PersonRecord();
  private depth = 0;
  private column = 0;
  /** The quote of a string that goes on past its first line, or past the bytes in hand. Such text is no value. */
  private openQuote = '';

  /** MySQL always escapes with a backslash. Elsewhere a string may end in one. */
  constructor(
    private readonly table: LabelledColumns,
    private readonly isMySql: boolean,
  ) {}

  read(scan: ScanState, from: number, to: number): number {
    let at = from;
    while (at < to && !this.isClosed) {
      at = this.openQuote ? this.skipString(scan.bytes, at) : this.readToken(scan, at);
    }
    return at;
  }

  private readToken(scan: ScanState, at: number): number {
    const { bytes } = scan;
    const sign = charAt(bytes, at);
    if (sign === '-' && hasAt(bytes, at, '--')) return skip(bytes, at, IN_LINE, 1024);
    if (sign === '(') {
      if (this.depth++ === 0) this.column = 0;
    } else if (this.depth === 0 || sign === ';') {
      this.isClosed = !isAt(bytes, at, BETWEEN_ROWS);
    } else if (sign === ')') {
      if (--this.depth === 0 && this.table.people) this.held.finish(scan);
    } else if (sign === ',') {
      this.column += Number(this.depth === 1);
    } else if (sign === "'" || sign === '"') {
      this.openQuote = sign;
      const end = this.skipString(bytes, at + 1);
      if (this.openQuote) return end;
      const cell = { start: at + 1, end: end - 1 };
      examineCell(scan, this.table.columns[this.column], cell);
      this.held.add(scan, this.table.people?.[this.column], cell);
      return end;
    } else if (isAt(bytes, at, DIGIT)) {
      const end = skip(bytes, at, DIGIT, 64);
      // An identifier may be stored as a number. A secret is always a string.
      const detectors = this.table.columns[this.column];
      if (detectors?.length && isAt(bytes, end, ENDS_CELL)) {
        examineCell(scan, withoutSecrets(detectors), { start: at, end });
      }
      return end;
    }
    return at + 1;
  }

  /** Goes past the closing quote, or else past the end of the line. */
  private skipString(bytes: Buffer, from: number): number {
    const quote = this.openQuote;
    const inside = quote === "'" ? IN_SINGLE_QUOTES : IN_DOUBLE_QUOTES;
    for (let at = from; ; at += 2) {
      at = skip(bytes, at, inside, bytes.length);
      const sign = charAt(bytes, at);
      if (sign === '\n') {
        // A statement inside a program's own string can seem to leave a quote open.
        this.isClosed = /\)["'`]?\)?;?\r?$/.test(bytes.toString('latin1', Math.max(from, at - 5), at));
        return Math.min(at + 1, bytes.length);
      }
      const isBeforeQuote = charAt(bytes, at + 1) === quote;
      if (sign === quote && !isBeforeQuote) {
        this.openQuote = '';
        return at + 1;
      }
      if (sign === '\\' && isBeforeQuote && !this.isMySql && isAt(bytes, at + 2, ENDS_CELL)) at--;
    }
  }
}

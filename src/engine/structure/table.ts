import { once } from '../../base/lazy.ts';
import type { Detector } from '../detectors/detector.ts';
import type { Span } from '../finding.ts';
import { PersonRecord } from '../people/record.ts';
import type { HitHandler, ScanState } from '../search/hit-handler.ts';
import { LOOKAHEAD, LOOKBACK, type ScanWindow } from '../search/scan-window.ts';
import type { StatefulDetector } from '../search/stateful-detector.ts';
import { byteSet, isAt, LETTER, NAME, skip, whichAt } from '../text/byte-sets.ts';
import { isDigit } from '../text/digits.ts';
import { CARRIAGE_RETURN, LINE_FEED, lineAround } from '../text/lines.ts';
import { examineCell, indexLabels, type LabelIndex } from './columns.ts';
import { withoutNumber } from './line-prefix.ts';
import { type Header, readAlignedHeader, readHeader } from './table-header.ts';
import { trimCell } from './table-row.ts';

/** A table ends after this many lines that are not rows. One that opens the input has room for a title or a question. */
const LONGEST_GAP = { opening: 12, later: 2 };

/** The rule under a drawn header, where two columns meet: `-+-`, Markdown's `-|-`, `─┼─`, `━╇━`, `═╪═` and `═╬═`. */
const RULE = String.raw`--:? ?[+|] ?:?--|\xe2(?:\x94\x80\xe2\x94\xbc|\x94\x81\xe2\x95\x87|\x95\x90\xe2\x95[\xaa\xac])`;
const DELIMITER = String.raw`[,\t|;]`;
const SECRET_HEADING = 'password|token|secret|api_key';
/** A trigger cannot ask for the start of a line, so a first heading is known by the heading after it. */
const LABELLED_HEADINGS = [
  String.raw`${DELIMITER} ?"?(?i:(?:[a-z]{1,12}_)?(?:${SECRET_HEADING}|email|phone|ssn|dob))"?[,\t|;\r\n]`,
  `(?i:${SECRET_HEADING})"?${DELIMITER}"?[A-Za-z]`,
];
const ALIGNED_HEADING = String.raw`[A-Za-z] {2,64}(?i:(?:[a-z]{1,12}[_ ])?(?:password|token|secret|e-?mail|phone)|api[_ ]key)(?:  | ?[\r\n])`;
const OPENS_HEADER = byteSet('"', LETTER);
const PLAIN_HEADER = new RegExp(String.raw`^"?\w+"?(?:${DELIMITER} ?"?\w+"?)+$`);
const IN_PLAIN_HEADER = byteSet('",\t|; ', NAME);
/** No row has this for its first cell, so it marks the header of the next query's result. */
const OPENS_WITH_ID = ['id,', 'id\t', 'id|', 'id;', '"id"'];

const HEADER_READERS = { table: readHeader, alignedTable: readAlignedHeader };
type TableKind = keyof typeof HEADER_READERS;

/** In CSV, TSV and drawn tables, a heading that matches a detector's labels labels its whole column. */
export function tableDetector(detectors: readonly Detector[]): () => StatefulDetector {
  const labels = once(() => indexLabels(detectors));
  return () => new Table(labels, 'opening');
}

/** Finds tables further into an input, by the rule under their header or by a heading that names a credential or an email. */
export function laterTableHandlers(labels: () => LabelIndex): HitHandler[] {
  function handler(
    trigger: string,
    headerOf: (bytes: Buffer, line: Span) => number | undefined,
    kind: TableKind = 'table',
  ): HitHandler {
    return {
      trigger,
      follow(scan: ScanState, at: number): void {
        const { bytes, offset, memory } = scan;
        if (offset + at <= memory.blockEnds[kind] || scan.file.is('sourceCode')) return;
        const line = lineAround(bytes, at - 2, LOOKBACK / 2);
        memory.blockEnds[kind] = offset + line.end;
        const start = headerOf(bytes, line);
        if (start !== undefined && (offset + start === 0 || bytes[start - 1] === LINE_FEED)) {
          scan.start(new Table(labels, 'later', kind), start);
        }
      },
    };
  }
  return [
    handler(RULE, (bytes, { start }) => (start > 1 ? lineAround(bytes, start - 2, LOOKBACK / 2 - 4).start : undefined)),
    ...LABELLED_HEADINGS.map((trigger) => handler(trigger, startOfPlainHeader)),
    handler(ALIGNED_HEADING, (_bytes, { start }) => start, 'alignedTable'),
  ];
}

function startOfPlainHeader(bytes: Buffer, { start, end }: Span): number | undefined {
  const mayBePlain = isAt(bytes, start, OPENS_HEADER) && skip(bytes, start, IN_PLAIN_HEADER, end - start) === end;
  return mayBePlain && PLAIN_HEADER.test(bytes.toString('latin1', start, end)) ? start : undefined;
}

class Table implements StatefulDetector {
  readonly readsOpening = true;
  private header: Header | undefined;
  private readonly person = new PersonRecord();
  private strayLines = 0;
  private lineEnd: number | undefined;
  /** Where the next line starts in the whole input. */
  private next = 0;
  /** How many cells were filled in the last line that was turned down as a header. */
  private filledAbove = 0;

  constructor(
    private readonly labels: () => LabelIndex,
    private readonly place: keyof typeof LONGEST_GAP,
    private readonly kind: TableKind = 'table',
  ) {}

  expectsValueIn(): boolean {
    return this.header !== undefined && this.strayLines < LONGEST_GAP[this.place];
  }

  follow(window: ScanWindow, from: number, to: number): boolean {
    if (window.file.is('sourceCode')) return false;
    const { bytes, offset, memory } = window;
    const longestGap = LONGEST_GAP[this.place];
    // Text from a document is tab-separated, and has a blank line before each of its tables.
    const mayResume = this.place === 'opening' && window.file.is('tabSeparated');
    for (let start = Math.max(from, this.next - offset); start < to; ) {
      if (this.strayLines >= longestGap) {
        if (!mayResume) return false;
        const blank = bytes.indexOf('\n\n', Math.max(0, start - 2));
        if (blank < 0 || blank + 2 > to) return true;
        [this.header, this.strayLines, this.filledAbove] = [undefined, 0, 0];
        start = blank + 2;
        continue;
      }
      this.lineEnd ??= lineEndOf(bytes, start);
      const found = bytes.indexOf(this.lineEnd, start);
      // The last line cannot be a header, as no row follows it.
      if (found < 0 && window.final && !this.header) return false;
      const line = { start, end: found < 0 ? bytes.length : found };
      this.strayLines = this.takeLine(window, line) ? 0 : this.strayLines + 1;
      start = line.end + 1;
      this.next = offset + start;
      memory.blockEnds[this.kind] = Math.max(memory.blockEnds[this.kind], this.next);
      if (this.header || mayResume) memory.hasStructure = true;
      if (this.place === 'later' && !this.header) return false;
    }
    return mayResume || this.strayLines < longestGap;
  }

  /** Another table may begin after a gap, at a line that is no row, or at an `id` heading. */
  private takeLine(window: ScanWindow, line: Span): boolean {
    const { bytes } = window;
    if (this.header?.rows.isOpen) return this.takeRow(window, line);
    const isHeaderLikelier = !this.header || this.strayLines > 0 || whichAt(bytes, line.start, OPENS_WITH_ID) >= 0;
    return isHeaderLikelier
      ? this.takeHeader(bytes, line) || this.takeRow(window, line)
      : this.takeRow(window, line) || this.takeHeader(bytes, line);
  }

  private takeHeader(bytes: Buffer, line: Span): boolean {
    const header = HEADER_READERS[this.kind](bytes, line, this.labels);
    const detectors = header?.columns.flat() ?? [];
    // In a table of translations or of settings, `Password` is a cell of some later row.
    const isLaterRow =
      header?.filled === this.filledAbove &&
      !header.hasLogin &&
      detectors.every(({ category }) => category === 'secret');
    this.filledAbove = header?.filled ?? this.filledAbove;
    if (!header || (!header.people && (detectors.length === 0 || isLaterRow))) return false;
    this.header = header;
    return true;
  }

  private takeRow(window: ScanWindow, line: Span): boolean {
    const { header } = this;
    if (!header || line.end - line.start < 2) return false;
    const { rows } = header;
    const cells: [column: number, start: number, end: number][] = [];
    rows.read(window.bytes, line, (column, start, end) => {
      if (header.columns[column]?.length || header.people?.[column]) cells.push([column, start, end]);
    });

    // Spreadsheets leave off empty cells at the end of a row, and a line of prose has one cell.
    const fewest = this.place === 'later' ? header.columns.length - 1 : 1;
    const isRow = rows.isOpen || (header.columns.length > 1 ? rows.column >= fewest : hasDigit(window.bytes, line));
    for (const [column, start, end] of isRow ? cells : []) {
      const isNameFirst = column === 0 && header.people?.[0]?.detector?.id === 'person-name';
      const cell = trimCell(window.bytes, isNameFirst ? withoutNumber(window.bytes, { start, end }).start : start, end);
      examineCell(window, header.columns[column], cell);
      // A line of prose under a table has fewer cells.
      if (rows.isOpen || 2 * rows.column >= header.columns.length - 1)
        this.person.add(window, header.people?.[column], cell);
    }
    if (header.people) this.person.finish(window);
    return isRow;
  }
}

/** Spreadsheets can still save with a carriage return alone. */
function lineEndOf(bytes: Buffer, from: number): number {
  const opening = bytes.subarray(from, from + LOOKAHEAD);
  return !opening.includes(LINE_FEED) && opening.includes(CARRIAGE_RETURN) ? CARRIAGE_RETURN : LINE_FEED;
}

function hasDigit(bytes: Buffer, { start, end }: Span): boolean {
  return bytes.subarray(start, end).some(isDigit);
}

import type { Span } from '../finding.ts';
import { type LabelledColumns, labelColumns } from '../people/fields.ts';
import { allBut, byteSet, isAt, LETTER, skip, skipBlanks, VISIBLE } from '../text/byte-sets.ts';
import { AlignedRowReader, alignedCells } from './aligned-row.ts';
import { keyOf, type LabelIndex, withoutSecrets } from './columns.ts';
import { DRAWN_LINE, DRAWN_LINES, RowReader } from './table-row.ts';

export interface Header extends LabelledColumns {
  readonly rows: RowReader | AlignedRowReader;
  /** A heading such as `user` shows that the rows are accounts. */
  readonly hasLogin?: boolean;
  /** How many columns have a heading. */
  readonly filled: number;
}

const DELIMITERS = [...`\t|;,${DRAWN_LINES}`];
const COMMA = 0x2c;
const LONGEST_HEADER = 16 * 1024;

const CODE =
  /^\s*(?:-- |(?:import|from|use|def|let|var|const|return|select|func|function|class) \S)|\w\([\w"'.]*,|\w\(\)|[ :]= |^(?:\t| {2})+[\w"'][\w"' ]*, |, .*,\s*$/i;
const OPENS_CODE = byteSet('/{})]<@');
const OPENS_COMMENT = byteSet('#*');
const ENDS_CODE = byteSet('{}([');
const IN_LABEL = byteSet(' _-"\r', LETTER)
  .fill(1, 0x80)
  .fill(0, DRAWN_LINE, DRAWN_LINE + 1);
const IS_DELIMITER = byteSet('\t|;,\xe2');
const IN_HEADER = allBut('{}', byteSet(' \t\r', VISIBLE));
const BEFORE_DELIMITER = allBut('\t|;,\xe2', IN_HEADER);
/** Marks a row of data, which may well say `mobile` or `card`, beside a long number or an address. */
const VALUE = /@|\d{3}\D?\d\d\D?\d{4}/;
/**
 * Marks a line of config or a list item. Any text can be a password, so a password column needs a header beyond doubt.
 */
const MARKUP = /[=\\<`]|:\s*[^\s"',;|]|:\s+["']|\[["']|^\s*[-*] /;
const LOGIN = /^[^A-Za-z]*(?:user(?:[_ ]?name)?|login|id|account|host)[\s"]*$/i;
const LONGEST_LONE_LABEL = 48;

/** Reads a line as a table's header, if it looks like one. */
export function readHeader(bytes: Buffer, line: Span, labels: () => LabelIndex): Header | undefined {
  if (line.end - line.start > LONGEST_HEADER || !mayBeHeader(bytes, line)) return undefined;
  const text = bytes.toString('utf8', line.start, line.end);
  const delimiters = DELIMITERS.filter((delimiter) => text.includes(delimiter));
  if (delimiters.length === 0) {
    const detectors = labels()
      .detectors.get(keyOf(text))
      ?.filter(({ inRecords }) => !inRecords);
    if (!detectors?.length) return undefined;
    return {
      rows: new RowReader(COMMA),
      columns: [withoutSecrets(detectors)],
      filled: 1,
    };
  }
  if (CODE.test(text)) return undefined;

  const [best] = delimiters
    .map((delimiter) => Math.min(delimiter.charCodeAt(0), DRAWN_LINE))
    .map((delimiter) => ({ delimiter, cells: cellsOf(bytes, line, delimiter) }))
    .sort((a, b) => b.cells.length - a.cells.length);
  if (!best || best.cells.some((cell) => VALUE.test(cell))) return undefined;
  const filled = best.cells.filter((cell) => cell.trim()).length;
  // One word and a comma is an item of a list.
  if (filled < 2) return undefined;
  const rows = new RowReader(best.delimiter);
  const { columns, people } = labelColumns(best.cells, labels());
  if (!people && columns.every(({ length }) => length === 0)) return { rows, columns, filled };
  const hasLogin = best.cells.some((cell) => LOGIN.test(cell));
  return { rows, columns: MARKUP.test(text) ? columns.map(withoutSecrets) : columns, filled, hasLogin, people };
}

/** Up to three words, all in one style. Code and help texts line words up too, but mix their styles. */
const HEADING_STYLES = [/^[A-Z][A-Z\d_-]*(?: [A-Z]+){0,2}$/, /^[a-z]\w*$/, /^[A-Z][\w-]*(?: \w+){0,2}$/];

/** Reads a line as the header of a table that only spaces align. */
export function readAlignedHeader(bytes: Buffer, line: Span, labels: () => LabelIndex): Header | undefined {
  const cells = alignedCells(bytes, line);
  const headings = cells.map(({ start, end }) => bytes.toString('latin1', start, end));
  if (cells.length < 2 || !HEADING_STYLES.some((style) => headings.every((heading) => style.test(heading))))
    return undefined;
  // Under `SECRET`, kubectl prints names, so there a cell must be as random as a token.
  const { columns, people } = labelColumns(
    headings.map((heading) => heading.replace(/^secret$/i, 'token')),
    labels(),
  );
  // A list of fields or commands has its `password` in the first column.
  return { rows: new AlignedRowReader(cells), columns: columns.with(0, []), filled: cells.length, people };
}

/** Every input's first lines come here, so most are turned down by their bytes before any text is made of them. */
function mayBeHeader(bytes: Buffer, { start, end }: Span): boolean {
  const first = skipBlanks(bytes, start);
  const last = bytes[end - 1] === 0x0d ? end - 2 : end - 1;
  const isComment = isAt(bytes, first, OPENS_COMMENT) && bytes[first + 1] === 0x20;
  if (first >= last || isComment || isAt(bytes, first, OPENS_CODE) || isAt(bytes, last, ENDS_CODE)) return false;

  const signAt = skip(bytes, first, IN_LABEL, end - first);
  if (signAt === end) return end - first <= LONGEST_LONE_LABEL;
  // A delimiter that only ends the line parts no headings.
  const delimiterAt = skip(bytes, signAt, BEFORE_DELIMITER, end - signAt);
  if (delimiterAt >= last || !isAt(bytes, delimiterAt, IS_DELIMITER)) return false;
  return skip(bytes, delimiterAt, IN_HEADER, end - delimiterAt) === end;
}

function cellsOf(bytes: Buffer, line: Span, delimiter: number): string[] {
  const cells: string[] = [];
  new RowReader(delimiter).read(bytes, line, (_column, start, end) => cells.push(bytes.toString('utf8', start, end)));
  return cells;
}

/** Where something stands across a page. */
interface Extent {
  left: number;
  right: number;
}

export interface Cell extends Extent {
  text: string;
}

/** A table goes on past this many lines with one cell, as where a long cell wraps. */
const STRAY_LINES = 2;
/** The fewest rows of a table. Fewer are more likely a form, whose labels must stay next to their values. */
const LEAST_ROWS = 3;
/** How many characters a space may be from a column's edge, for a cell to be parted there. */
const SLACK = 3;

/**
 * Puts the cells of a PDF's tables into their columns. A PDF draws nothing for an empty cell, and hardly parts a number
 * from text in the next column, and either would put a row's values under the wrong headings.
 */
export class Columns {
  /** The columns of the last table, which may go on in the next page. */
  private last: readonly Extent[] = [];

  /** The text of each of a page's lines, with tabs between its columns. */
  align(lines: readonly (readonly Cell[])[]): string[] {
    const texts = lines.map((cells) => cells.map(({ text }) => text).join('\t'));
    for (const table of tablesIn(lines)) {
      const rows = table.map((line) => lines[line] as Cell[]);
      const own = columnsOf(rows);
      const goesOn =
        !isHeading(rows[0] as Cell[]) &&
        own.length <= this.last.length &&
        own.every((one) => overlapsOne(one, this.last));
      if (!goesOn && rows.length < LEAST_ROWS) continue;
      if (!goesOn) this.last = own;
      for (const [at, line] of table.entries())
        texts[line] = placed(rows[at] as Cell[], this.last) ?? (texts[line] as string);
    }
    return texts;
  }
}

const isHeading = (cells: readonly Cell[]): boolean => !cells.some(({ text }) => /\d/.test(text));

/** The numbers of each table's lines. No row has more cells than its table's first, and a title comes before headings. */
function tablesIn(lines: readonly (readonly Cell[])[]): number[][] {
  const tables: number[][] = [];
  for (const [line, cells] of lines.entries()) {
    if (cells.length < 2) continue;
    const table = tables.at(-1);
    const strays = line - 1 - (table?.at(-1) ?? -Infinity);
    const fits = table && cells.length <= (lines[table[0] as number] as Cell[]).length;
    if (fits && strays <= (isHeading(cells) ? 0 : STRAY_LINES)) table.push(line);
    else tables.push([line]);
  }
  return tables;
}

/** The full rows show where the columns are. */
function columnsOf(rows: readonly (readonly Cell[])[]): Extent[] {
  const width = rows[0]?.length ?? 0;
  const columns = Array.from({ length: width }, () => ({ left: Infinity, right: -Infinity }));
  for (const row of rows.filter(({ length }) => length === width)) {
    for (const [at, { left, right }] of row.entries()) {
      const column = columns[at] as Extent;
      [column.left, column.right] = [Math.min(column.left, left), Math.max(column.right, right)];
    }
  }
  return columns;
}

const overlap = (one: Extent, other: Extent): number =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left);
const overlapsOne = (extent: Extent, columns: readonly Extent[]): boolean =>
  columns.some((column) => overlap(extent, column) > 0);

/** A row's text with each cell in its column. Undefined if it is full, does not fit, or has a form's labels. */
function placed(row: readonly Cell[], columns: readonly Extent[]): string | undefined {
  if (row.length >= columns.length || row.some(({ text }) => text.endsWith(':'))) return undefined;
  const texts: string[] = [];
  const waiting = row.toReversed();
  for (let cell = waiting.pop(); cell; cell = waiting.pop()) {
    const { left, right } = cell;
    const crossed = columns.find((column, at) => at > texts.length && column.left > left && column.left < right);
    const [first = cell, rest] = (crossed && parted(cell, crossed.left)) ?? [];
    if (rest) waiting.push(rest);
    texts[Math.max(texts.length, columnOf(first, columns))] = first.text;
  }
  return texts.length <= columns.length ? texts.join('\t') : undefined;
}

/** The column that a cell overlaps most. A number may stand to the right of all its heading. */
function columnOf(cell: Cell, columns: readonly Extent[]): number {
  const overlaps = columns.map((column) => overlap(cell, column));
  const most = Math.max(...overlaps);
  return most > 0 ? overlaps.indexOf(most) : columns.findLastIndex(({ left }) => left <= cell.left);
}

/** Parts a cell at the space nearest to `edge`, if a number ends there. A long number's groups stay together. */
function parted({ text, left, right }: Cell, edge: number): [Cell, Cell] | undefined {
  const guess = Math.round((text.length * (edge - left)) / (right - left)) - 1;
  const [at] = [text.lastIndexOf(' ', guess), text.indexOf(' ', guess)]
    .filter((space) => space > 0 && Math.abs(space - guess) <= SLACK)
    .sort((a, b) => Math.abs(a - guess) - Math.abs(b - guess));
  if (at === undefined) return undefined;
  const [before, after] = [text.slice(0, at), text.slice(at + 1)];
  if (!/\d$/.test(before) || (/(?:^|[ +])\d{1,4}$/.test(before) && /^\d/.test(after))) return undefined;
  return [
    { text: before, left, right: edge },
    { text: after, left: edge, right },
  ];
}

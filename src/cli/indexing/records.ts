import { complain } from '../../base/terminal.ts';
import { RecordsBuilder } from '../../engine/company/records-builder.ts';
import { badInput, checkOutput, checkSize, counted, Progress, writeIndex } from './output.ts';
import { type RowSink, readTables } from './tables.ts';

interface Options {
  readonly output: string;
  readonly unique?: readonly string[];
  readonly columns?: readonly string[];
}

/** The headings are looked for in this many rows, as a title may stand above them. */
const OPENING_ROWS = 20;
/** No heading has an email address or a long number in it. */
const DATA = /\w@\w|\d{5}|\d{3}\W\d{2}/;

const keyOf = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const filled = (cells: readonly string[]): number => cells.filter((cell) => cell.trim()).length;
const namesIn = (lists: readonly string[] = []): string[] => lists.flatMap((list) => list.split(',')).filter(keyOf);

export async function indexRecords(files: readonly string[], options: Options): Promise<void> {
  checkOutput(options.output);
  const builder = new RecordsBuilder();
  const columns = new Columns(namesIn(options.unique), namesIn(options.columns));
  const empty: string[] = [];
  {
    using progress = new Progress();
    const addRow = (cells: readonly string[], isUnique: readonly boolean[]): void => {
      builder.addRow(cells, isUnique);
      if (builder.rows % 1000 !== 0) return;
      checkSize(builder.cells);
      progress.show(`Indexing: ${counted(builder.rows, 'row')}`);
    };
    for (const file of files) {
      const before = builder.cells;
      await readTables(file, () => tableSink(columns, addRow));
      if (builder.cells === before) empty.push(file);
    }
  }
  columns.check();
  if (empty.length > 0) {
    throw badInput(
      `found no cell to index in ${empty[0]}${options.columns ? '. Check its headings against --columns' : ''}`,
    );
  }
  if (builder.rounded > 0) {
    const cells = counted(builder.rounded, 'number');
    complain(`left out ${cells} rounded like 4.53915E+15. Format the column as text and save it again`);
  }
  if (builder.tooShort > 0) {
    complain(`left out ${counted(builder.tooShort, 'cell')} with under 3 letters or 5 digits`);
  }
  writeIndex(options.output, builder.build(), `${counted(builder.rows, 'row')} (${counted(builder.cells, 'cell')})`);
}

/** The columns that the command line names, and whether the tables have them. */
class Columns {
  private readonly seen = new Set<string>();
  private widest = 0;

  constructor(
    private readonly unique: readonly string[],
    private readonly chosen: readonly string[],
  ) {}

  isNamed(heading: string): boolean {
    return isAmong([...this.unique, ...this.chosen], heading);
  }

  /** What to do with each column of a table. */
  plan(headings: readonly string[], width: number): { isUnique: boolean[]; isKept: boolean[] | undefined } {
    for (const heading of headings) this.seen.add(heading.trim());
    this.widest = Math.max(this.widest, width);
    return {
      isUnique: headings.map((heading) => isAmong(this.unique, heading)),
      isKept: this.chosen.length > 0 ? headings.map((heading) => this.isNamed(heading)) : undefined,
    };
  }

  check(): void {
    const missing = [...this.unique, ...this.chosen].find((name) => !isAmong([...this.seen], name));
    if (missing) {
      const headings = [...this.seen].filter(Boolean).join(', ') || 'none';
      throw badInput(`no column has the heading ${missing.trim()}. Headings found: ${headings}`);
    }
    if (this.unique.length === 0 && (this.widest === 1 || this.chosen.length === 1)) {
      throw badInput('one column alone can never match, unless --unique names its heading');
    }
  }
}

function isAmong(names: readonly string[], heading: string): boolean {
  return names.some((name) => keyOf(name) === keyOf(heading));
}

/** Finds a table's headings among its first rows, and passes on the rows below them. */
function tableSink(columns: Columns, addRow: (cells: string[], isUnique: boolean[]) => void): RowSink {
  const opening: string[][] = [];
  let plan: ReturnType<Columns['plan']> | undefined;

  function add(cells: string[]): void {
    const isKept = plan?.isKept;
    const kept = isKept ? cells.map((cell, column) => (isKept[column] ? cell : '')) : cells;
    if (!kept.some((cell) => cell.trim())) return;
    if (plan) addRow(kept, plan.isUnique);
    else if (opening.push(cells) === OPENING_ROWS) end();
  }

  function end(): void {
    if (plan) return;
    const width = Math.max(0, ...opening.map(filled));
    const isWide = (cells: string[]): boolean => filled(cells) > width / 2;
    const firstData = opening.findIndex((cells) => isWide(cells) && cells.some((cell) => DATA.test(cell)));
    const named = opening.findIndex((cells) => isWide(cells) && cells.some((cell) => columns.isNamed(cell)));
    const guessed = opening.findIndex(isWide);
    const header = named >= 0 ? named : guessed === firstData ? -1 : guessed;
    plan = columns.plan(opening[header] ?? [], width);
    for (const cells of opening.slice(header + 1)) add(cells);
  }

  return { add, end };
}

import type { Span } from '../finding.ts';
import { type LabelledColumns, labelColumns } from '../people/fields.ts';
import { PersonRecord } from '../people/record.ts';
import type { HitHandler, ScanState } from '../search/hit-handler.ts';
import { LOOKAHEAD } from '../search/scan-window.ts';
import { type BlockReader, byLine, openBlock } from './block.ts';
import { examineCell, type LabelIndex } from './columns.ts';
import { ValuesReader } from './sql-values.ts';

/** A list of this many bytes names a few hundred columns. */
const LONGEST_COLUMN_LIST = 4096;
const USUAL_COLUMN_LIST = 256;
const TABLES_KEPT = 1024;

const TABLE = String.raw`^([\w."\x60[\]]+)\s*`;
const COPY = new RegExp(String.raw`${TABLE}\(([^()]*)\) FROM stdin;\r?\n`, 'i');
const INSERT = new RegExp(String.raw`${TABLE}(?:\(([^()]*)\)[\s\d]*)?(?:OVERRIDING \w+ VALUE\s*)?VALUES`, 'i');
const UNFINISHED_HEADER = new RegExp(String.raw`${TABLE}(?:\([^()]*(?:\)[\s\d]*)?)?$`);
const UNFINISHED_LIST = new RegExp(String.raw`${TABLE}\([^()]*`);
const CREATE = new RegExp(String.raw`${TABLE}\(`);
const CONSTRAINT =
  /^(?:PRIMARY|FOREIGN|UNIQUE|CONSTRAINT|CHECK|KEY|INDEX|FULLTEXT|SPATIAL)\b(?! (?:text|\w*char|uuid))/i;
/** In `api_keys` or `authtoken_token`, a column called `key` holds the token itself. */
const HOLDS_TOKENS = /token|api_?key|session/i;

/** In SQL, a column's name labels its values: in `COPY`, and in `INSERT` with a list of columns or an earlier `CREATE`. */
export function sqlHandlers(labels: () => LabelIndex): HitHandler[] {
  // A dump may repeat one statement for every row.
  let last:
    | { readonly list: string; readonly table: string; readonly columns: LabelledColumns | undefined }
    | undefined;

  function columnsOf(table: string, list: string): LabelledColumns | undefined {
    if (last?.list !== list || last.table !== table) {
      const headings = namesIn(list).map((name) =>
        /^(?:key|sid)$/.test(name) && HOLDS_TOKENS.test(table) ? 'token' : name,
      );
      const { columns, people } = labelColumns(headings, labels());
      const hasLabels = people || columns.some(({ length }) => length > 0);
      last = { list, table, columns: hasLabels ? { columns, people } : undefined };
    }
    return last.columns;
  }

  const isLabelled = (table: string, list: string): boolean => columnsOf(table, list) !== undefined;

  function readCopy(scan: ScanState, at: number): void {
    const start = scan.bytes.lastIndexOf('COPY ', at) + 'COPY '.length;
    const [header = '', table = '', list] =
      matchHeader(scan, COPY, start, textAt(scan, start, LONGEST_COLUMN_LIST)) ?? [];
    const columns = list && columnsOf(table, list);
    if (columns) openBlock(scan, 'sql', start + header.length, () => copyReader(columns));
  }

  function readInsert(scan: ScanState, at: number): void {
    let text = textAt(scan, at, USUAL_COLUMN_LIST);
    if (text.includes('(') && !/\)[\s\d]*values|^\S+ values/i.test(text)) text = textAt(scan, at, LONGEST_COLUMN_LIST);
    const [header, table = '', given] = matchHeader(scan, INSERT, at, text) ?? [];
    if (!header) return;
    const list = given ?? scan.memory.sqlTables?.get(bareName(table));
    const columns = list && columnsOf(table, list);
    if (columns) openBlock(scan, 'sql', at + header.length, () => new ValuesReader(columns, table.includes('`')));
  }

  return [
    { trigger: 'COPY [\\w."]{1,128} \\(', follow: readCopy },
    { trigger: '(?i:insert (?:ignore |or [a-z]{6,7} )?into )|REPLACE INTO ', follow: readInsert },
    { trigger: 'CREATE TABLE |create table ', follow: (scan, at) => rememberTable(scan, at, isLabelled) },
  ];
}

/** Matches a statement up to its rows in the text at `at`. A list of columns may go on in lines that have not come. */
function matchHeader(scan: ScanState, pattern: RegExp, at: number, text: string): RegExpExecArray | null {
  const match = pattern.exec(text);
  scan.memory.noteReadOn((match ?? UNFINISHED_LIST.exec(text))?.[0].length ?? 0);
  const isCutShort = !match && at + text.length === scan.bytes.length && UNFINISHED_HEADER.test(text);
  if (isCutShort) scan.awaitMore(scan.bytes.length);
  return match;
}

function textAt({ bytes }: ScanState, at: number, reach: number): string {
  return bytes.toString('latin1', at, at + reach);
}

function bareName(table: string): string {
  return (/(\w+)\W*$/.exec(table.slice(-128))?.[1] ?? '').toLowerCase();
}

/** The names in a list of columns or of their definitions. */
function namesIn(list: string): string[] {
  return list
    .replace(/'[^']*'|--.*/g, '')
    .replace(/\([^()]*\)/g, '')
    .split(',')
    .map((item) => item.replace(/^[^A-Za-z_"`[]+/, ''))
    .filter((item) => !CONSTRAINT.test(item) || !item.includes(' '))
    .map((item) => /^["`[]([^"`\]]+)|^\w+/.exec(item))
    .map((name) => name?.[1] ?? name?.[0] ?? '');
}

/** mysqldump and sqlite3 name the columns only once, where they create the table. */
function rememberTable(scan: ScanState, from: number, isLabelled: (table: string, list: string) => boolean): void {
  const at = from + (/^if not exists /i.exec(textAt(scan, from, 16))?.[0].length ?? 0);
  const [header, table = ''] = CREATE.exec(textAt(scan, at, 256)) ?? [];
  if (!header) return;
  openBlock(scan, 'sql', at + header.length, () => {
    let [list, depth] = ['', 1];
    const reader = {
      isClosed: false,
      read({ bytes, memory }: ScanState, start: number, to: number): number {
        let end = start;
        const limit = Math.min(to, start + LOOKAHEAD - list.length);
        for (; end < limit && depth > 0; end++) depth += Number(bytes[end] === 0x28) - Number(bytes[end] === 0x29);
        list += bytes.toString('latin1', start, end);
        reader.isClosed = depth === 0 || list.length >= LOOKAHEAD;
        if (depth > 0) return end;
        // Keeping a table stops a large file from being shared among the cores, so only one that can matter is kept.
        memory.sqlTables?.delete(bareName(table));
        if (!isLabelled(table, list)) return end;
        memory.sqlTables ??= new Map();
        if (memory.sqlTables.size < TABLES_KEPT) memory.sqlTables.set(bareName(table), list);
        return end;
      },
    };
    return reader;
  });
}

const TAB = 0x09;

/** Reads rows until one has another number of cells, as the closing `\.` has. */
function copyReader({ columns, people }: LabelledColumns): BlockReader {
  const person = new PersonRecord();
  return byLine((scan: ScanState, line: Span): boolean => {
    const edges = [line.start - 1];
    for (let at = line.start; at < line.end; at++) if (scan.bytes[at] === TAB) edges.push(at);
    // `cat -n` adds a cell in front.
    const first = edges.push(line.end) - 1 - columns.length;
    if (first < 0 || first > 1 || scan.bytes.toString('latin1', line.start, line.start + 2) === '\\.') return false;
    columns.forEach((detectors, column) => {
      const cell = { start: (edges[first + column] as number) + 1, end: edges[first + column + 1] as number };
      examineCell(scan, detectors, cell);
      person.add(scan, people?.[column], cell);
    });
    if (people) person.finish(scan);
    return true;
  });
}

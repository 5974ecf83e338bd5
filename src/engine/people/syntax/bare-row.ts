import { once } from '../../../base/lazy.ts';
import type { Span } from '../../finding.ts';
import { LOOKBACK } from '../../search/scan-window.ts';
import { withoutPrefixes } from '../../structure/line-prefix.ts';
import { byteSet, hasAt, NAME, restOfLine, skipBack, textBefore } from '../../text/byte-sets.ts';
import { json } from './objects.ts';
import type { RecordSyntax } from './record-syntax.ts';

/** A row of a database opens with its id. A log of commits, which also has names and emails, opens with a hash. */
const ID = String.raw`(?:\d{1,6}|["']?[\da-f]{8}-[\da-f-]{27}["']?)`;
const IN_PIPED_ROW = new RegExp(String.raw`^${ID}\|`);
const IN_TUPLE = new RegExp(String.raw`[([]${ID},[^()[\]\n]*$`);
const IN_EMAIL = byteSet('@+', NAME);
const OPENS_CELL = ['|', "', '", '", "', '","'];
const PIPED_CELL = /([^|]+)/dg;
const TUPLE_CELL = /'((?:[^'\\]|\\.)*)'|"([^"]*)"|[)\]]/dg;

/** Unicode's classes take a millisecond to load, so these patterns wait until a row is read. */
const WORD = String.raw`\p{Lu}[\p{Ll}'’-][\p{L}'’-]*`;
/** The key that a cell would have, going by its shape. */
const shapes = once((): readonly (readonly [string, RegExp])[] => [
  ['email', /^[^\s@]+@[^\s@]+$/],
  ['street', new RegExp(String.raw`^(?:\d+\w?,? ${WORD} \p{L}|(?:${WORD} ){1,3}\d{1,3}\w?(?:,|$))`, 'u')],
]);
const personsName = once(() => new RegExp(String.raw`^${WORD}(?: (?:\p{Ll}{2,3} )?${WORD}){0,2}$`, 'u'));

/** Where the row starts that an email lies in, if it is one that sqlite3 or a database driver prints with no header. */
export function startOfBareRow(bytes: Buffer, at: number): number | undefined {
  const emailStart = skipBack(bytes, at, IN_EMAIL, 64);
  if (!OPENS_CELL.some((opening) => hasAt(bytes, emailStart - opening.length, opening))) return undefined;
  const before = textBefore(bytes, at, LOOKBACK / 2);
  const line = before.slice(before.lastIndexOf('\n') + 1);
  const row = [line, withoutPrefixes(line)].find((text) => IN_PIPED_ROW.test(text)) ?? IN_TUPLE.exec(line)?.[0];
  return row === undefined ? undefined : at - row.length;
}

/** Rows of SQL, which has a reader of its own, follow `VALUES`, run over several lines, or end theirs with a sign. */
function isInStatement(before: string, after: string, own: string): boolean {
  return own.startsWith('(') && (!own.endsWith(')') || /^(?:;|, *\r?\n)/.test(after) || /\bvalues\b/i.test(before));
}

/** A row without keys. The name is what stands before the email: two or three capitalised words, in one cell or two. */
export const bareRow: RecordSyntax = {
  placeOf: (before, after, own) => ({
    isData: json.placeOf(before, after, own).isData && !isInStatement(before, after, own),
    isListed: true,
    isFollowed: /^,\s*[([]/.test(after),
  }),
  read({ bytes }, { start }, visit) {
    const line = restOfLine(bytes, start, LOOKBACK);
    let end = start + line.length;
    const names: { cell: Span; words: number }[] = [];
    let hasEmail = false;
    for (const match of line.matchAll(/^[([]/.test(line) ? TUPLE_CELL : PIPED_CELL)) {
      const [from, to] = match.indices?.[1] ?? match.indices?.[2] ?? [];
      if (from === undefined || to === undefined) {
        end = start + match.index + 1;
        break;
      }
      const cell = { start: start + from, end: start + to };
      const text = bytes.toString('utf8', cell.start, cell.end);
      const key = shapes().find(([, shape]) => shape.test(text))?.[0];
      if (key) visit([key], cell);
      else if (!hasEmail && personsName().test(text)) names.push({ cell, words: text.split(' ').length });
      hasEmail ||= key === 'email';
    }
    const isName = names.length <= 2 && names.reduce((sum, { words }) => sum + words, 0) >= 2;
    for (const { cell } of isName ? names : []) visit(['full name'], cell);
    return { end, isClosed: true };
  },
};

import { JsonReader } from '../../structure/json-reader.ts';
import { CREDIT_KEY, GAP, type RecordPlace, type RecordSyntax } from './record-syntax.ts';

const IN_LIST = new RegExp(String.raw`(?:\[|\},?)${GAP}*\{`);
const LIST_GOES_ON = new RegExp(String.raw`^(?:${GAP}|,)*([{\]])`);
/** What opens a literal in source code, and a list of a project's people. */
const NOT_DATA = new RegExp(String.raw`(?:[=(]|\breturn|\b${CREDIT_KEY}["']?:) ?[[{]`);
const CLOSED_BRACKETS = /\{[^[\]{}]*\}|\[[^[\]{}]*\]/g;

function placeOf(before: string, after: string): RecordPlace {
  const next = LIST_GOES_ON.exec(after)?.[1];
  // The query above its result, as in `find({})`, is no literal around it.
  const stillOpen = before.replace(CLOSED_BRACKETS, '.').replace(CLOSED_BRACKETS, '.');
  return { isData: !NOT_DATA.test(stillOpen), isListed: !!next || IN_LIST.test(before), isFollowed: next === '{' };
}

export const json: RecordSyntax = {
  placeOf,
  read(scan, within, visit) {
    const reader = new JsonReader({ key: () => true, string: (_scan, path, value) => visit(path, value) });
    return { end: reader.read(scan, within.start, within.end), isClosed: reader.isClosed };
  },
};

/** A string or a word, with the colon that makes it a key, or a bracket. */
const TOKEN = /(?:(["'])((?:(?!\1)[^\\\n]|\\.)*)\1|(\w+))(: )?|[[\]{}]/g;

/** A comma after the last field marks source code: formatters add one, and printers of data do not. */
const TRAILING_COMMA = new RegExp(String.raw`,${GAP}*\}$`);

/** Objects as Python, Node.js and the MongoDB shell print them, with single quotes or bare keys. */
export const printedObject: RecordSyntax = {
  placeOf(before, after, own) {
    const place = placeOf(before, after);
    return { ...place, isData: place.isData && !TRAILING_COMMA.test(own) };
  },
  read({ bytes }, { start, end }, visit) {
    const path: (string | undefined)[] = [''];
    for (const match of bytes.toString('latin1', start, end).matchAll(TOKEN)) {
      const [token, , text, word, colon] = match;
      const [from, to] = [start + match.index, start + match.index + token.length];
      if (colon) path[path.length - 1] = text ?? word;
      else if (token === '{' || token === '[') path.push(undefined);
      else if (token === '}' || token === ']') path.pop();
      else if (text && !visit(path, { start: from + 1, end: to - 1 })) return { end: to, isClosed: true };
      if (path.length === 0) return { end: to, isClosed: true };
    }
    return { end, isClosed: false };
  },
};

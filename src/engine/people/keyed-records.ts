import { LRUCache } from 'lru-cache';
import { once } from '../../base/lazy.ts';
import type { Span } from '../finding.ts';
import type { HitHandler, ScanState } from '../search/hit-handler.ts';
import { LOOKBACK } from '../search/scan-window.ts';
import { byLine, openBlock } from '../structure/block.ts';
import type { LabelIndex } from '../structure/columns.ts';
import { textBefore } from '../text/byte-sets.ts';
import { LINE_FEED } from '../text/lines.ts';
import { type Field, fieldOf } from './fields.ts';
import { PersonRecord } from './record.ts';
import { RECORD_OPENINGS, type SyntaxLookup } from './syntax/openings.ts';

type FieldLookup = (key: string) => Field | undefined;

const LONGEST_RECORD = 4096;
/** Nested records are read again for each one around them, so the depth bounds the time. */
const DEEPEST = 5;
const KEYS_KEPT = 1024;

/** Keys whose nested object or list is still about the same person. */
const DETAILS = /address|contact(?!s)|phone|mail|^(?:name|location|profile|personal|dob|billing|shipping)$/i;

/** Finds people in records that name each field: objects, YAML, XML, and the expanded rows of psql and mysql. Also in rows with no header. */
export function keyedRecordHandlers(labels: () => LabelIndex): HitHandler[] {
  const known = once(() => new LRUCache<string, { field: Field | undefined }>({ max: KEYS_KEPT }));
  function lookUp(key: string): Field | undefined {
    const entry = known().get(key);
    if (entry) return entry.field;
    const field = fieldOf(Buffer.from(key, 'latin1').toString(), labels());
    known().set(key, { field });
    return field;
  }
  return [
    ...RECORD_OPENINGS.map(({ trigger, syntaxAt }) => ({
      trigger,
      follow: (scan: ScanState, at: number) => readRecord(scan, at, syntaxAt, lookUp),
    })),
    { trigger: String.raw`-\[ RECORD [0-9]|[0-9]\. row \*\*`, follow: (scan, at) => readExpandedRow(scan, at, lookUp) },
  ];
}

function readRecord(scan: ScanState, at: number, syntaxAt: SyntaxLookup, lookUp: FieldLookup): void {
  const { bytes, memory, offset } = scan;
  const wasRead = memory.lastRecord.start < offset + at && offset + at <= memory.lastRecord.end;
  if (wasRead || scan.file.is('samplePeople')) return;
  const opening = syntaxAt(bytes, at);
  if (!opening) return;
  const { syntax, start } = opening;

  const record = new PersonRecord();
  /** Where the first nested object starts that may be a record of its own. */
  let nestedAt = Infinity;
  const limit = Math.min(bytes.length, start + LONGEST_RECORD);
  const { end, isClosed } = syntax.read(scan, { start, end: limit }, (path, value) => {
    const outer = path[0] ?? '';
    const inner = path.length > 1 ? path.findLast((key, depth) => depth > 0 && key !== undefined) : undefined;
    if (inner === undefined) record.add(scan, lookUp(outer), value);
    else if (DETAILS.test(outer)) record.add(scan, nestedField(outer, inner, lookUp), value);
    else nestedAt = Math.min(nestedAt, value.start - 1);
    return path.length <= DEEPEST;
  });
  memory.noteReadOn(end - start);
  const after = bytes.toString('latin1', end, end + 64);
  const isCutShort = isClosed
    ? record.isPerson(scan) && !memory.hasPeople && /^[\s,]{0,63}$/.test(after)
    : limit - start < LONGEST_RECORD;
  if (isCutShort && !scan.final && bytes.length - start < LONGEST_RECORD + 64) {
    scan.awaitMore(start);
    return;
  }
  memory.lastRecord = { start: offset + start, end: offset + Math.min(end, nestedAt) };
  if (!record.isPerson(scan)) return;
  memory.hasStructure = true;
  const { isData, isListed, isFollowed } = syntax.placeOf(
    textBefore(bytes, start, LOOKBACK / 2),
    after,
    bytes.toString('latin1', start, end),
  );
  if (memory.isInLiteral || !isData) memory.isInLiteral = isFollowed;
  else if (memory.hasPeople || isListed) record.finish(scan);
}

/** `name.first` is a first name, `addresses[].line1` an address line, and `profile.city` a city. */
function nestedField(outer: string, inner: string, lookUp: FieldLookup): Field | undefined {
  if (/^line/i.test(inner)) return lookUp('address line');
  return (/^name$/i.test(outer) ? lookUp(`${inner} name`) : undefined) ?? lookUp(inner);
}

const EXPANDED_FIELD = /^ *(\w[\w ]{0,63}?) *[|:] ?(.*?) {0,256}$/d;

function readExpandedRow(scan: ScanState, at: number, lookUp: FieldLookup): void {
  const start = scan.bytes.indexOf(LINE_FEED, at) + 1;
  if (start === 0) return;
  const record = new PersonRecord();
  function readField(window: ScanState, line: Span): boolean {
    const text = window.bytes.toString('latin1', line.start, Math.min(line.end, line.start + 512));
    const field = EXPANDED_FIELD.exec(text);
    const [from = 0, to = 0] = field?.indices?.[2] ?? [];
    if (field) record.add(window, lookUp(field[1] as string), { start: line.start + from, end: line.start + to });
    return field !== null;
  }
  openBlock(scan, 'expandedRow', start, () => byLine(readField, record));
}

import { LOOKAHEAD, type ScanWindow } from '../../search/scan-window.ts';
import { charAt, IN_LINE, restOfLine, skipBack } from '../../text/byte-sets.ts';
import { nameAt, nameStartOf } from '../features/name.ts';
import { NOTHING, type Proposal } from '../proposal.ts';
import { isRandomValue } from '../random-value.ts';
import { LINE_PREFIX, nextContentLine } from './next-line.ts';

/** A few hundred keys, with room left for a stream to wait for the last. */
const LONGEST_GROUP = LOOKAHEAD - 4096;
/** An item of a list, a part of a long string, or an entry of a map. */
const ITEM = /^(?:- |\+ )?(?:["']?([\w.-]+)["']?(?:: | ?= ))?["']?([\w+/~-][\w+/.~-]*=*)["']?(?:[,;]| \+)?\s*$/d;
/** Entries that go with a secret without being one. */
const METADATA_KEY = /(?:id|name|hash|sha\d*|digest|version|address|public|pub|uid|etag)$/i;

function indentAt(bytes: Buffer, at: number): number {
  const line = restOfLine(bytes, skipBack(bytes, at, IN_LINE, 256), 256);
  return line.replace(LINE_PREFIX, '').search(/\S/);
}

/**
 * The random values on the lines under a credential's name: the items of `API_KEYS = [`, the entries under `tokens:`
 * or `[secrets]`, and the parts of one long value.
 */
export function readGroupBelow(window: ScanWindow, nameEnd: number, lineEnd: number): readonly Proposal[] {
  const { bytes } = window;
  const named: Proposal = { start: lineEnd + 1, end: lineEnd + 1, quoted: true, form: 'label', nameEnd };
  const nameStart = nameStartOf(bytes, named);
  if (nameAt(bytes, nameStart, nameEnd).kind !== 'credential') return NOTHING;
  const isSection = charAt(bytes, nameStart - 1) === '[' && charAt(bytes, nameEnd) === ']';
  const indent = isSection ? -1 : indentAt(bytes, nameEnd);
  const proposals: Proposal[] = [];
  for (let at = lineEnd; at - lineEnd < LONGEST_GROUP; ) {
    const start = nextContentLine(window, at);
    if (start < 0) break;
    const line = restOfLine(bytes, start, 512);
    at = start + line.length;
    window.memory.noteReadOn(at - lineEnd);
    const item = ITEM.exec(line);
    if (!item || indentAt(bytes, start) + Number(item[0].startsWith('- ')) <= indent) break;
    const [, key, value = ''] = item;
    const [from = 0, to = 0] = item.indices?.[2] ?? [];
    const isSecret = key === undefined || (isPlural(bytes, nameEnd) && !METADATA_KEY.test(key));
    if (isSecret && isRandomValue(value)) proposals.push({ ...named, start: start + from, end: start + to });
  }
  return proposals.length > 0 ? proposals : NOTHING;
}

const PLURAL = /(?:key|token|secret|password)s$/i;

export function isPlural(bytes: Buffer, nameEnd: number): boolean {
  const last = charAt(bytes, nameEnd - 1);
  return (last === 's' || last === 'S') && PLURAL.test(bytes.toString('latin1', Math.max(0, nameEnd - 9), nameEnd));
}

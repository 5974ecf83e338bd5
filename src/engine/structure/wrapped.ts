import type { ScanState } from '../search/hit-handler.ts';
import type { WrappedValue } from '../search/scan-memory.ts';
import type { Candidate } from '../search/scan-window.ts';
import { byteSet, charAt, isAt, NAME, skip, skipBlanks } from '../text/byte-sets.ts';
import { lineAround } from '../text/lines.ts';
import { looksRandom } from '../validators/randomness.ts';

/** The widths, in bytes, that a terminal, a chat pane or a mail program may wrap at. */
export const NARROWEST = 40;
const WIDEST = 400;

const IN_KEY = byteSet('+/~', NAME);
const PADDING = byteSet('=');
const AFTER_KEY = byteSet(' \t\r\n"\'`,;)&');
const AFTER_SHORT_TAIL = byteSet('\r\n"\'`');
const SHORTEST_RANDOM = 8;

/** What often opens a line of its own: a word, a number, a date, a version, a constant, a file or a path. */
const ORDINARY = /^(?:[A-Z]?[a-z]+(?:\d|\.{1,3})?|[A-Z_]+|v?[\d.TZ-]+|.*\.[a-z]{1,4}|[.~]*\/[a-z]+\/.*|[\W_]*)$/;
/** The prefix of another token, or the line that ends a key block. Random text seldom opens either way. */
const OTHER_VALUE = /^(?=[a-f]*[g-z])[a-z]{4,}[-_]|-----END$/;
const HEX = /^[\da-f-]+$/;

/**
 * Finds the rest of a key that was wrapped onto the next line. Each part is a finding of its own, so that a stream need
 * not hold back a line that ends in a key. `open` has offsets into the whole input, and grows as parts are reported.
 */
export function findWrappedParts(scan: ScanState, open: readonly Candidate[], holdFrom: number): void {
  const { memory } = scan;
  const waiting = memory.wrapped;
  let deferred: WrappedValue | undefined;
  let starts: Set<number> | undefined;
  for (let index = waiting ? -1 : 0; index < open.length; index++) {
    const value = index < 0 ? waiting : mayBeWrapped(scan, open[index] as Candidate);
    if (!value) continue;
    const start = skipBlanks(scan.bytes, value.nextLine - scan.offset);
    // A line that has not come, or that another detector is still reading, has to wait. Later values stay in `open`.
    if (start >= Math.min(scan.to, holdFrom - scan.offset)) {
      if (!deferred || value.nextLine < deferred.nextLine) deferred = value;
      continue;
    }
    const end = endOfPart(scan.bytes, start, value);
    if (end === start) continue;
    // In a list of keys, the next line is a finding already.
    starts ??= new Set(open.map((candidate) => candidate.start));
    if (starts.has(scan.offset + start)) continue;
    starts.add(scan.offset + start);
    // Each part leads to the next, however many there are.
    memory.hasStructure = true;
    scan.report({ detector: value.detector, confidence: value.confidence, start, end });
  }
  memory.wrapped = deferred;
}

/** Whether a line's first word is ordinary text, and so not the rest of a key. */
export function opensLikeText(word: string): boolean {
  return ORDINARY.test(word);
}

/** Whether the start of a line that has not ended may be the rest of a key. */
export function mayContinue(value: WrappedValue | undefined, unfinishedLine: string): boolean {
  if (!value) return false;
  const word = /^\s*(\S+)\s/.exec(unfinishedLine)?.[1];
  return word === undefined || !opensLikeText(word);
}

function mayBeWrapped({ bytes, offset }: ScanState, candidate: Candidate): WrappedValue | undefined {
  const { detector, confidence } = candidate;
  const [start, end] = [candidate.start - offset, candidate.end - offset];
  const feed = end + Number(charAt(bytes, end) === '\r');
  if (bytes[feed] !== 0x0a || !isAt(bytes, end - 1, IN_KEY)) return undefined;
  if (detector.category !== 'secret' || confidence === 'low') return undefined;
  // A good checksum shows that a token is whole.
  if (confidence === 'high' && detector.validate?.endsWith('checksum')) return undefined;
  const lineStart = lineAround(bytes, end, WIDEST).start;
  const width = end - lineStart;
  if (start < lineStart || width < NARROWEST || width === WIDEST) return undefined;
  const isHex = HEX.test(bytes.toString('latin1', Math.max(start, end - SHORTEST_RANDOM), end));
  return { detector, confidence, width, isHex, nextLine: offset + feed + 1 };
}

/** Where the key's part on this line ends. Returns `start` if the line does not open with more of the key. */
function endOfPart(bytes: Buffer, start: number, { width, isHex }: WrappedValue): number {
  const end = skip(bytes, skip(bytes, start, IN_KEY, width + 1), PADDING, 2);
  const isShort = end - start < SHORTEST_RANDOM;
  if (end === start || end - start > width + 2 || !isAt(bytes, end, isShort ? AFTER_SHORT_TAIL : AFTER_KEY))
    return start;
  const part = bytes.toString('latin1', start, end);
  // A commit's hash may follow any key, and a name with nothing after its `=` any setting.
  if (opensLikeText(part) || OTHER_VALUE.test(part) || /^[A-Z\d_]+=$/.test(part)) return start;
  return isShort || (HEX.test(part) === isHex && looksRandom(part)) ? end : start;
}

import { NO_BYTES } from '../../base/encoding.ts';
import type { DecodedSearch, HitHandler, ScanState } from '../search/hit-handler.ts';
import { LOOKAHEAD } from '../search/scan-window.ts';
import type { StatefulDetector } from '../search/stateful-detector.ts';
import { endOfString } from '../structure/json-reader.ts';
import { LINE_FEED } from '../text/lines.ts';

/** The fields in which tools, logs and APIs put a whole text. Source code has far too many other strings to decode. */
const TEXT_FIELD = '"(?:text|content|output|stdout|stderr|result|response|body|message|log|data|value|manifest)": ?"';
/** JSON inside any string, from an object's first key on. */
const NESTED_JSON = String.raw`\{(?:\\n {1,16})?\\"`;

const BACKSLASH = 0x5c;
/** The byte that an escape stands for, by the byte after its backslash. Other escapes stay as they are. */
const UNESCAPED = new Uint8Array(256);
for (const [sign, meaning] of ['n\n', 'r\r', 't\t', '""', '\\\\'].map((pair) => Buffer.from(pair))) {
  UNESCAPED[sign as number] = meaning as number;
}
/** The shortest string worth decoding. No shorter one holds both a name and a value. */
const SHORTEST = 16;

/** Reads a text that was saved as a JSON string with its lines and quotes back, so that its structure shows. */
export const jsonStringHandlers: readonly HitHandler[] = [
  { trigger: TEXT_FIELD, follow: decodeString },
  { trigger: NESTED_JSON, follow: (scan, at) => decodeString(scan, startOfJson(scan.bytes, at)) },
];

function startOfJson(bytes: Buffer, at: number): number {
  const before = bytes.toString('latin1', Math.max(0, at - 48), at);
  return at - before.length + before.search(/(?:\[(?:\\n *)?)?\{[^{]*$/);
}

/** Searches the rest of a string from `start` on, however long it is, unless it has been searched already. */
export function decodeString(scan: ScanState, start: number): void {
  const { bytes, offset, memory } = scan;
  if (offset + start < memory.stringsDecodedTo) return;
  const end = endOfString(bytes, start);
  memory.stringsDecodedTo = offset + end;
  const isPlain = end - start < SHORTEST || !bytes.subarray(start, end).includes(BACKSLASH);
  if (isPlain && endsString(scan, end)) return;
  const search = scan.searchDecoded();
  if (search) scan.start(new StringDecoder(search, offset + start), start);
}

function endsString({ bytes, final }: ScanState, end: number): boolean {
  return end < bytes.length || final;
}

/** One place in a string, as an offset into the whole input and into the decoded text. */
interface Position {
  readonly input: number;
  readonly decoded: number;
}

/** Feeds one string to a search of its own, and holds the stream back as far as that search is undecided. */
class StringDecoder implements StatefulDetector<ScanState> {
  /** The decoded text that the search still needs, and where that starts in all of it. */
  private text: Buffer = NO_BYTES;
  private textOffset = 0;
  private hasEscape = false;
  /** No later finding starts before this. */
  private settled: Position;

  /** `next` is the offset in the whole input from which to decode. */
  constructor(
    private readonly search: DecodedSearch,
    private next: number,
  ) {
    this.settled = { input: next, decoded: 0 };
  }

  expectsValueIn(): boolean {
    return true;
  }

  follow(scan: ScanState): boolean {
    const { bytes, offset, memory } = scan;
    const end = endOfString(bytes, this.next - offset);
    const isLast = endsString(scan, end);
    memory.stringsDecodedTo = offset + end;
    // A backslash at the end of a line continues the string on the next.
    memory.hasStructure ||= bytes.subarray(this.next - offset, end).includes(LINE_FEED);
    if (!this.hasEscape) this.skipPlainText(scan, end);
    if (this.hasEscape) {
      this.decode(scan, end, isLast);
      this.searchText(scan, isLast);
    }
    if (!isLast) scan.awaitMore(this.settled.input - offset);
    return !isLast;
  }

  /** Text far before the first escape reads the same undecoded, so an image in base64 is not searched twice. */
  private skipPlainText({ bytes, offset }: ScanState, end: number): void {
    const rest = bytes.subarray(this.next - offset, end);
    const first = rest.indexOf(BACKSLASH);
    this.hasEscape = first >= 0;
    this.next += Math.max(0, (this.hasEscape ? first : rest.length) - LOOKAHEAD);
    this.settled = { input: this.next, decoded: 0 };
  }

  /** Findings keep the text that they were found in, so each piece gets new memory. */
  private decode({ bytes, offset }: ScanState, end: number, isLast: boolean): void {
    let at = this.next - offset;
    const text = Buffer.allocUnsafe(this.text.length + end - at);
    let length = this.text.copy(text);
    for (; at < end; at++) {
      if (bytes[at] === BACKSLASH && at + 1 === end && !isLast) break;
      text[length++] = (isEscape(bytes, at) ? UNESCAPED[bytes[++at] as number] : bytes[at]) as number;
    }
    this.next = offset + at;
    this.text = text.subarray(0, length);
  }

  private searchText(scan: ScanState, isLast: boolean): void {
    const { search } = this;
    for (const found of search.advance(this.text, this.textOffset, isLast)) {
      this.settled = positionOf(scan, found.start, this.settled);
      const end = positionOf(scan, found.end, this.settled);
      scan.report({ ...found, start: this.settled.input - scan.offset, end: end.input - scan.offset });
    }
    if (isLast) return;
    this.settled = positionOf(scan, search.settled, this.settled);
    const dropped = Math.max(0, search.neededFrom - this.textOffset);
    this.text = this.text.subarray(dropped);
    this.textOffset += dropped;
  }
}

function isEscape(bytes: Buffer, at: number): boolean {
  return bytes[at] === BACKSLASH && UNESCAPED[bytes[at + 1] ?? 0] !== 0;
}

/** Finds where an offset into the decoded text lies in the input, by walking on from an earlier position. */
function positionOf({ bytes, offset }: ScanState, decoded: number, from: Position): Position {
  let at = from.input - offset;
  for (let passed = from.decoded; passed < decoded; passed++) at += isEscape(bytes, at) ? 2 : 1;
  return { input: offset + at, decoded };
}

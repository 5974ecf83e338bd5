import type { Span } from '../finding.ts';
import type { ScanState } from '../search/hit-handler.ts';
import { allBut, charAt, hasAt, skip } from '../text/byte-sets.ts';
import type { BlockReader, Held } from './block.ts';

/** The key at each depth, from the object in which reading began. An array's place holds nothing. */
export type JsonPath = readonly (string | undefined)[];

/** `key` and `string` return false to stop reading. */
export interface JsonVisitor {
  readonly held?: Held;
  /** Called for the keys of the outermost object. */
  key(name: string): boolean;
  /** `value` is without its quotes. */
  string(scan: ScanState, path: JsonPath, value: Span): boolean | undefined;
  true?(scan: ScanState, path: JsonPath): void;
  /** An object or array has closed, and `path` is its own. */
  close?(path: JsonPath, scan: ScanState): void;
}

const IN_STRING = allBut('"\\\n');
const DEEPEST = 64;
const LONGEST_KEY = 256;

/** Where the string whose text starts at `from` ends: at its closing quote, an unescaped line feed or the bytes' end. */
export function endOfString(bytes: Buffer, from: number): number {
  let at = skip(bytes, from, IN_STRING, bytes.length);
  while (charAt(bytes, at) === '\\') at = skip(bytes, at + 2, IN_STRING, bytes.length);
  return Math.min(at, bytes.length);
}

/**
 * Reads the rest of a JSON object, from one of its keys on. A parser would need the whole document, and would fail on
 * an excerpt or on the line numbers that an agent's file reader adds.
 */
export class JsonReader implements BlockReader {
  isClosed = false;
  readonly held: Held | undefined;
  private readonly path: (string | undefined)[] = [''];
  private expectsKey = true;

  constructor(private readonly visitor: JsonVisitor) {
    this.held = visitor.held;
  }

  read(scan: ScanState, from: number, to: number): number {
    const { bytes } = scan;
    let at = from;
    for (; at < to && !this.isClosed; at++) {
      if (charAt(bytes, at) !== '"') {
        this.takeSign(scan, at);
        continue;
      }
      const end = endOfString(bytes, at + 1);
      if (end === bytes.length && !scan.final) break;
      this.isClosed = !this.takeString(scan, { start: at + 1, end }) || charAt(bytes, end) !== '"';
      // The key that ends a block may open the next one.
      if (this.isClosed) break;
      at = end;
    }
    return at;
  }

  private takeString(scan: ScanState, text: Span): boolean {
    const { path, visitor } = this;
    if (!this.expectsKey) return visitor.string(scan, path, text) ?? true;
    const name = scan.bytes.toString('latin1', text.start, Math.min(text.end, text.start + LONGEST_KEY));
    path[path.length - 1] = name;
    this.expectsKey = false;
    return path.length > 1 || visitor.key(name);
  }

  private takeSign(scan: ScanState, at: number): void {
    const { path, visitor } = this;
    const sign = charAt(scan.bytes, at);
    if (sign === '{' || sign === '[') {
      this.expectsKey = sign === '{';
      this.isClosed = path.push(this.expectsKey ? '' : undefined) > DEEPEST;
    } else if (sign === '}' || sign === ']') {
      path.pop();
      this.expectsKey = false;
      this.isClosed = path.length === 0;
      if (!this.isClosed) visitor.close?.(path, scan);
    } else if (sign === ',') {
      this.expectsKey = path.at(-1) !== undefined;
    } else if (sign === 't' && hasAt(scan.bytes, at, 'true')) {
      visitor.true?.(scan, path);
    }
  }
}

/** The innermost key of a path, or '' if it leads through arrays only. */
export function lastKeyOf(path: JsonPath): string {
  return path.findLast((key) => key !== undefined) ?? '';
}

/** Where the key opens that a hit has just passed, as in `"kind": "Secret`. */
export function startOfKey(bytes: Buffer, at: number, name: string): number {
  return bytes.lastIndexOf(`"${name}"`, at - name.length - 2, 'latin1');
}

import { NO_BYTES } from '../../base/encoding.ts';
import { byteSet, charAt, DIGIT, skip } from '../text/byte-sets.ts';

const ESCAPE = 0x1b;
const PARAMETER = byteSet(';:', DIGIT);
/** Room for a style with a foreground and a background in 24-bit colour. */
const LONGEST_PARAMETERS = 64;

/** Coloured text has a code every few bytes. Across a gap this short, a loop is quicker than a native call. */
const SHORT_GAP = 48;

/**
 * Takes a terminal's colour codes out of one input, so that it is searched as a person would read it, and maps offsets
 * back. `jq -C` puts codes between a name and its value, and `grep --color` puts them inside a token.
 */
export class ColourCodes {
  /** Where codes were taken out, as offsets in the text without them, and how many bytes had gone by the end of each. */
  private readonly cuts: number[] = [];
  private readonly removed: number[] = [];
  private removedByForgotten = 0;
  private length = 0;
  /** The start of a code that the last piece ended in. */
  private unfinished: Buffer = NO_BYTES;

  get hasCuts(): boolean {
    return this.cuts.length > 0;
  }

  /** Returns the next piece without its codes: the piece itself if it has none. */
  strip(piece: Buffer, final: boolean): Buffer {
    const bytes = this.unfinished.length > 0 ? Buffer.concat([this.unfinished, piece]) : piece;
    this.unfinished = NO_BYTES;
    let plain: Buffer | undefined;
    let copied = 0;
    let written = 0;
    for (let at = bytes.indexOf(ESCAPE); at >= 0; at = nextEscape(bytes, Math.max(at + 1, copied))) {
      const end = endOfCode(bytes, at);
      if (end === at || (end > bytes.length && final)) continue;
      plain ??= Buffer.allocUnsafe(bytes.length);
      if (at - copied > SHORT_GAP) written += bytes.copy(plain, written, copied, at);
      else while (copied < at) plain[written++] = bytes[copied++] as number;
      copied = Math.min(end, bytes.length);
      if (end > bytes.length) this.unfinished = Buffer.from(bytes.subarray(at));
      else this.cut(this.length + written, end - at);
    }
    const text = plain ? plain.subarray(0, written + bytes.copy(plain, written, copied)) : bytes;
    this.length += text.length;
    return text;
  }

  /** How many bytes were taken out before the byte at this offset of the text without codes. */
  removedBefore(at: number): number {
    return this.hasCuts ? (this.removed[this.firstAfter(at) - 1] ?? this.removedByForgotten) : this.removedByForgotten;
  }

  /** The cuts from one offset up to another, and the first one after those. */
  cutsFrom(from: number, to: number): number[] {
    return this.cuts.slice(this.firstAfter(from - 1), this.firstAfter(to - 1) + 1);
  }

  /** Frees the cuts before an offset that will not be asked about again. */
  forget(before: number): void {
    const count = this.firstAfter(before - 1);
    if (count === 0) return;
    this.cuts.splice(0, count);
    this.removedByForgotten = this.removed.splice(0, count).at(-1) as number;
  }

  private cut(at: number, length: number): void {
    const { cuts, removed } = this;
    const total = (removed.at(-1) ?? this.removedByForgotten) + length;
    if (cuts.at(-1) !== at) cuts.push(at);
    removed[cuts.length - 1] = total;
  }

  private firstAfter(at: number): number {
    let low = 0;
    let high = this.cuts.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.cuts[middle] as number) <= at) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function nextEscape(bytes: Buffer, from: number): number {
  const near = Math.min(from + SHORT_GAP, bytes.length);
  for (let at = from; at < near; at++) if (bytes[at] === ESCAPE) return at;
  return bytes.indexOf(ESCAPE, near);
}

/**
 * Where the code at `at` ends: a style, the erase that grep prints after one, or the character set in `tput sgr0`.
 * Returns `at` for any other escape, and an offset past the bytes if they end too soon to tell.
 */
function endOfCode(bytes: Buffer, at: number): number {
  const kind = charAt(bytes, at + 1);
  const last = kind === '[' ? skip(bytes, at + 2, PARAMETER, LONGEST_PARAMETERS) : at + (kind === '(' ? 2 : 1);
  if (last >= bytes.length) return last + 1;
  const command = charAt(bytes, last);
  return (kind === '[' ? command === 'm' || command === 'K' : kind === '(' && command === 'B') ? last + 1 : at;
}

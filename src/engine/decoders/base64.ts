import type { ScanState } from '../search/hit-handler.ts';
import type { StatefulDetector } from '../search/stateful-detector.ts';
import { BLANK, byteSet, hasAt, isAt } from '../text/byte-sets.ts';
import { LINE_FEED } from '../text/lines.ts';
import { runEnd, runStart, Stretches } from './base64-runs.ts';

/** A longer run is decoded in pieces that overlap, and a finding in it covers only the value. */
const PIECE = 24 * 1024;
const OVERLAP = 2048;
/** The margin that is masked around a value in a piece: enough for the alignment, a line break and its indent. */
const PIECE_MARGIN = 32;

/** Tools wrap base64 at 60, 64 or 76 columns. */
const WRAPPED_ROW = { least: 60, most: 76 };
/** A row ends at a line break, as it is or escaped, or at the end of the string or element that holds it. */
const ENDS_ROW = byteSet('\r\n\\"\'<');
const BETWEEN_ROWS = /\s|\\[rn]/g;

/** Decodes each run of base64 that holds text, and searches that. A finding covers the whole run. */
export function base64Detector(): StatefulDetector<ScanState> {
  /** Offsets into the whole input. `decodedTo` is ahead of `next` between overlapping pieces. */
  let next = 0;
  let decodedTo = 0;

  return {
    follow(scan: ScanState, from: number, to: number): boolean {
      const { bytes, offset } = scan;
      const stretches = new Stretches(bytes, from, to);
      for (;;) {
        const group = stretches.nextGroup(next - offset);
        if (group >= to) return true;
        // A piece of wrapped text starts with a whole row, so that its width can be seen.
        const first = runStart(bytes, group, Math.max(from, next - offset - WRAPPED_ROW.most, group - PIECE / 2));
        const start = first + Number(first < group && hasAt(bytes, first - 1, '\\n'));
        const limit = Math.min(bytes.length, start + PIECE);
        const firstRowEnd = runEnd(bytes, start, limit);
        const end = lastRowEnd(scan, start, firstRowEnd, limit);
        if (end < 0) {
          scan.awaitMore(start);
          return true;
        }

        scan.memory.noteReadOn(end - firstRowEnd);
        const goesOn = end === start + PIECE;
        report(scan, start, (group - start) % 4, end, goesOn || offset + start < decodedTo);
        decodedTo = offset + end;
        next = decodedTo - (goesOn ? OVERLAP : 0);
      }
    },
  };
}

/** Follows a run over the line breaks that wrap it. Gives -1 if the bytes end where another row could follow. */
function lastRowEnd({ bytes, final }: ScanState, start: number, firstRowEnd: number, limit: number): number {
  const width = firstRowEnd - start;
  if (width < WRAPPED_ROW.least || width > WRAPPED_ROW.most || width % 4 !== 0) return firstRowEnd;
  for (let end = firstRowEnd; ; ) {
    let row = afterLineBreak(bytes, end);
    if (bytes[end - 1] === 0x3d || row === end) return end;
    while (row < limit && isAt(bytes, row, BLANK)) row++;
    if (row >= limit && limit === start + PIECE) return limit;
    if (row >= limit) return final ? end : -1;
    const rowEnd = runEnd(bytes, row, limit);
    const standsAlone = rowEnd === limit || isAt(bytes, rowEnd, ENDS_ROW);
    if (rowEnd === row || rowEnd - row > width || !standsAlone) return end;
    if (rowEnd - row < width) return rowEnd === limit || (rowEnd - row) % 4 === 0 ? rowEnd : end;
    end = rowEnd;
  }
}

/** Skips a line break, escaped or not. Returns `at` if none starts there. */
function afterLineBreak(bytes: Buffer, at: number): number {
  const feed = at + (hasAt(bytes, at, '\\r') ? 2 : Number(bytes[at] === 0x0d));
  if (hasAt(bytes, feed, '\\n')) return feed + 2;
  return bytes[feed] === LINE_FEED ? feed + 1 : at;
}

function report(scan: ScanState, start: number, alignment: number, end: number, isPiece: boolean): void {
  const encoded = scan.bytes.toString('latin1', start + alignment, end);
  const digits = encoded.includes('\\') ? encoded.replace(BETWEEN_ROWS, '') : encoded;
  const found = scan.scanDecoded(Buffer.from(digits, 'base64'));
  // How many bytes of the run stand for one decoded byte, line breaks included.
  const stretch =
    found.length > 0 && isPiece ? (4 / 3) * (encoded.length / digits.replace(BETWEEN_ROWS, '').length) : 0;
  for (const candidate of found) {
    if (candidate.detector.contact) continue;
    const near = (decoded: number, margin: number): number => start + Math.round(decoded * stretch) + margin;
    const span = isPiece
      ? {
          start: Math.max(start, near(candidate.start, -PIECE_MARGIN)),
          end: Math.min(end, near(candidate.end, PIECE_MARGIN)),
        }
      : { start, end };
    scan.report({ ...candidate, ...span });
  }
}

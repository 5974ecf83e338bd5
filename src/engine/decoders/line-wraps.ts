import type { HitHandler, ScanState } from '../search/hit-handler.ts';
import { NARROWEST, opensLikeText } from '../structure/wrapped.ts';
import { charAt, isAt, LINE_END, NAME, skip, skipBack, skipBlanks } from '../text/byte-sets.ts';
import { lineAround } from '../text/lines.ts';
import { scanRewritten } from './rewrite.ts';

/** The prefixes of the tokens that are pasted most. One for every format would double the prefilter's work. */
const PREFIXES = 'gh[opsur]_|github_pat_|glpat-|sk-|[rs]k_live_|xox[abp]-|A[KS]IA|AIza|npm_|hf_|eyJ';
const LONGEST_PART = 200;
const LONGEST_TOKEN = 8192;

/** Finds a token that was wrapped so early that its first line alone matches no pattern. */
export const lineWrapHandler: HitHandler = {
  trigger: `(?:${PREFIXES})[\\w.-]{0,${LONGEST_PART}}\\r?\\n`,
  follow(scan: ScanState, at: number): void {
    const { bytes } = scan;
    const line = lineAround(bytes, at - 1, 2 * LONGEST_PART);
    const start = skipBack(bytes, line.end, NAME, LONGEST_PART + 16);
    // A first line that does match has the rest found by `findWrappedParts`, which holds nothing back.
    if (line.end - line.start < NARROWEST || scan.isMatched({ start, end: line.end })) return;
    if (scan.offset + at < scan.memory.wrapsJoinedTo) return;

    let end = line.end;
    while (isAt(bytes, end, LINE_END) && end - start < LONGEST_TOKEN) {
      const nextLine = end + (charAt(bytes, end) === '\r' ? 2 : 1);
      if (nextLine >= bytes.length && !scan.final) {
        scan.awaitMore(start);
        return;
      }
      const partStart = skipBlanks(bytes, nextLine);
      const partEnd = skip(bytes, partStart, NAME, line.end - line.start);
      if (opensLikeText(bytes.toString('latin1', partStart, partEnd)) || charAt(bytes, partEnd) === '=') break;
      end = partEnd;
      if (partEnd - nextLine < NARROWEST) break;
    }
    if (end === line.end) return;
    scan.memory.wrapsJoinedTo = scan.offset + end;
    scan.memory.noteReadOn(end - at);
    for (const found of scanRewritten(scan, { start, end }, /\r?\n[ \t]*/g, () => '')) {
      if (found.start < line.end && found.end > at && found.detector.category === 'secret') scan.report(found);
    }
  },
};

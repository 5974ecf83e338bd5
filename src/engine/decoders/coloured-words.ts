import type { ScanState } from '../search/hit-handler.ts';
import { LOOKAHEAD } from '../search/scan-window.ts';
import type { StatefulDetector } from '../search/stateful-detector.ts';
import { isAt, skip, VISIBLE, WORD } from '../text/byte-sets.ts';
import type { ColourCodes } from './colour-codes.ts';

const SHORTEST_TOKEN = 16;

/** Finds a token that only a change of colour parted from the word before it, and that lost its `\b` with the code. */
export function colouredWordDetector(codes: ColourCodes): StatefulDetector<ScanState> {
  return {
    follow(scan: ScanState, from: number, to: number): boolean {
      const { bytes, offset } = scan;
      const cuts = codes.cutsFrom(offset + from, offset + to);
      for (let index = 0; index < cuts.length; index++) {
        const start = (cuts[index] as number) - offset;
        const next = (cuts[index + 1] ?? Infinity) - offset;
        if (start >= to || next - start < SHORTEST_TOKEN) continue;
        if (!isAt(bytes, start - 1, WORD) || !isAt(bytes, start, WORD)) continue;
        const end = skip(bytes, start, VISIBLE, Math.min(next - start, LOOKAHEAD));
        for (const found of end - start >= SHORTEST_TOKEN ? scan.scanDecoded(bytes.subarray(start, end)) : []) {
          if (found.start === 0 && found.detector.category === 'secret') {
            scan.report({ ...found, start, end: start + found.end });
          }
        }
      }
      return true;
    },
  };
}

import type { Detector } from '../detectors/detector.ts';
import { propose } from '../search/confirm.ts';
import { LOOKAHEAD, type ScanWindow } from '../search/scan-window.ts';
import { ALPHANUMERIC, skip } from '../text/byte-sets.ts';
import { followsEscape } from '../text/word-start.ts';
import type { Finder } from './finder.ts';

/** How far after the ID to look: enough for a line break, a name and the secret. */
const REACH = 192;
const LENGTH = 40;
const RUN = /[A-Za-z0-9+/]{40,}/g;

/** Finds the secret that follows an access key ID with no name of its own: in the console's CSV, a call or a paste. */
export function awsSecretFinder(detector: Detector): Finder {
  return {
    triggers: ['A[KS]IA[A-Z0-9]{16}'],
    find(window: ScanWindow, at: number): void {
      const { bytes, offset, memory } = window;
      // No secret can stand apart inside one long word, however many IDs it seems to hold.
      if (offset + at + REACH <= (memory.searchedTo.get(detector) ?? 0)) return;
      memory.searchedTo.set(detector, offset + skip(bytes, at, ALPHANUMERIC, LOOKAHEAD));
      const near = bytes.toString('latin1', at, at + REACH);
      const feed = near.indexOf('\n');
      if (feed >= 0 && feed === near.length - 1 && !window.final) window.awaitMore(at + near.length);
      const text = near.slice(0, near.indexOf('\n', feed + 1) + 1 || REACH);
      for (const { 0: run, index } of text.matchAll(RUN)) {
        const start = at + index + run.length - LENGTH;
        const startsWord = run.length === LENGTH ? index > 0 : followsEscape(bytes, start);
        const value = run.slice(-LENGTH);
        // Commit hashes and paths are as long, but in one letter case.
        if (startsWord && /[A-Z]/.test(value) && /[a-z]/.test(value)) propose(window, detector, start, start + LENGTH);
      }
    },
  };
}

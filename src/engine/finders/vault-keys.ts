import type { Detector } from '../detectors/detector.ts';
import { propose } from '../search/confirm.ts';
import type { ScanWindow } from '../search/scan-window.ts';
import { ALPHANUMERIC, byteSet, DIGIT, isAt, skip } from '../text/byte-sets.ts';
import type { Finder } from './finder.ts';

/** Room for a few dozen shares, a line each. */
const REACH = 4096;
const BEFORE_SHARE = byteSet(' \t\r\n"');
const WORD = /\\n|[A-Za-z0-9+/]+=?/g;
/** A share is 33 bytes, or 32 where there is only one, in base64 or in hex. */
const SHARE = /^(?:[A-Za-z0-9+/]{43}[A-Za-z0-9+/=]|[0-9a-f]{64}(?:[0-9a-f]{2})?)$/;

/** Finds the shares that `vault operator init` prints, as text, JSON or YAML, and those given to `unseal`. */
export function vaultKeyFinder(detector: Detector): Finder {
  return {
    triggers: [
      '(?:Unseal|Recovery) Key(?: [0-9]{1,3})?:|operator unseal ',
      '(?:unseal|recovery)_keys_(?:b64|hex)|keys_base64',
      '"keys": ?\\[',
    ],
    find(window: ScanWindow, at: number, trigger: number): void {
      const { bytes, offset, memory } = window;
      if (offset + at < (memory.searchedTo.get(detector) ?? 0)) return;
      // Most lists called `keys` open with a name or an object.
      const first = skip(bytes, at, BEFORE_SHARE, 64);
      const firstEnd = skip(bytes, first, ALPHANUMERIC, 8);
      if (trigger === 2 && first < bytes.length && !isAt(bytes, first, DIGIT) && firstEnd < first + 8) return;
      const text = bytes.toString('latin1', at, at + REACH);
      for (const { 0: word, index } of text.matchAll(WORD)) {
        memory.noteReadOn(index + word.length);
        if (/^(?:\d{1,7}|\\n)$/.test(word)) continue;
        // The API calls them only `keys`, so there they need the length that nothing else has.
        if (!SHARE.test(word) || (trigger === 2 && word.length !== 66)) return;
        propose(window, detector, at + index, at + index + word.length);
        if (trigger === 0) return;
      }
      memory.noteReadOn(text.length);
      if (text.length < REACH) window.awaitMore(bytes.length);
      else memory.searchedTo.set(detector, offset + at + REACH / 2);
    },
  };
}

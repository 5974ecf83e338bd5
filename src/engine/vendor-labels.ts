import { byteSet, skip, skipBack } from './credentials/bytes.ts';
import { CREDENTIAL_WORDS } from './labels.ts';
import { LINE_FEED } from './lines.ts';
import type { Route, ScanState } from './route.ts';
import type { Pass } from './search.ts';

/** How far a label, and the start of a key, may lie from the word that marks it as a credential. */
const LABEL_BEFORE = 96;
const LABEL_AFTER = 40;
const KEY_AFTER = 96;

const SHORTEST_KEY = 16;
const IN_KEY = byteSet(/[\w+/-]/);
const LEADS_ON = byteSet(/[:=>?|-]/);
const TRAILING = byteSet(/[ \t\r]/);

/**
 * Vendors' names are hundreds of literals, which would slow the main pass by a third. They count only beside a word
 * such as "token", so they get a pass of their own, which runs only there.
 */
export function vendorLabelRoute(labels: () => Pass): Route {
  return {
    trigger: `(?i)${CREDENTIAL_WORDS}`,
    follow(scan: ScanState, at: number): void {
      if (!mayLeadToKey(scan.bytes, at)) return;
      const { prefilter, routes } = labels();
      const start = Math.max(0, at - LABEL_BEFORE);
      const near = scan.bytes.subarray(start, at + LABEL_AFTER);
      const lineStart = near.lastIndexOf(LINE_FEED, at - start - 1) + 1;
      const lineEnd = near.indexOf(LINE_FEED, lineStart);
      const hits = prefilter.scan(near.subarray(lineStart, lineEnd < 0 ? near.length : lineEnd));
      for (let index = 0; index < hits.length; index += 2) {
        routes[hits[index] as number]?.follow(scan, start + lineStart + (hits[index + 1] as number));
      }
    },
  };
}

/** Whether a long word follows on this line, or the line ends as if the value were on the next. */
function mayLeadToKey(bytes: Buffer, from: number): boolean {
  for (let at = from; at < from + KEY_AFTER && at < bytes.length; at++) {
    const end = skip(bytes, at, IN_KEY, SHORTEST_KEY);
    if (end - at === SHORTEST_KEY) return true;
    if (bytes[end] === LINE_FEED) return LEADS_ON[bytes[skipBack(bytes, end, TRAILING, 8) - 1] as number] === 1;
    at = end;
  }
  return false;
}

import type { Detector } from '../detectors/detector.ts';
import type { Finder } from '../finders/finder.ts';
import type { Span } from '../finding.ts';
import { propose } from '../search/confirm.ts';
import type { ScanState } from '../search/hit-handler.ts';
import { LONGEST_LOCAL_READ } from '../search/scan-memory.ts';
import { LOOKAHEAD } from '../search/scan-window.ts';
import { allBut, byteSet, charAt, hasAt, IN_LINE, NAME, skip, skipBlanks, VISIBLE } from '../text/byte-sets.ts';
import { type BlockReader, openBlock } from './block.ts';
import { type JsonPath, JsonReader, startOfKey } from './json-reader.ts';

const TRIGGERS = [
  // A header, in a log, in code or in "Copy as cURL", which also uses `-b`.
  String.raw`(?i:cookie)[\\"'\]]{0,3} ?(?:[:,]|= ?["'])| -b [$^]?["']|--cookie `,
  // A HAR file's list of cookies, and a browser's saved state.
  '"cookies": ?\\[',
  // A row of curl's cookie jar, up to the name.
  String.raw`\t(?:TRUE|FALSE)\t[0-9]{1,12}\t`,
];

const SESSION = /sess|sid(?![a-z])|auth|token|jwt|login|logged_in|remember|identity|_sec_|aspnetcore\.cookies|^li_at$/i;
/** Tokens against forged requests, steps of a login, and the sessions of analytics, none of which opens an account. */
const NOT_A_SESSION = /[cx]srf|forgery|verification|nonce|state|callback|^(?:_ga|_hj|_uet|_pk_|_dd_|ajs_|amp|mp_|ph_)/i;

const BEFORE_PAIRS = byteSet(' \\"\'`[$^');
const IN_NAME = byteSet('%[]', NAME);
const IN_VALUE = allBut('"\'`,;\\^<', VISIBLE);
const OPENING_QUOTE = byteSet('\\"');
const BEFORE_FIELD = allBut('"{}');

/** Finds the cookies that hold a session. Others, such as preferences and analytics, are left as they are. */
export function cookieFinder(detector: Detector): Finder {
  return {
    triggers: TRIGGERS,
    find(scan: ScanState, at: number, trigger: number): void {
      const { bytes } = scan;
      if (trigger === 0) readCookieHeader(scan, detector, at);
      else if (trigger === 1) openBlock(scan, 'cookies', startOfKey(bytes, at, 'cookies'), () => listReader(detector));
      else readPair(scan, detector, at, '\t');
    },
  };
}

function readCookieHeader(scan: ScanState, detector: Detector, from: number): void {
  const { bytes, offset, memory } = scan;
  let at = from;
  // HAR has `"name": "cookie", "value": "…"`, often on two lines.
  if (hasAt(bytes, at - 2, '",')) {
    const field = skip(bytes, at, BEFORE_FIELD, 64);
    if (field === bytes.length) scan.awaitMore(field);
    if (hasAt(bytes, field, '"value":')) {
      at = field + '"value":'.length;
      memory.noteReadOn(skip(bytes, at, IN_LINE, LONGEST_LOCAL_READ) - from);
    }
  }
  if (offset + at <= (memory.searchedTo.get(detector) ?? 0)) return;
  let end = readPair(scan, detector, skip(bytes, at, BEFORE_PAIRS, 6), '=');
  while (charAt(bytes, end) === ';' && end - from < LOOKAHEAD / 2) {
    end = readPair(scan, detector, skipBlanks(bytes, end + 1), '=');
  }
  memory.searchedTo.set(detector, offset + end);
}

/** Reads one cookie, and returns where it ends. */
function readPair(scan: ScanState, detector: Detector, nameStart: number, separator: string): number {
  const { bytes } = scan;
  const nameEnd = skip(bytes, nameStart, IN_NAME, 128);
  if (charAt(bytes, nameEnd) !== separator) return nameEnd;
  const start = skip(bytes, nameEnd + 1, OPENING_QUOTE, 2);
  const end = skip(bytes, start, IN_VALUE, 8192);
  if (isSession(bytes.toString('latin1', nameStart, nameEnd))) propose(scan, detector, start, end);
  return end + (start - nameEnd - 1);
}

function listReader(detector: Detector): BlockReader {
  let name = '';
  return new JsonReader({
    key: (key: string): boolean => key === 'cookies',
    string(scan: ScanState, path: JsonPath, { start, end }: Span): undefined {
      if (path.at(-1) === 'name') name = scan.bytes.toString('latin1', start, end);
      else if (path.at(-1) === 'value' && isSession(name)) propose(scan, detector, start, end);
    },
    close(): void {
      name = '';
    },
  });
}

function isSession(name: string): boolean {
  return SESSION.test(name) && !NOT_A_SESSION.test(name);
}

import type { Detector } from '../detectors/detector.ts';
import { propose } from '../search/confirm.ts';
import { LOOKAHEAD, type ScanWindow } from '../search/scan-window.ts';
import type { Finder } from './finder.ts';
import { isKeyMaterial } from './key-material.ts';

/** UTF-16 that a command printed, and that was read as UTF-8, has a NUL beside each character. */
const wide = (text: string): string => [...text].join('\\x00');

const TRIGGERS = [
  `${wide('BEGIN')}(?:\\x00[ A-Z0-9]){1,24}\\x00${wide('PRIVATE KEY')}(?:\\x00[ A-Z]){0,7}\\x00${wide('---')}`,
  'BEGIN[ A-Z0-9]{1,24}PRIVATE KEY(?: BLOCK)? ?---',
  'Private-Lines: [0-9]',
  // A key that has lost its armour still opens with a known structure: PKCS #8 or #1 RSA, EC, Ed25519, OpenSSH.
  'MII[A-Za-z0-9+/]{3}IBA(?:DANBgkqhkiG9w0BAQEFAAS|AK[BC])',
  'MIGHAgEAMBMGByqGSM49AgE|MHcCAQEEI|MC4CAQAwBQYDK2V[wu]BCIEI|b3BlbnNzaC1rZXktdjEA',
];
const WIDE_TRIGGER = 0;
const FIRST_BARE_TRIGGER = 3;

/**
 * The tokens of a key block: a marker, a line break (escaped or not), or a run of base64 in which `/` may be escaped.
 */
const TOKEN =
  /(-{3,5} ?(?:END|BEGIN) |Private-MAC)|(\n|\\{1,4}n|&#x?(?:10|[aA]);|<br ?\/?>)|\\{1,4}[rt]|((?:[A-Za-z0-9+/=]|\\\/)+)/g;

/** How much other text may precede the body (headers) or part its rows (quotes, comment signs, line numbers). */
const BEFORE_BODY = { breaks: 6, bytes: 320 };
const BETWEEN_ROWS = { breaks: 4, bytes: 160 };

const SHORTEST_ROW = 24;
const SHORTEST_BODY = 32;

interface Body {
  readonly start: number;
  readonly end: number;
  /** The text ran out while more of the key could still follow. */
  readonly open: boolean;
}

/** Finds the body of a PEM, OpenSSH, PGP or PuTTY key, however it is quoted, wrapped or cut off. */
export function privateKeyFinder(detector: Detector): Finder {
  return {
    triggers: TRIGGERS,
    find(window: ScanWindow, at: number, trigger: number): void {
      const { bytes } = window;
      const [encoding, width] = trigger === WIDE_TRIGGER ? (['utf16le', 2] as const) : (['latin1', 1] as const);
      const from = trigger < FIRST_BARE_TRIGGER ? at + width - 1 : startOfRun(bytes, at);
      const limit = Math.min(bytes.length, at + LOOKAHEAD);
      // Most keys are short, and most markers are only mentioned.
      let body = readBody(bytes.toString(encoding, from, Math.min(limit, from + 1024)));
      if (body.open) body = readBody(bytes.toString(encoding, from, limit));

      const [start, end] = [from + width * body.start, from + width * body.end];
      window.memory.noteReadOn(end - at);
      if (body.open && !window.final && limit < at + LOOKAHEAD) window.awaitMore(start);
      else if (body.end - body.start >= SHORTEST_BODY) propose(window, detector, start, end);
    },
  };
}

function startOfRun(bytes: Buffer, at: number): number {
  const before = bytes.toString('latin1', Math.max(0, at - 32), at);
  return at - before.length + before.search(/MI[IG]|MHc|MC4|b3Bl/);
}

function readBody(text: string): Body {
  let start = text.length;
  let end = 0;
  let breaks = 0;
  /** Where the short runs since the last full row end: the key's last row and checksum, if an end marker follows. */
  let tail = 0;

  TOKEN.lastIndex = 0;
  for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
    const [, marker, lineBreak, run] = token;
    const allowed = end > 0 ? BETWEEN_ROWS : BEFORE_BODY;
    if (lineBreak) breaks++;
    if (breaks > allowed.breaks || token.index - end > allowed.bytes) return { start, end, open: false };
    if (marker) return { start, end: end > 0 && !marker.includes('BEGIN') ? Math.max(end, tail) : end, open: false };
    if (!run) continue;

    const standsAlone = /^(?:\r?\n|\\+[rn]|$)/.test(text.slice(TOKEN.lastIndex, TOKEN.lastIndex + 5));
    if (run.length >= SHORTEST_ROW && (isKeyMaterial(run) || (end > 0 && standsAlone))) {
      start = Math.min(start, token.index);
      end = TOKEN.lastIndex;
      breaks = 0;
    } else if (end > 0 && standsAlone && isLastRow(text.slice(end, token.index), run, tail > end)) {
      end = TOKEN.lastIndex;
    } else if (/[A-Za-z=]/.test(run)) {
      tail = TOKEN.lastIndex;
    }
  }
  return { start, end, open: true };
}

/** A short row right under the body belongs to it even where the end marker is missing. */
function isLastRow(gap: string, run: string, afterOtherText: boolean): boolean {
  return !afterOtherText && /^(?:\r?\n|\\+r?\\*n)[ \t]*$/.test(gap) && !/^[A-Za-z][a-z]*$/.test(run);
}

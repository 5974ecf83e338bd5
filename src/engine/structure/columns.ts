import type { Detector } from '../detectors/detector.ts';
import { asWords } from '../finders/number-context.ts';
import type { Span } from '../finding.ts';
import { propose } from '../search/confirm.ts';
import { matchesIn } from '../search/matches.ts';
import type { ScanWindow } from '../search/scan-window.ts';

/** For each column of a table, the detectors that its heading labels. */
export type Columns = readonly (readonly Detector[])[];

export interface LabelIndex {
  /** Detectors by label, in lower case and without separators. */
  readonly detectors: ReadonlyMap<string, readonly Detector[]>;
  /** Every start of a label, so that one look-up turns down most words of prose. */
  readonly prefixes: ReadonlySet<string>;
}

const LONGEST_LABEL_IN_WORDS = 4;
const LONGEST_HEADING_IN_WORDS = 8;
const LONGEST_CELL = 1024;

/** `password_changed` and `phone type` say something about the value without holding it. */
const ABOUT_THE_VALUE = /^(?:id|type|count|hash|status|verified|date|at|time|timestamp|expiry|limit|balance|price)$/;
/** Parts of a heading to ignore: `Password (temporary)` and `api_key_2` still hold the value. */
const QUALIFIER = /\(.*\)|[\d\s]+$/g;

const NOT_PLAIN = /[\\\u0080-\uffff]/;
const CAPITAL = /[A-Z]/;
const HUMP = /[a-z](?=[A-Z])/g;
const PLAIN_WORD = /[a-z]+/g;

export function indexLabels(detectors: readonly Detector[]): LabelIndex {
  const index = new Map<string, Detector[]>();
  for (const detector of detectors) {
    // An issuer's name heads many columns, and the one with its keys says `key` or `token` anyway.
    if (detector.builtIn && detector.category === 'secret' && detector.pattern) continue;
    for (const label of detector.labels ?? []) {
      const key = keyOf(label);
      index.set(key, [...(index.get(key) ?? []), detector]);
    }
  }
  const prefixes = new Set<string>();
  for (const key of index.keys()) for (let end = 1; end <= key.length; end++) prefixes.add(key.slice(0, end));
  return { detectors: index, prefixes };
}

export function keyOf(label: string): string {
  return label.toLowerCase().replace(/[\s_./'"-]/g, '');
}

/** A heading's words in lower case. Most headings are ASCII, and need no Unicode classes. */
export function wordsOf(heading: string): string[] {
  if (NOT_PLAIN.test(heading)) return asWords(Buffer.from(heading)).match(/[\p{L}\p{M}]+/gu) ?? [];
  return (CAPITAL.test(heading) ? heading.replace(HUMP, '$& ').toLowerCase() : heading).match(PLAIN_WORD) ?? [];
}

/** The detectors that a heading labels. */
export function detectorsFor(heading: string, labels: LabelIndex, words = wordsOf(heading)): Detector[] {
  const found: Detector[] = [];
  if (words.length > LONGEST_HEADING_IN_WORDS) return found;
  for (let first = 0; first < words.length; first++) {
    let key = '';
    for (let end = first + 1; end <= Math.min(words.length, first + LONGEST_LABEL_IN_WORDS); end++) {
      key += words[end - 1];
      const singular = key.endsWith('s') ? labels.detectors.get(key.slice(0, -1)) : undefined;
      for (const detector of labels.detectors.get(key) ?? singular ?? []) {
        // Any text can be a password, so there the label must be what the heading names.
        const fits =
          detector.category === 'secret'
            ? end === wordsOf(heading.replace(QUALIFIER, '')).length
            : !ABOUT_THE_VALUE.test(words[end] ?? '');
        if (fits && !detector.inRecords && !found.includes(detector)) found.push(detector);
      }
      if (!labels.prefixes.has(key)) break;
    }
  }
  return found;
}

export function withoutSecrets(detectors: readonly Detector[]): Detector[] {
  return detectors.filter(({ category }) => category !== 'secret');
}

/** Proposes a cell's value to its column's detectors. One without a pattern leaves the whole cell to its validator. */
export function examineCell(window: ScanWindow, detectors: readonly Detector[] | undefined, cell: Span): void {
  if (!detectors || cell.start >= cell.end || cell.end - cell.start >= LONGEST_CELL) return;
  for (const detector of detectors) {
    const values = detector.pattern ? matchesIn(detector, window.bytes, cell).map(({ value }) => value) : [cell];
    for (const { start, end } of values) propose(window, detector, start, end);
  }
}

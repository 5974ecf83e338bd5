import type { Span } from '../finding.ts';
import type { Prefilter } from '../prefilter/prefilter.ts';
import type { Pass } from '../search/hit-handler.ts';
import { LabelSearch } from '../search/scan-memory.ts';
import type { ScanWindow } from '../search/scan-window.ts';
import type { LabelHandler } from './labels.ts';

/** How far the far end of a label may lie from its value's start. */
const BEFORE = 160;
const AFTER = 128;

/** Where values are dense, as in a log, one search for labels covers this many bytes. */
const SHARED_SEARCH = 4096;

export type LabelLookup = (window: ScanWindow, value: Span) => void;

/**
 * Labels are hundreds of short words, which would slow the main pass by half. Where a value shows itself, as a long
 * number or by standing where a credential would, its labels get a pass of their own that runs only around it.
 */
export function labelLookup(pass: () => Pass<LabelHandler>, kind: 'issuerLabels' | 'numberLabels'): LabelLookup {
  return (window, value) => {
    window.memory[kind] ??= new LabelSearch();
    followLabels(window, pass(), window.memory[kind], value);
  };
}

function followLabels(window: ScanWindow, pass: Pass<LabelHandler>, search: LabelSearch, value: Span): void {
  const first = Math.max(0, value.start - BEFORE);
  const last = value.start + AFTER;
  cover(search, pass.prefilter, window.bytes, first, last);
  const { hits } = search;
  while (search.next > 0 && endOf(search, search.next - 2) > value.start) search.next -= 2;
  while (search.next < hits.length && endOf(search, search.next) <= value.start) search.next += 2;
  // The nearest label goes first: once one has taken the value, the others are passed over.
  for (let hit = search.next - 2; hit >= 0 && endOf(search, hit) > first; hit -= 2) {
    pass.handlers[hits[hit] as number]?.follow(window, endOf(search, hit), value);
  }
  for (let hit = search.next; hit < hits.length && endOf(search, hit) <= last; hit += 2) {
    pass.handlers[hits[hit] as number]?.follow(window, endOf(search, hit), value);
  }
}

/** Searches for labels from `start` to `end`, unless the last search already covers that. */
function cover(search: LabelSearch, prefilter: Prefilter, bytes: Buffer, start: number, end: number): void {
  const touchesLast = search.bytes === bytes && search.end > start;
  if (touchesLast && search.start <= start && search.end >= end) return;
  search.bytes = bytes;
  search.start = start;
  search.end = touchesLast ? end + SHARED_SEARCH : end;
  search.hits = prefilter.scan(bytes.subarray(start, search.end));
  search.next = 0;
}

function endOf({ start, hits }: LabelSearch, hit: number): number {
  return start + (hits[hit + 1] as number);
}

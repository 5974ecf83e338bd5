import type { Span } from './finding.ts';
import type { LabelRoute } from './labels.ts';
import type { Passage } from './passage.ts';
import type { Pass } from './search.ts';

/** From a value's start to the far end of its label. */
const BEFORE = 160;
const AFTER = 128;

/** Where values come in crowds, as in a log, one search serves this many bytes of them. */
const CROWD = 4096;

export type LabelLookup = (passage: Passage, value: Span) => void;

/**
 * Labels are hundreds of short words, which would slow the main pass by half. Where a value shows itself, as a long
 * number or by standing where a credential would, its labels get a pass of their own that runs only around it.
 */
export function labelLookup(pass: () => Pass<LabelRoute>): LabelLookup {
  // Kept for one scan only, since a caller may fill the same buffer again.
  const searched = new WeakMap<Passage, Span & { readonly bytes: Buffer; readonly hits: Uint32Array }>();
  return (passage, value) => {
    const { bytes } = passage;
    const { prefilter, routes } = pass();
    const start = Math.max(0, value.start - BEFORE);
    const last = searched.get(passage);
    let near = last?.bytes === bytes ? last : undefined;
    if (!near || near.start > start || near.end < value.start + AFTER) {
      const end = value.start + (near && near.end > start ? CROWD : AFTER);
      near = { start, end, bytes, hits: prefilter.scan(bytes.subarray(start, end)) };
      searched.set(passage, near);
    }
    for (let index = 0; index < near.hits.length; index += 2) {
      const at = near.start + (near.hits[index + 1] as number);
      if (at > start && at <= value.start + AFTER) routes[near.hits[index] as number]?.follow(passage, at, value);
    }
  };
}

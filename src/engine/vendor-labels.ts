import type { Span } from './finding.ts';
import type { LabelRoute } from './labels.ts';
import type { Passage } from './passage.ts';
import type { Pass } from './search.ts';

const LONGEST_LEAD = 112;
const SHORTEST_KEY = 16;

/**
 * Vendors' names are hundreds of literals, which would slow the main pass by a third. They count only before a value
 * that stands where a credential would, so they get a pass of their own, which runs only there.
 */
export function findVendorKey({ prefilter, routes }: Pass<LabelRoute>, passage: Passage, value: Span): void {
  const start = Math.max(0, value.start - LONGEST_LEAD);
  const hits = prefilter.scan(passage.bytes.subarray(start, value.start));
  for (let index = 0; index < hits.length; index += 2) {
    routes[hits[index] as number]?.follow(passage, start + (hits[index + 1] as number), value);
  }
}

export function mayBeVendorKey({ start, end }: Span): boolean {
  return end - start >= SHORTEST_KEY;
}

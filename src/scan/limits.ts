import type { Engine } from '../engine/engine.ts';
import type { Finding } from '../engine/finding.ts';
import type { Tally } from './result.ts';
import type { Collector } from './sightings.ts';

/** The most findings that one file lists. They wait in memory until the policy has been applied to the whole file. */
const MOST_FINDINGS = 3_000_000;
/** The most times that one contact is listed. A huge log may name the same few people on every line. */
const MOST_REPEATS = 1000;
/** Repeats are counted for this many different contacts. Any further ones are always listed. */
const MOST_COUNTED = 50_000;

/** Tells whether one input's list has room for another finding, and counts those that are past the limit. */
export function roomIn(listed: Collector, { detectors }: Engine, { counts }: Tally): (finding: Finding) => boolean {
  const repeats = new Map<string, number>();
  return (finding) => {
    if (detectors.get(finding.detector)?.contact) {
      const count = (repeats.get(finding.fingerprint) ?? 0) + 1;
      if (count > MOST_REPEATS) return false;
      if (count > 1 || repeats.size < MOST_COUNTED) repeats.set(finding.fingerprint, count);
    }
    if (listed.length === MOST_FINDINGS) counts.unlisted++;
    return listed.length < MOST_FINDINGS;
  };
}

import { atLeast } from '../finding.ts';
import type { Candidate } from '../search/scan-window.ts';

/** Picks the candidates to report from a cluster that overlaps. No byte of a secret is left uncovered. */
export function resolveOverlaps(cluster: readonly Candidate[]): readonly Candidate[] {
  const kept: Candidate[] = [];
  const standing = cluster.filter((candidate) => !cluster.some((other) => marksHarmless(other, candidate)));
  for (const candidate of standing.sort(byRank)) {
    const index = kept.findIndex((winner) => overlap(winner, candidate) && mayDisplace(winner, candidate));
    const winner = kept[index];
    if (!winner) kept.push(candidate);
    else if (mustStayCovered(candidate)) {
      kept[index] = {
        ...winner,
        start: Math.min(winner.start, candidate.start),
        end: Math.max(winner.end, candidate.end),
      };
    }
  }
  return kept.sort((a, b) => a.start - b.start || b.end - a.end);
}

/** Whether a candidate outranks any finding that rests on a name or a label for the same bytes. */
export function displacesNames(candidate: Candidate): boolean {
  const { builtIn, category } = candidate.detector;
  return builtIn && category === 'secret' && genericness(candidate) === 0 && mustStayCovered(candidate);
}

/** An issuer's documented example or public key is no secret, whatever the name beside it suggests. */
function marksHarmless(specific: Candidate, generic: Candidate): boolean {
  const { builtIn, category } = specific.detector;
  const isHarmless = builtIn && category === 'secret' && specific.confidence === 'low' && !specific.detector.labels;
  const covers = specific.start <= generic.start && specific.end >= generic.end;
  return isHarmless && covers && genericness(specific) < genericness(generic);
}

/** A user's detector may carry an action of its own, so it and a specific built-in one are both reported. */
function mayDisplace({ detector: winner }: Candidate, { detector: loser }: Candidate): boolean {
  if (winner === loser) return true;
  return loser.builtIn && (winner.builtIn || (!winner.additive && loser.generic === true));
}

function mustStayCovered({ detector, confidence }: Candidate): boolean {
  return atLeast(confidence, 'medium') && !detector.contact;
}

function overlap(a: Candidate, b: Candidate): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Ranks a candidate's evidence: 0 for a format, 1 for a format with a label, and more for a name alone. */
function genericness({ detector }: Candidate): number {
  if (detector.generic) return detector.finder ? 3 : 2;
  return detector.labels && detector.category === 'secret' ? 1 : 0;
}

function byRank(a: Candidate, b: Candidate): number {
  const order = (measure: (candidate: Candidate) => number | boolean): number =>
    Number(measure(b)) - Number(measure(a));
  return (
    order(mustStayCovered) ||
    order(({ confidence }) => confidence !== 'low') ||
    order(({ detector }) => detector.category !== 'pii') ||
    order((candidate) => -genericness(candidate)) ||
    order(({ confidence }) => confidence === 'high') ||
    order(({ start, end }) => end - start) ||
    a.start - b.start ||
    (a.detector.id < b.detector.id ? -1 : 1)
  );
}

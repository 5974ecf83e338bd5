import type { Span } from '../finding.ts';
import type { Candidate } from '../search/scan-window.ts';
import { displacesNames, resolveOverlaps } from './overlaps.ts';

/** The candidates that a later one may still overlap. Offsets count from the start of the input. */
export class Candidates {
  /** Everything before this offset has been decided. */
  settled = 0;
  open: Candidate[] = [];
  /** The end of each secret that was found by its format since the last `settle`, by its start. */
  private readonly knownSecrets = new Map<number, number>();

  add(candidate: Candidate): void {
    this.open.push(candidate);
    if (displacesNames(candidate)) this.knownSecrets.set(candidate.start, candidate.end);
  }

  hasKnownSecret({ start, end }: Span): boolean {
    return this.knownSecrets.get(start) === end;
  }

  /** Resolves each cluster of overlapping candidates that ends by `limit`, as nothing found later can join it. */
  settle(limit: number, take: (winner: Candidate) => void): void {
    if (this.open.length > 0) this.resolve(limit, take);
    this.settled = Math.max(this.settled, Math.min(limit, this.open[0]?.start ?? limit));
  }

  private resolve(limit: number, take: (winner: Candidate) => void): void {
    const open = this.open.sort((a, b) => a.start - b.start);
    let first = 0;
    while (first < open.length) {
      let { end } = open[first] as Candidate;
      let next = first + 1;
      for (let other = open[next]; other && other.start < end; other = open[++next]) end = Math.max(end, other.end);
      if (end > limit) break;
      if (next === first + 1) take(open[first] as Candidate);
      else for (const winner of resolveOverlaps(open.slice(first, next))) take(winner);
      first = next;
    }
    this.open = open.slice(first);
    if (this.knownSecrets.size > 0) this.knownSecrets.clear();
  }
}

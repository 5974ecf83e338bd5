import type { Detector } from '../detectors/detector.ts';
import type { Span } from '../finding.ts';
import { fingerprintOf } from '../fingerprint.ts';
import { type Candidate, LOOKBACK } from '../search/scan-window.ts';
import type { KnownMatch, KnownValues } from './known-values.ts';
import { learnableIn } from './learnable.ts';

/** A text with more distinct values than this is a dump, whose values each stand under a name of their own. */
const MOST_LEARNED = 1000;

/** The known values of a scan. */
export interface Knowledge {
  /** Values from elsewhere. */
  readonly given?: KnownValues | undefined;
  /** The scan adds the values that it finds, so that it finds them again where they have no name. */
  readonly learned: KnownValues;
}

/** The stage after the search: learns from its candidates, and adds the places where known values stand. */
export class KnownSearch {
  /** The input has been searched up to here. */
  private searched = 0;

  constructor(
    private readonly knowledge: Knowledge,
    private readonly detectors: ReadonlyMap<string, Detector>,
    private readonly key: Uint8Array,
  ) {}

  /** `found` are the candidates that end by `settled`, in order. `text` starts at `offset` in the input. */
  extend(found: Candidate[], text: Buffer, offset: number, settled: number, final: boolean): Candidate[] {
    for (const candidate of found) this.learn(candidate, text, offset);
    const range = { start: this.searched - offset, end: settled - offset };
    this.searched = settled;

    const added: Candidate[] = [];
    let next = 0;
    let coveredTo = 0;
    for (const { known, ...piece } of this.matchesIn(text, range, final)) {
      const start = offset + Math.max(piece.start, range.start);
      const end = offset + Math.min(piece.end, range.end);
      for (let other = found[next]; other && other.start <= start; other = found[++next]) {
        if (isSensitive(other)) coveredTo = Math.max(coveredTo, other.end);
      }
      const detector = this.detectors.get(known.detector);
      if (end <= coveredTo || !detector) continue;
      added.push({ detector, confidence: known.confidence, start, end });
      coveredTo = end;
    }
    return added.length === 0 ? found : [...found, ...added].sort((a, b) => a.start - b.start || b.end - a.end);
  }

  /** Where the first known value starts in the text that has not been searched yet. */
  firstPending(text: Buffer, offset: number): number {
    const [first] = this.matchesIn(text, { start: this.searched - offset, end: text.length }, false);
    return offset + (first?.start ?? Infinity);
  }

  private matchesIn(text: Buffer, { start, end }: Span, final: boolean): KnownMatch[] {
    if (start >= end) return [];
    // A wrapped value may have its longest piece on a line outside the range.
    const from = Math.max(0, start - LOOKBACK);
    const to = Math.min(text.length, end + LOOKBACK);
    const { given, learned } = this.knowledge;
    // A stream hands what it learns to the given values, and one search then does.
    const hasOwn = learned.list.some(({ value }) => !given?.has(value));
    return (hasOwn ? [given, learned] : [given])
      .flatMap((values) => (values?.list.length ? values.findIn(text, from, to, final) : []))
      .filter((piece) => piece.end > start && piece.start < end)
      .sort((a, b) => a.start - b.start || b.end - a.end);
  }

  private learn(candidate: Candidate, text: Buffer, offset: number): void {
    const { given, learned } = this.knowledge;
    if (learned.list.length >= MOST_LEARNED || !isSensitive(candidate)) return;
    const { detector, confidence, decoded, start, end } = candidate;
    const { id, category } = detector;
    const written = text.subarray(start - offset, end - offset);
    const bytes = decoded?.bytes.subarray(decoded.start, decoded.end) ?? written;
    const isNew = (value: string): boolean => !given?.has(value) && !learned.has(value);
    if (!isNew(bytes.toString())) return;
    const values = learnableIn(bytes, category).filter(isNew);
    if (values.length === 0) return;
    const fingerprint = fingerprintOf(written, this.key);
    learned.add(values.map((value) => ({ value, detector: id, category, confidence, fingerprint })));
  }
}

function isSensitive({ detector, confidence }: Candidate): boolean {
  return confidence !== 'low' && !detector.contact;
}

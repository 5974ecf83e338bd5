import { lazyRequire } from '../base/lazy.ts';
import type { Location } from '../content/documents/location.ts';
import type { Finding } from '../engine/finding.ts';
import { keepHeapSmall } from '../pool/optimiser.ts';

const zlib = lazyRequire<typeof import('node:zlib')>('node:zlib');

/** A finding, with what had to be worked out while its bytes were in hand. */
export interface Sighting extends Finding {
  /** The value's digest, by which a baseline lists it. */
  digest?: string;
  /** Guesses at the value could be tested against its digest. */
  isGuessable?: boolean;
  excerpt?: Excerpt;
  /** The finding's place in a document or archive. */
  location?: Location;
  /** The columns in UTF-16 units, as editors count. Absent far into a long line. */
  columns?: readonly [start: number, end: number];
}

/** The text to either side of a value, with other values masked. */
export interface Excerpt {
  readonly before: string;
  readonly after: string;
}

/** Sightings that have been compressed, to about a tenth of their size as objects. */
interface Packed {
  readonly length: number;
  readonly bytes: Uint8Array;
}

export type Batch = readonly Sighting[] | Packed;

/** The findings of one input, in order. Plain data, so that it can cross to another thread. */
export type Sightings = readonly Batch[];

/** A batch holds more findings than one excerpt can reach, so the excerpts of older batches are complete. */
const BATCH_SIZE = 512;
const FEWEST_PACKED = 16;
/** A thread that has found no more than this keeps them as they are. */
const KEPT_UNPACKED = 20_000;
let collected = 0;

export function countOf(sightings: Sightings): number {
  return sightings.reduce((sum, { length }) => sum + length, 0);
}

export function* each(sightings: Sightings): Generator<Sighting> {
  for (const batch of sightings) yield* unpack(batch);
}

/** Keeps part of each batch. One that loses nothing is not packed again. */
export function narrowed(sightings: Sightings, keep: (batch: readonly Sighting[]) => readonly Sighting[]): Sightings {
  return sightings.map((batch) => {
    const kept = keep(unpack(batch));
    if (kept.length === batch.length) return batch;
    return 'bytes' in batch ? pack(kept) : kept;
  });
}

export function rewritten(sightings: Sightings, rewrite: (sighting: Sighting) => Sighting): Sightings {
  return sightings.map((batch) => ('bytes' in batch ? pack(unpack(batch).map(rewrite)) : batch.map(rewrite)));
}

/** Gathers an input's sightings. Those that start at the same place stay in one batch. */
export class Collector {
  length = 0;
  private readonly batches: Batch[] = [];
  /** The batch before the newest. It is not packed yet, as its excerpts may still be filled in. */
  private previous: Sighting[] = [];
  private newest: Sighting[] = [];

  constructor(first: readonly Sighting[] = []) {
    for (const sighting of first) this.add(sighting);
  }

  add(sighting: Sighting): void {
    if (this.newest.length >= BATCH_SIZE && this.newest.at(-1)?.start !== sighting.start) this.rotate();
    this.newest.push(sighting);
    this.length++;
    if (++collected === KEPT_UNPACKED) keepHeapSmall();
  }

  end(): Sightings {
    this.rotate();
    this.rotate();
    return this.batches;
  }

  private rotate(): void {
    const { previous } = this;
    if (previous.length > 0) this.batches.push(collected > KEPT_UNPACKED ? pack(previous) : previous);
    this.previous = this.newest;
    this.newest = [];
  }
}

/** A sighting as an array, which is short in JSON. Offsets and lines count from the row before, so they compress well. */
const rowOf = (one: Sighting, index: number, batch: readonly Sighting[]) =>
  [
    one.detector,
    one.category,
    one.confidence,
    one.start - (batch[index - 1]?.start ?? 0),
    one.end - one.start,
    one.line - (batch[index - 1]?.line ?? 0),
    one.endLine - one.line,
    one.column,
    one.fingerprint,
    {
      digest: one.digest,
      isGuessable: one.isGuessable,
      excerpt: one.excerpt,
      location: one.location,
      columns: one.columns,
    },
  ] as const;

function pack(batch: readonly Sighting[]): Batch {
  if (batch.length < FEWEST_PACKED) return batch;
  // The copy lets go of zlib's larger buffer.
  const bytes = new Uint8Array(zlib().deflateRawSync(JSON.stringify(batch.map(rowOf)), { level: 1 }));
  return { length: batch.length, bytes };
}

export function unpack(batch: Batch): readonly Sighting[] {
  if (!('bytes' in batch)) return batch;
  const rows: ReturnType<typeof rowOf>[] = JSON.parse(zlib().inflateRawSync(batch.bytes).toString());
  let start = 0;
  let line = 0;
  return rows.map(([detector, category, confidence, gap, length, linesOn, lines, column, fingerprint, details]) => {
    start += gap;
    line += linesOn;
    const [end, endLine] = [start + length, line + lines];
    return Object.assign(
      { detector, category, confidence, start, end, line, endLine, column, fingerprint },
      details,
    ) as Sighting;
  });
}

import type { Detector } from '../detectors/detector.ts';
import type { Confidence, Span } from '../finding.ts';
import type { FileKind } from '../text/file-kind.ts';
import type { ScanMemory } from './scan-memory.ts';

/** How far before a hit a finder or validator may look. A stream keeps no more than this. */
export const LOOKBACK = 1024;

/** How far past a hit a finder or validator may look. */
export const LOOKAHEAD = 32 * 1024;

/** A value that a detector accepted, before overlaps are resolved. Offsets are into the window. */
export interface Candidate extends Span {
  readonly detector: Detector;
  readonly confidence: Confidence;
  /** If it was found by decoding: the decoded text, and where the value lies in that. */
  readonly decoded?: (Span & { readonly bytes: Buffer }) | undefined;
}

/**
 * The stretch of input in hand. Whatever is decided about a hit must depend only on the LOOKBACK bytes before it and
 * the LOOKAHEAD bytes after it: that is what makes findings the same wherever a stream is cut.
 */
export interface ScanWindow {
  /** Holds the rest of the hit's line, or LOOKAHEAD bytes of it. Later lines may not have arrived. */
  readonly bytes: Buffer;
  /** Where `bytes` begins in the whole input. */
  readonly offset: number;
  /** No more input follows `bytes`. */
  readonly final: boolean;
  readonly file: FileKind;
  /** A value starts on its hit's line or a later one, since earlier lines may already have been passed on. */
  report(candidate: Candidate): void;
  /**
   * Asks for the current hit again when more lines have arrived, and holds the stream back from `holdFrom`. Call it
   * only when the window is not final and ends less than LOOKAHEAD past the hit.
   */
  awaitMore(holdFrom: number): void;
  readonly memory: ScanMemory;
  /** Tells `sluice detectors why` the reason that a value was turned down. Absent in ordinary scans. */
  readonly reject?: ((detector: Detector, value: Span, reason: string) => void) | undefined;
}

import type { Span } from '../finding.ts';
import type { Prefilter } from '../prefilter/prefilter.ts';
import type { Candidate, ScanWindow } from './scan-window.ts';
import type { StatefulDetector } from './stateful-detector.ts';

/** The window as hit handlers and decoders see it. */
export interface ScanState extends ScanWindow {
  /** The part of `bytes` that is being searched now. What lies after it is only context. */
  readonly from: number;
  readonly to: number;
  /** Whether a detector that knows a secret by its format has already reported exactly this span. */
  isMatched(span: Span): boolean;
  /** Scans text that was decoded from this window. Finds nothing once encodings are nested too deeply. */
  scanDecoded(bytes: Buffer): Candidate[];
  /** Like `scanDecoded`, for text that is decoded a piece at a time. */
  searchDecoded(): DecodedSearch | undefined;
  /** Runs a stateful detector from this offset on, for as long as it asks to go on. */
  start(detector: StatefulDetector<ScanState>, from: number): void;
}

/** A search of decoded text. See `Search` for its members. */
export interface DecodedSearch {
  readonly settled: number;
  readonly neededFrom: number;
  advance(input: Buffer, offset: number, final: boolean): Candidate[];
}

/** A trigger, and what to do where it hits. */
export interface HitHandler {
  readonly trigger: string;
  /** A handler that confirms a pattern also gets hits past `to`, which may belong to a match that starts before it. */
  readonly isPattern?: boolean;
  follow(scan: ScanState, at: number): void;
}

/** A prefilter, and the handler for each of its triggers. */
export interface Pass<Kind extends HitHandler = HitHandler> {
  readonly prefilter: Prefilter;
  readonly handlers: readonly Kind[];
}

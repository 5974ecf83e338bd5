import type { Detector } from '../detectors/detector.ts';
import type { Confidence, Span } from '../finding.ts';
import { NO_HITS } from '../prefilter/prefilter.ts';

/** Where one detector's labelled values have been sought. */
export class LabelProgress {
  labelsInARow = 0;
  lastLabel = 0;
  lastValue: Span = { start: 0, end: 0 };
  /** Every match in this span has been proposed. */
  exhausted: Span = { start: 0, end: 0 };
  withoutValues: Span = { start: 0, end: 0 };
}

/** The last search for labels around a value. Its hits count from `start`, which is an offset into `bytes`. */
export class LabelSearch {
  bytes: Buffer | undefined;
  start = 0;
  end = 0;
  hits: Uint32Array = NO_HITS;
  /** The first hit that ends after the start of the last value. */
  next = 0;
}

/** The longest read that counts as local. A scan of history searches twice as far, as a read may lead to another. */
export const LONGEST_LOCAL_READ = 256;

export type BlockKind =
  | 'alignedTable'
  | 'cookies'
  | 'expandedRow'
  | 'kubernetesJson'
  | 'kubernetesYaml'
  | 'sql'
  | 'table'
  | 'terraform'
  | 'terraformChange'
  | 'terraformPlan';

/** A secret that ends a line, and so may go on in the next. */
export interface WrappedValue {
  readonly detector: Detector;
  readonly confidence: Confidence;
  /** The length of its line. */
  readonly width: number;
  readonly isHex: boolean;
  readonly nextLine: number;
}

/**
 * What handlers remember between the hits of one input, mostly so that dense hits do not have the same bytes read again.
 * Offsets count from the start of the input.
 */
export class ScanMemory {
  /** How far each detector's pattern or finder has searched. */
  readonly searchedTo = new Map<Detector, number>();
  readonly labelProgress = new Map<Detector, LabelProgress>();
  issuerLabels: LabelSearch | undefined;
  numberLabels: LabelSearch | undefined;
  escapesDecodedTo = 0;
  stringsDecodedTo = 0;
  coloursDecodedTo = 0;
  wrapsJoinedTo = 0;
  typographyDecodedTo = 0;
  /** The last number that was found to lie deep in a row of numbers. */
  lastDeepInRow = -Infinity;
  /** Where the last block of each kind ended. A hit before that opens no other. */
  readonly blockEnds: Record<BlockKind, number> = {
    alignedTable: 0,
    cookies: 0,
    expandedRow: 0,
    kubernetesJson: 0,
    kubernetesYaml: 0,
    sql: 0,
    table: 0,
    terraform: 0,
    terraformChange: 0,
    terraformPlan: 0,
  };
  /** A table, a block or a long run of lines has been read, so a finding may depend on text at any distance. */
  hasStructure = false;
  /** The last keyed record that was read. One that waits for more input may start before it. */
  lastRecord: Span = { start: 0, end: 0 };
  /** A record about a real person has been found. */
  hasPeople = false;
  /** The last keyed record was an item of a list in source code or in credits, and the list goes on. */
  isInLiteral = false;
  /** The column definitions of each table with a labelled column that a `CREATE TABLE` has made. */
  sqlTables: Map<string, string> | undefined;
  /** A secret that ends the last line in hand. */
  wrapped: WrappedValue | undefined;

  /**
   * Records how far a finder has read through later lines, whether or not it found a value there. A scan of history
   * relies on that, as the next version may have one.
   */
  noteReadOn(length: number): void {
    if (length > LONGEST_LOCAL_READ) this.hasStructure = true;
  }
}

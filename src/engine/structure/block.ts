import type { Detector } from '../detectors/detector.ts';
import type { Span } from '../finding.ts';
import { propose } from '../search/confirm.ts';
import type { ScanState } from '../search/hit-handler.ts';
import type { BlockKind } from '../search/scan-memory.ts';
import { CARRIAGE_RETURN, LINE_FEED } from '../text/lines.ts';

/** The most that a block may hold a stream back. A Kubernetes Secret holds up to 1 MiB before base64. */
const LONGEST_HOLD = 2 * 1024 * 1024;

/** Reads a stretch of structured text that a hit has opened, such as an SQL statement, for as long as it goes on. */
export interface BlockReader {
  /** Reads from `from` to about `to`, and returns where it stopped. What it leaves is offered again with more input. */
  read(scan: ScanState, from: number, to: number): number;
  /** Set by `read` when the block has ended. */
  readonly isClosed: boolean;
  readonly held?: Held | undefined;
}

/** Values that wait for the rest of their block. */
export type Held = Pick<HeldValues, 'start' | 'finish'>;

/** Starts reading a block, unless `from` lies inside the last one of its kind. */
export function openBlock(scan: ScanState, kind: BlockKind, from: number, create: () => BlockReader): void {
  const { blockEnds } = scan.memory;
  if (scan.offset + from < blockEnds[kind]) return;
  scan.memory.hasStructure = true;
  const reader = create();
  let next = scan.offset + from;

  const firstHeld = (): number => Math.min(next, reader.held?.start ?? next) - scan.offset;

  function follow(_scan: ScanState, _from: number, to: number): boolean {
    // Reading stops at the limit itself and not at a chunk's end, which depends on where the stream was cut.
    for (let limit = -1; !reader.isClosed && limit < Math.min(to, firstHeld() + LONGEST_HOLD); ) {
      limit = Math.min(to, firstHeld() + LONGEST_HOLD);
      next = scan.offset + reader.read(scan, next - scan.offset, limit);
    }
    const holdFrom = firstHeld();
    const goesOn = !reader.isClosed && !scan.final && to - holdFrom < LONGEST_HOLD;
    blockEnds[kind] = goesOn ? Infinity : next;
    if (!goesOn) reader.held?.finish(scan);
    else if (holdFrom < to) scan.awaitMore(holdFrom);
    return goesOn;
  }
  scan.start({ follow, expectsValueIn: () => true }, from);
}

/** A reader that takes a line at a time, without its ending, until `visit` returns false. */
export function byLine(visit: (scan: ScanState, line: Span) => boolean, held?: Held): BlockReader {
  const reader = {
    held,
    isClosed: false,
    read(scan: ScanState, from: number, to: number): number {
      let start = from;
      while (start < to) {
        const feed = scan.bytes.indexOf(LINE_FEED, start);
        if (feed < 0 && !scan.final) break;
        const end = feed < 0 ? to : feed;
        reader.isClosed = !visit(scan, { start, end: end - Number(scan.bytes[end - 1] === CARRIAGE_RETURN) });
        if (reader.isClosed) break;
        start = end + 1;
      }
      return start;
    },
  };
  return reader;
}

type Keys = readonly (string | undefined)[];

/** Values that are secret only if a later field says so. The stream waits for them. */
export class HeldValues {
  /** Offsets count from the start of the input. */
  private values: (Span & { readonly keys: Keys })[] = [];
  private readonly marked = new Set<string | undefined>();

  /** `areSecret` decides on values that are still held when their block ends. */
  constructor(
    private readonly detector: Detector,
    private readonly areSecret?: (values: readonly string[]) => boolean,
  ) {}

  get start(): number | undefined {
    return this.values[0]?.start;
  }

  add({ offset }: ScanState, { start, end }: Span, keys: Keys = []): void {
    this.values.push({ start: offset + start, end: offset + end, keys });
  }

  /** Makes a secret of each value that was added with this key, or will be. */
  mark(key: string): void {
    this.marked.add(key);
  }

  /** Reports all the values, and lets the stream go on. */
  report(scan: ScanState): void {
    for (const { start, end } of this.values) propose(scan, this.detector, start - scan.offset, end - scan.offset);
    this.clear();
  }

  /** Reports the marked values, and drops the others. */
  reportMarked(scan: ScanState): void {
    this.values = this.values.filter(({ keys }) => keys.some((key) => this.marked.has(key)));
    this.report(scan);
  }

  clear(): void {
    this.values = [];
  }

  finish(scan: ScanState): void {
    const textOf = ({ start, end }: Span): string =>
      scan.bytes.toString('latin1', start - scan.offset, end - scan.offset);
    if (this.areSecret?.(this.values.map(textOf))) this.report(scan);
    else this.reportMarked(scan);
  }
}

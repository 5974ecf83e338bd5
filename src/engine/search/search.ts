import { checkDeadline } from '../../base/deadline.ts';
import { NO_BYTES } from '../../base/encoding.ts';
import type { Span } from '../finding.ts';
import { Candidates } from '../resolve/candidates.ts';
import { findWrappedParts, mayContinue } from '../structure/wrapped.ts';
import { FileKind } from '../text/file-kind.ts';
import { endOfLine, LINE_FEED } from '../text/lines.ts';
import { isInPlaceholder } from '../text/placeholder.ts';
import { isPrompt } from '../text/prompt.ts';
import type { HitHandler, Pass, ScanState } from './hit-handler.ts';
import { ScanMemory } from './scan-memory.ts';
import { type Candidate, LOOKAHEAD, LOOKBACK, type ScanWindow } from './scan-window.ts';
import type { StatefulDetector } from './stateful-detector.ts';

/** A line longer than a chunk is searched in strides counted from its start, so that cuts cannot move them. */
const STRIDE = 96 * 1024;
const CHUNK = STRIDE + LOOKAHEAD;

/** How many encodings may be nested, as in base64 inside base64. */
const DEEPEST_DECODING = 2;

/** Everything that an engine searches with. */
export interface SearchPlan {
  readonly passes: readonly Pass[];
  readonly statefulDetectors: readonly (() => StatefulDetector<ScanState>)[];
  /** The longest stretch of ordinary words that a user's detector could match. */
  readonly longestPhrase: number;
}

export interface SearchOptions {
  readonly fileName?: string | undefined;
  /** Also report findings of low confidence. */
  readonly all?: boolean | undefined;
  /** When to give up with BUDGET_EXCEEDED, on the clock of `now()`. */
  readonly deadline?: number | undefined;
  readonly onReject?: ScanWindow['reject'];
}

/** A hit that waits for more input. Offsets count from the start of the input. */
interface Waiting {
  readonly handler: HitHandler;
  readonly at: number;
  readonly holdFrom: number;
}

/** A stateful detector, and the offset in the whole input from which it reads next. */
interface Following {
  readonly detector: StatefulDetector<ScanState>;
  next: number;
}

/** One input's search, a bounded chunk at a time. A whole buffer and a stream both go through here. */
export class Search implements ScanState {
  bytes: Buffer = NO_BYTES;
  offset = 0;
  final = false;
  from = 0;
  to = 0;
  readonly reject: ScanWindow['reject'];
  readonly memory = new ScanMemory();

  private searched = 0;
  private lastVisited = -1;
  private holdFrom = Infinity;
  private waiting: Waiting[] = [];
  private following: Following[];
  private readonly candidates = new Candidates();

  constructor(
    private readonly plan: SearchPlan,
    private readonly options: SearchOptions,
    readonly file = new FileKind(options.fileName),
    private readonly depth = 0,
  ) {
    this.reject = depth === 0 ? options.onReject : undefined;
    this.following = plan.statefulDetectors.map((create) => ({ detector: create(), next: 0 }));
  }

  /** Everything before this offset has been decided. */
  get settled(): number {
    return this.candidates.settled;
  }

  /** The earliest byte that a later call may look at. */
  get neededFrom(): number {
    return this.waiting.reduce((least, { at }) => Math.min(least, at), this.settled) - LOOKBACK;
  }

  /** Whether the lines so far may make a value of some part of the next one, which has begun this way. */
  expectsValueIn(line: string): boolean {
    if (this.settled < this.searched) return true;
    const isExpected = this.following.some(({ detector }) => detector.expectsValueIn?.(line));
    return (isExpected || this.waiting.length > 0 || mayContinue(this.memory.wrapped, line)) && !isPrompt(line);
  }

  /** Adds a stateful detector between two calls of `advance`. */
  add(detector: StatefulDetector<ScanState>): void {
    this.following.push({ detector, next: this.searched });
  }

  /** Searches as far as `input` allows, and returns what is now certain, in order, with offsets into the whole input. */
  advance(input: Buffer, offset: number, final: boolean): Candidate[] {
    const found: Candidate[] = [];
    this.offset = offset;
    while (!this.final && this.takeChunk(input, final)) {
      checkDeadline(this.options.deadline);
      // Stateful detectors go first, so that a hit inside a block that is still open does not open another.
      this.following = this.following.filter((entry) => this.run(entry));
      const heldByHits = this.followHits();
      const holdFrom = this.following.reduce((least, { next }) => Math.min(least, next), heldByHits);
      findWrappedParts(this, this.candidates.open, holdFrom);
      this.searched = offset + this.to;
      const insideLine = this.to < this.bytes.length;
      this.candidates.settle(Math.min(holdFrom, this.searched - (insideLine ? LOOKBACK : 0)), (winner) => {
        if (winner.confidence !== 'low' || this.options.all) found.push(winner);
      });
    }
    if (this.depth === 0) return found;
    return found.map((one) =>
      one.decoded ? one : { ...one, decoded: { bytes: input, start: one.start - offset, end: one.end - offset } },
    );
  }

  /** Searches a whole input in these spans of whole lines, and past each for as long as a value may be open. */
  within(input: Buffer, spans: readonly Span[]): Candidate[] {
    const found: Candidate[] = [];
    const advanceTo = (end: number): void => {
      for (const candidate of this.advance(input.subarray(0, end), 0, end === input.length)) found.push(candidate);
    };
    for (const { start, end } of spans) {
      if (start > this.searched) this.skipTo(start);
      if (end > this.searched) advanceTo(end);
      while (!this.final && this.expectsValueIn('')) advanceTo(endOfLine(input, this.searched + LOOKBACK / 4));
    }
    return found;
  }

  report(candidate: Candidate): void {
    if (isInPlaceholder(this.bytes, candidate.start) && isInPlaceholder(this.bytes, candidate.end - 1)) return;
    const start = Math.max(this.offset + candidate.start, this.settled);
    const end = this.offset + candidate.end;
    const { detector, confidence, decoded } = candidate;
    if (start < end) this.candidates.add({ detector, confidence, start, end, decoded });
  }

  awaitMore(holdFrom: number): void {
    if (!this.final) this.holdFrom = this.offset + holdFrom;
  }

  isMatched({ start, end }: Span): boolean {
    return this.candidates.hasKnownSecret({ start: this.offset + start, end: this.offset + end });
  }

  scanDecoded(bytes: Buffer): Candidate[] {
    return this.searchDecoded()?.advance(bytes, 0, true) ?? [];
  }

  searchDecoded(): Search | undefined {
    return this.depth < DEEPEST_DECODING ? new Search(this.plan, this.options, this.file, this.depth + 1) : undefined;
  }

  start(detector: StatefulDetector<ScanState>, from: number): void {
    const entry = { detector, next: this.offset + from };
    if (this.run(entry)) this.following.push(entry);
  }

  private skipTo(offset: number): void {
    this.searched = this.candidates.settled = offset;
    this.following = this.following.filter(({ detector }) => !detector.readsOpening);
    for (const entry of this.following) entry.next = offset;
  }

  private takeChunk(input: Buffer, final: boolean): boolean {
    const from = this.searched - this.offset;
    if (from === input.length && !final) return false;
    const overflows = input.length > from + CHUNK;
    const available = overflows ? from + CHUNK : input.length;
    this.final = final && !overflows;
    const isWhole = this.final || (available > from && input[available - 1] === LINE_FEED);
    const linesEnd = isWhole ? available : from + input.subarray(from, available).lastIndexOf(LINE_FEED) + 1;
    const insideLine = linesEnd === from && !this.final;
    if (insideLine && !overflows) return false;

    this.from = from;
    this.to = insideLine ? from + STRIDE : linesEnd;
    const end = insideLine ? available : linesEnd;
    this.bytes = end === input.length ? input : input.subarray(0, end);
    return true;
  }

  /** Returns the offset from which the hits that wait for more input hold the stream back. */
  private followHits(): number {
    const { bytes, from, offset, waiting } = this;
    this.waiting = [];
    for (const { handler, at } of waiting) this.visit(handler, at - offset);

    // Inside a line, a trigger may have begun in the stride before.
    const start = from > 0 && bytes[from - 1] !== LINE_FEED ? from - LOOKBACK : from;
    const fresh = start === 0 ? bytes : bytes.subarray(start);
    for (const { prefilter, handlers } of this.plan.passes) {
      const hits = prefilter.scan(fresh);
      if (hits.length === 0) continue;
      // Patterns go first, so that the classifier is not asked about a value that a pattern has found.
      this.visitAll(handlers, hits, start, true);
      this.visitAll(handlers, hits, start, false);
    }
    return this.waiting.reduce((least, { holdFrom }) => Math.min(least, holdFrom), Infinity);
  }

  private visitAll(handlers: readonly HitHandler[], hits: Uint32Array, start: number, isPattern: boolean): void {
    const last = isPattern ? this.bytes.length : this.to;
    for (let index = 0; index < hits.length; index += 2) {
      const handler = handlers[hits[index] as number] as HitHandler;
      const at = start + (hits[index + 1] as number);
      if ((handler.isPattern ?? false) === isPattern && at > this.from && at <= last) this.visit(handler, at);
      // A chunk that is nothing but near misses can take a good part of a budget by itself.
      if (index % 1024 === 1022) checkDeadline(this.options.deadline);
    }
  }

  private visit(handler: HitHandler, at: number): void {
    // A placeholder names a detector, so it is full of labels and keywords.
    if (isInPlaceholder(this.bytes, at - 1, this.lastVisited - this.offset)) return;
    this.lastVisited = this.offset + at - 1;
    this.holdFrom = Infinity;
    handler.follow(this, at);
    if (this.holdFrom < Infinity && this.bytes.length - at < LOOKAHEAD) {
      this.waiting.push({ handler, at: this.offset + at, holdFrom: this.holdFrom });
    }
  }

  /** A stateful detector that awaits more is given the same bytes again, from where it holds the stream. */
  private run(entry: Following): boolean {
    const heldByHit = this.holdFrom;
    this.holdFrom = Infinity;
    const goesOn = entry.detector.follow(this, entry.next - this.offset, this.to);
    entry.next = Math.min(this.holdFrom, this.offset + this.to);
    this.holdFrom = heldByHit;
    return goesOn;
  }
}

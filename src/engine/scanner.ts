import { asBuffer, type ByteOrderMark, byteOrderMark, type Encoding, NO_BYTES, utf16Length } from '../base/encoding.ts';
import { ColourCodes } from './decoders/colour-codes.ts';
import { colouredWordDetector } from './decoders/coloured-words.ts';
import type { Detector } from './detectors/detector.ts';
import type { Finding, Span } from './finding.ts';
import { FingerprintCache } from './fingerprint.ts';
import type { CredentialLayout } from './known/credential-output.ts';
import { type Knowledge, KnownSearch } from './known/known-search.ts';
import { Backlog } from './search/backlog.ts';
import { type Candidate, LOOKBACK } from './search/scan-window.ts';
import { Search, type SearchOptions, type SearchPlan } from './search/search.ts';
import { harmlessUpTo, unfinishedLine } from './search/unfinished-line.ts';
import { countLineFeeds, lineAround, startOfLine } from './text/lines.ts';
import { isPrompt } from './text/prompt.ts';

/** A finding's surroundings as UTF-8. The buffers are reused, so copy what must outlive the call. */
export interface Evidence {
  readonly value: Buffer;
  /** The lines that hold the value, up to a kilobyte to either side of it. */
  readonly line: Buffer;
  /** Where `value` starts in `line`. */
  readonly valueStart: number;
  /** All the text in hand, which depends on where the input was cut. `value` starts in it at `textStart`. */
  readonly text: Buffer;
  readonly textStart: number;
  /** The same for the decoded text, if the value was found by decoding. */
  readonly decoded?: Evidence | undefined;
}

export interface ScanOptions extends SearchOptions {
  /** The HMAC key for fingerprints. */
  readonly key: Uint8Array;
  /** Also finds these values, and those that the input itself gives away, wherever they stand. */
  readonly known?: Knowledge | undefined;
  /** The input is the output of a command that exists to print a credential. */
  readonly credentialLayout?: CredentialLayout | undefined;
  /** Sees each finding with its bytes, and drops it by returning false. */
  readonly review?: ((finding: Finding, evidence: Evidence) => boolean) | undefined;
}

/**
 * Scans one input, given whole or in pieces. The findings are the same however it is cut, with one exception: a known
 * value is not found in a piece that came before the one that gave it away.
 */
export class Scanner {
  private readonly search: Search;
  private readonly known: KnownSearch | undefined;
  private readonly fingerprints: FingerprintCache;
  /** The input as UTF-8, without its byte order mark and its colour codes. */
  private readonly text = new Backlog();
  private readonly colours = new ColourCodes();
  private isColoured = false;
  private mark: ByteOrderMark | undefined;
  private passed = 0;
  private opening: Buffer = NO_BYTES;
  private decoder: InstanceType<typeof TextDecoder> | undefined;
  /** Lines, and UTF-16 units where they matter, are counted up to `at`, and only when someone asks. */
  private readonly counted = { at: 0, line: 1, lineStart: 0, units: 0 };

  constructor(
    private readonly plan: SearchPlan,
    private readonly options: ScanOptions,
    detectors: ReadonlyMap<string, Detector>,
  ) {
    this.search = new Search(plan, options);
    this.fingerprints = new FingerprintCache(options.key);
    this.known = options.known && new KnownSearch(options.known, detectors, options.key);
  }

  get encoding(): Encoding {
    return this.mark?.encoding ?? 'utf-8';
  }

  /** Whether a table, a block or a long run of lines has been read. If not, findings depend only on nearby text. */
  get hasStructure(): boolean {
    return this.search.memory.hasStructure;
  }

  /** The number of the next line, after whole lines. Undefined if earlier text may affect what is found from there. */
  get restingLine(): number | undefined {
    return this.search.expectsValueIn('') || this.search.memory.sqlTables ? undefined : this.counted.line;
  }

  /** After a `push`, the input offset before which every finding has been returned. */
  get settled(): number {
    return this.inputOffset(this.counted.at);
  }

  /**
   * Like `settled`, but also past the harmless start of a line that has not ended, which costs a search of that line.
   */
  passable(): number {
    const { text, counted } = this;
    const line = unfinishedLine(text.bytes);
    if (line !== undefined && this.plan.longestPhrase < Infinity && !this.search.expectsValueIn(line)) {
      const from = Math.max(this.passed, counted.at) - text.offset;
      const harmless = text.offset + harmlessUpTo(this.plan, this.options, text.bytes, from, isPrompt(line));
      this.passed = Math.min(harmless, this.known?.firstPending(text.bytes, text.offset) ?? Infinity);
    }
    return this.inputOffset(Math.max(this.passed, counted.at));
  }

  /** Scans the next piece. The caller may reuse `bytes` as soon as this returns. */
  push(bytes: Uint8Array): Finding[] {
    const findings = this.scan(asBuffer(bytes), false);
    this.countTo(this.search.settled);
    this.text.keepFrom(this.search.neededFrom);
    this.colours.forget(this.text.offset);
    return findings;
  }

  end(bytes: Uint8Array = NO_BYTES): Finding[] {
    return this.scan(asBuffer(bytes), true);
  }

  /** Like `end` for a whole input, but it may search only these spans of whole lines. The rest serves as context. */
  endWithin(bytes: Buffer, spans: readonly Span[]): Finding[] {
    return this.scan(bytes, true, spans);
  }

  /** Scans a whole input block by block, and yields the findings of each step. */
  *over(blocks: Iterable<Uint8Array>): Generator<Finding[]> {
    for (const block of blocks) yield this.push(block);
    yield this.end();
  }

  private scan(bytes: Buffer, final: boolean, spans?: readonly Span[]): Finding[] {
    const body = this.withoutMark(bytes, final);
    const utf8 = this.decoder ? Buffer.from(this.decoder.decode(body, { stream: !final })) : body;
    this.text.append(this.colours.strip(utf8, final));
    if (!this.isColoured && this.colours.hasCuts) {
      this.isColoured = true;
      this.search.add(colouredWordDetector(this.colours));
    }
    const findings: Finding[] = [];
    const { bytes: text, offset } = this.text;
    // Spans do not hold for a text that has lost its byte order mark or colour codes.
    const found = spans && text === bytes ? this.search.within(text, spans) : this.search.advance(text, offset, final);
    for (const candidate of this.known?.extend(found, text, offset, this.search.settled, final) ?? found) {
      const finding = this.describe(candidate);
      if (this.options.review?.(finding, this.evidenceOf(candidate)) ?? true) findings.push(finding);
    }
    return findings;
  }

  private withoutMark(bytes: Buffer, final: boolean): Buffer {
    if (this.mark) return bytes;
    const opening = this.opening.length > 0 ? Buffer.concat([this.opening, bytes]) : bytes;
    if (!final && opening.length < 3 && (opening[0] ?? 0xef) >= 0xef) {
      this.opening = Buffer.from(opening);
      return NO_BYTES;
    }
    this.mark = byteOrderMark(opening);
    if (this.mark.encoding !== 'utf-8') this.decoder = new TextDecoder(this.mark.encoding, { ignoreBOM: true });
    return this.mark.length > 0 ? opening.subarray(this.mark.length) : opening;
  }

  private describe({ detector, confidence, start, end }: Candidate): Finding {
    const value = this.text.bytes.subarray(start - this.text.offset, end - this.text.offset);
    this.countTo(start);
    return {
      detector: detector.id,
      category: detector.category,
      confidence,
      start: this.inputOffset(start),
      // Codes after a value's last byte are no part of it.
      end: this.inputOffset(end, end - 1),
      line: this.counted.line,
      endLine: this.counted.line + countLineFeeds(value, 0, value.length),
      column: start + this.colours.removedBefore(start) - this.counted.lineStart + 1,
      fingerprint: this.fingerprints.of(value),
    };
  }

  private evidenceOf({ start, end, decoded }: Candidate): Evidence {
    const { bytes, offset } = this.text;
    const evidence = evidenceIn(bytes, start - offset, end - offset);
    return decoded ? { ...evidence, decoded: evidenceIn(decoded.bytes, decoded.start, decoded.end) } : evidence;
  }

  private countTo(target: number): void {
    const { counted, text } = this;
    const from = counted.at - text.offset;
    const to = target - text.offset;
    const feeds = countLineFeeds(text.bytes, from, to);
    counted.line += feeds;
    if (feeds > 0) {
      const feed = text.offset + startOfLine(text.bytes, to) - 1;
      counted.lineStart = feed + this.colours.removedBefore(feed) + 1;
    }
    if (this.decoder) counted.units += utf16Length(text.bytes, from, to);
    counted.at = target;
  }

  /** Maps an offset in `text`, at or after `counted.at`, to the input, with the colour codes that precede `byte`. */
  private inputOffset(at: number, byte = at): number {
    const { counted, text } = this;
    const codes = this.colours.removedBefore(byte);
    const mark = this.mark?.length ?? 0;
    if (!this.decoder) return mark + at + codes;
    return mark + 2 * (counted.units + utf16Length(text.bytes, counted.at - text.offset, at - text.offset) + codes);
  }
}

function evidenceIn(text: Buffer, start: number, end: number): Evidence {
  const lineStart = lineAround(text, start, LOOKBACK).start;
  const lineEnd = Math.max(end, lineAround(text, end, LOOKBACK).end);
  return {
    value: text.subarray(start, end),
    line: text.subarray(lineStart, lineEnd),
    valueStart: start - lineStart,
    text,
    textStart: start,
  };
}

import type { Span } from '../engine/finding.ts';
import { malformed } from './failure.ts';
import type { OffsetUnit, Reading } from './format.ts';
import { safeLabel } from './labels.ts';

/** Offsets count UTF-8 bytes of what was sent. */
export interface LabelledSpan extends Span {
  readonly label: string;
}

/** What a vendor said, checked and safe to keep. */
export interface Answer {
  readonly spans: readonly LabelledSpan[];
  /** Violations that the vendor named with no position. An unnamed one is the empty string. */
  readonly refusals: readonly string[];
}

const isContinuation = (byte = 0): boolean => (byte & 0xc0) === 0x80;

/** The byte offset of each unit, and of the end. The second half of a surrogate pair maps to inside its character. */
function byteOffsets(text: Buffer, unit: OffsetUnit): Uint32Array {
  const offsets = new Uint32Array(text.length + 1);
  let count = 0;
  for (let at = 0; at <= text.length; at += 1) {
    const isLowSurrogate = unit === 'utf-16' && (text[at - 1] ?? 0) >= 0xf0;
    if (isLowSurrogate || !isContinuation(text[at])) offsets[count++] = at;
  }
  return offsets.subarray(0, count);
}

function inBytes({ start, end }: Span, text: Buffer, offsets: Uint32Array | undefined): Span | undefined {
  const [from = -1, to = -1] = offsets ? [offsets[start], offsets[end]] : [start, end];
  const fits = from >= 0 && from < to && to <= text.length && !isContinuation(text[from]) && !isContinuation(text[to]);
  return fits ? { start: from, end: to } : undefined;
}

function occurrences(quote: string, text: Buffer): Span[] {
  const wanted = Buffer.from(quote);
  const spans: Span[] = [];
  for (let start = text.indexOf(wanted); start >= 0; start = text.indexOf(wanted, start + wanted.length)) {
    spans.push({ start, end: start + wanted.length });
  }
  return spans;
}

/** Turns a vendor's flags into byte spans. A flag that cannot be placed is a refusal, as nothing could be masked. */
export function locate({ flags, unit = 'bytes' }: Reading, text: Buffer, token: string): Answer {
  if (flags.length === 0) return { spans: [], refusals: [] };
  const offsets = unit === 'bytes' ? undefined : byteOffsets(text, unit);
  const spans: LabelledSpan[] = [];
  const refusals = new Set<string>();
  const sought = new Map<string, string>();
  for (const { label, span, quote } of flags) {
    const given = span && inBytes(span, text, offsets);
    // Where the quoted value and the offsets disagree, the value is searched for instead.
    if (given && (!quote || text.toString('utf8', given.start, given.end) === quote)) spans.push({ label, ...given });
    else if (quote) sought.set(quote, label);
    else if (span) throw malformed('a position does not fit the text');
    else refusals.add(label);
  }
  for (const [quote, label] of sought) {
    const found = occurrences(quote, text);
    if (found.length === 0) refusals.add(label);
    for (const span of found) spans.push({ label, ...span });
  }

  // With a bare refusal, any of the text may be the sensitive part.
  const flagged = refusals.size > 0 ? [text] : spans.map(({ start, end }) => text.toString('utf8', start, end));
  const sensitive = [token, ...flagged].join('\n').toLowerCase();
  const labels = new Map([...new Set(flags.map(({ label }) => label))].map((raw) => [raw, safeLabel(raw, sensitive)]));
  return {
    spans: spans.map((span) => ({ ...span, label: labels.get(span.label) ?? '' })),
    refusals: [...refusals].map((label) => labels.get(label) ?? ''),
  };
}

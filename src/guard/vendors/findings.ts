import { fingerprintOf } from '../../engine/fingerprint.ts';
import { countLineFeeds, LINE_FEED } from '../../engine/text/lines.ts';
import { PolicyEvaluator, UNCOUNTABLE } from '../../policy/evaluator.ts';
import { strictest } from '../../policy/surfaces.ts';
import type { VendorResult } from '../../vendors/consult.ts';
import type { Outgoing, Source, SourceSpan } from '../../vendors/outgoing.ts';
import type { EvaluatedFinding } from '../check.ts';
import type { CheckContext } from '../context.ts';

interface Flagged extends SourceSpan {
  readonly label: string;
  readonly result: VendorResult;
}

/** Merges spans that overlap, as when two vendors, or two pieces of a split text, report one value. */
function merged(spans: Flagged[]): Flagged[] {
  const result: Flagged[] = [];
  for (const span of spans.sort((a, b) => a.source - b.source || a.start - b.start || b.end - a.end)) {
    const last = result.at(-1);
    if (last?.source !== span.source || last.end <= span.start) result.push(span);
    else if (span.end > last.end) result[result.length - 1] = { ...last, end: span.end };
  }
  return result;
}

/** A vendor's label in the form of a detector id, since it goes into placeholders. */
function detectorOf({ result, label }: Flagged): string {
  const words = label.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return [result.vendor.type, ...words].join('-').slice(0, 64);
}

/** Vendors' spans as findings in the check's own parts. */
export function findingsOf(
  results: readonly VendorResult[],
  outgoing: Outgoing,
  context: CheckContext,
): EvaluatedFinding[] {
  const { check, policy, engine, key } = context;
  const spans = results.flatMap((result) =>
    result.spans.flatMap((span) => [...outgoing.originsOf(span)].map((at) => ({ ...at, label: span.label, result }))),
  );
  const evaluator = new PolicyEvaluator(policy, engine.detectors, check.surface);
  let counted = { source: -1, at: 0, line: 1, lineStart: 0 };

  return merged(spans).flatMap((span) => {
    const { source, start, end, label, result } = span;
    const { bytes } = outgoing.sources[source] as Source;
    const value = bytes.subarray(start, end);
    if (check.parts[source]?.previous?.includes(value.toString())) return [];

    if (counted.source !== source) counted = { source, at: 0, line: 1, lineStart: 0 };
    const feeds = countLineFeeds(bytes, counted.at, start);
    const lineStart = feeds > 0 ? bytes.lastIndexOf(LINE_FEED, start - 1) + 1 : counted.lineStart;
    counted = { source, at: start, line: counted.line + feeds, lineStart };

    const kind = { detector: detectorOf(span), category: result.category, confidence: 'high' } as const;
    return {
      ...kind,
      name: `${label || 'Sensitive data'} by ${result.name}`,
      // The policy may be stricter, but only a vendor's own settings make it more lenient.
      action: strictest('redact', evaluator.actionFor(kind, UNCOUNTABLE)),
      part: source,
      start,
      end,
      line: counted.line,
      endLine: counted.line + countLineFeeds(value, 0, value.length),
      column: start - lineStart + 1,
      fingerprint: fingerprintOf(value, key),
    };
  });
}

import type { Detector } from '../../engine/detectors/detector.ts';
import type { Finding, Span } from '../../engine/finding.ts';
import { matchesIn } from '../../engine/search/matches.ts';
import { LINE_FEED, lineAround } from '../../engine/text/lines.ts';
import type { Setup } from '../../guard/setup.ts';
import { placeNamed } from '../../pipeline/pipeline.ts';
import { PolicyEvaluator, UNCOUNTABLE } from '../../policy/evaluator.ts';

/** What became of one value, in words that hold none of it. */
export interface Explanation extends Span {
  readonly detector: string;
  readonly flagged: boolean;
  readonly text: string;
}

/** An explanation for each value that a detector found or turned down, in order. */
export function explainValues(bytes: Buffer, setup: Setup, fileName: string | undefined): Explanation[] {
  const turnedDown = new Map<string, Explanation>();
  function onReject({ id }: Detector, { start, end }: Span, reason: string): void {
    turnedDown.set(`${id} ${start}`, { detector: id, start, end, flagged: false, text: `turned down, as ${reason}` });
  }
  const findings = setup.engine.scan(bytes, { key: setup.key, all: true, fileName, onReject });
  const explanations = findings.map(explainer(findings, setup, fileName));

  // A rejection is not shown for a value that another detector has found.
  const found = new Uint8Array(bytes.length);
  for (const { start, end } of findings) found.fill(1, start, end);
  const others = [...turnedDown.values()].filter(({ start, end }) => found.subarray(start, end).includes(0));
  return [...explanations, ...others].sort((a, b) => a.start - b.start);
}

function explainer(
  findings: readonly Finding[],
  { policy, engine, excepted }: Setup,
  fileName: string | undefined,
): (finding: Finding) => Explanation {
  const evaluator = new PolicyEvaluator(policy, engine.detectors).at(placeNamed(fileName));
  const contacts = evaluator.countContacts(findings.filter(({ fingerprint }) => !excepted.has(fingerprint)));
  const bulk = Math.min(...policy.standards.map(({ bulkContacts }) => bulkContacts));

  function reasonToPass(finding: Finding): string | undefined {
    if (excepted.has(finding.fingerprint)) return 'a person granted an exception for it';
    if (evaluator.actionFor(finding, contacts) !== 'allow') return undefined;
    if (evaluator.actionFor(finding, UNCOUNTABLE) !== 'allow') {
      return `contacts count from ${bulk} distinct ones, and this text has ${contacts}`;
    }
    if (finding.confidence !== 'low') return 'the config allows it or asks for more confidence';
    return engine.detectors.get(finding.detector)?.confidence === 'low'
      ? 'this kind of value is public or harmless alone'
      : 'it looks like a placeholder, a documented example or test data';
  }

  return (finding: Finding): Explanation => {
    const reason = reasonToPass(finding);
    const outcome = reason
      ? `but let through: ${reason}`
      : `and the policy is to ${evaluator.actionFor(finding, contacts)}`;
    return { ...finding, flagged: !reason, text: `found with ${finding.confidence} confidence, ${outcome}` };
  };
}

/** Why a detector reported nothing in a text. `explanations` are those of the other detectors. */
export function whyNotFound(detector: Detector, bytes: Buffer, explanations: readonly Explanation[]): string {
  if (!detector.pattern) return 'nothing here stands where it looks for values';
  const value = firstMatch(detector, bytes);
  if (!value) return `no line matches its pattern, ${detector.pattern}`;
  const winner = explanations.find(({ flagged, start, end }) => flagged && start < value.end && value.start < end);
  if (winner || !detector.labels) return `its pattern matches what ${winner?.detector ?? 'another detector'} found`;
  const alsoNeeded = detector.category === 'secret' ? ', with a word such as key or token' : '';
  return `its pattern matches, but counts only just after a label (${detector.labels.join(', ')})${alsoNeeded}`;
}

function firstMatch(detector: Detector, bytes: Buffer): Span | undefined {
  for (let start = 0; start < bytes.length; start = bytes.indexOf(LINE_FEED, start) + 1 || bytes.length) {
    const [match] = matchesIn(detector, bytes, lineAround(bytes, start, bytes.length));
    if (match) return match.value;
  }
  return undefined;
}

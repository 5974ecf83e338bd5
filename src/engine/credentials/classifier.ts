import type { Detector } from '../detectors/detector.ts';
import { CONFIDENCES, type Confidence } from '../finding.ts';
import type { ScanWindow } from '../search/scan-window.ts';
import { FEATURE_NAMES, ProposalFeatures, sampleOf } from './features/index.ts';
import { describeShape } from './features/shapes.ts';
import { dummyShare } from './features/value.ts';
import { likelihood, loadTrees } from './forest.ts';
import { isDummyPassword, isHarmless } from './harmless/index.ts';
import { isCertainCredential } from './invariant.ts';
import type { Proposal, SourceText } from './proposal.ts';
import weights from './weights.json' with { type: 'json' };

/** The least likelihood for each confidence. */
const THRESHOLDS: Readonly<Record<Confidence, number>> = { low: 0.2, medium: 0.4, high: 0.95 };

let trees: Buffer | undefined;

/** Reports a proposal with the confidence that the model has in it, or says why not. */
export function classify(window: ScanWindow, detector: Detector, proposal: Proposal): void {
  trees ??= loadTrees(weights, FEATURE_NAMES);
  const value = sampleOf(window.bytes, proposal);
  const chance = likelihood(trees, new ProposalFeatures(window, proposal, value));
  const confidence = confidenceIn(window, proposal, value, chance);
  if (confidence) window.report({ detector, start: proposal.start, end: proposal.end, confidence });
  else window.reject?.(detector, proposal, reasonAgainst(value, chance));
}

export function confidenceIn(
  window: SourceText,
  proposal: Proposal,
  value: string,
  chance: number,
): Confidence | undefined {
  const isCertain = chance < THRESHOLDS.medium && isCertainCredential(window.bytes, proposal, value);
  const confidence = isCertain ? 'medium' : CONFIDENCES.findLast((level) => chance >= THRESHOLDS[level]);
  if (!confidence) return isDummyPassword(value, proposal) ? 'low' : undefined;
  return isHarmless(value, window, proposal) ? 'low' : confidence;
}

function reasonAgainst(value: string, chance: number): string {
  const shape = describeShape(value) ?? (dummyShare(value) >= 50 ? 'a dummy value' : undefined);
  if (shape) return `it looks like ${shape}`;
  return `its name, shape and surroundings make it unlikely to be a credential (${Math.round(100 * chance)}%)`;
}

import type { Detector } from '../detectors/load.ts';
import type { Confidence } from '../finding.ts';
import type { Passage } from '../passage.ts';
import { featuresOf, sampleOf } from './features/index.ts';
import { harmlessShapeOf, standInShare } from './features/value.ts';
import { likelihood } from './forest.ts';
import type { Proposal } from './proposal.ts';
import weights from './weights.json' with { type: 'json' };

/** The least likelihood for each confidence. */
export const THRESHOLDS: Readonly<Record<Confidence, number>> = { high: 0.95, medium: 0.5, low: 0.2 };

let trees: Buffer | undefined;

/** Reports a proposal with the confidence that the model has in it, or says why not. */
export function judge(passage: Passage, detector: Detector, proposal: Proposal): void {
  trees ??= Buffer.from(weights.trees, 'base64');
  const { start, end } = proposal;
  const chance = likelihood(trees, featuresOf(passage, proposal));
  if (chance >= THRESHOLDS.medium) {
    passage.report({ detector, start, end, confidence: chance >= THRESHOLDS.high ? 'high' : 'medium' });
    return;
  }
  const value = sampleOf(passage.bytes, proposal);
  if (chance >= THRESHOLDS.low || isWeakPassword(value, proposal)) {
    passage.report({ detector, start, end, confidence: 'low' });
  } else {
    passage.reject?.(detector, proposal, reasonAgainst(value, chance));
  }
}

/** `password` and `secret123` guard nothing, but `--all` lists them. */
function isWeakPassword(value: string, { quoted, start, nameEnd }: Proposal): boolean {
  return (quoted || start === nameEnd + 1) && /^[a-z\d]{4,16}$/i.test(value) && standInShare(value) === 100;
}

function reasonAgainst(value: string, chance: number): string {
  const shape = harmlessShapeOf(value) ?? (standInShare(value) >= 50 ? 'a stand-in' : undefined);
  if (shape) return `it looks like ${shape}`;
  return `its name, shape and surroundings make it unlikely to be a credential (${Math.round(100 * chance)}%)`;
}

import { confidenceIn } from '../../src/engine/credentials/classifier.ts';
import { ProposalFeatures, sampleOf } from '../../src/engine/credentials/features/index.ts';
import { likelihood } from '../../src/engine/credentials/forest.ts';
import { atLeast, type Span } from '../../src/engine/finding.ts';
import { FileKind } from '../../src/engine/text/file-kind.ts';
import { fitTrees } from './boosting.ts';
import type { LabelledFile } from './creddata.ts';
import { overlap, proposalsIn } from './proposals.ts';
import type { Sample } from './samples.ts';

const FOLDS = 5;

/** Scores each repository, by line, with a model that saw none of it. Labels that need no model count neither way. */
export function crossValidate(files: readonly LabelledFile[], samples: readonly Sample[]): string {
  const repositories = [...new Set(files.map(({ repository }) => repository))].sort();
  const outcomes: { group: string; isFound: boolean }[] = [];
  let falseAlarms = 0;
  for (let fold = 0; fold < FOLDS; fold++) {
    const heldOut = new Set(repositories.filter((_, index) => index % FOLDS === fold));
    const trees = fitTrees(samples.filter(({ repository = '' }) => !heldOut.has(repository)));
    for (const file of files.filter(({ repository }) => heldOut.has(repository))) {
      const found = findingsIn(file, trees);
      const excused = file.labels.filter(({ truth }) => truth === 'credential' || truth === 'unclear');
      const wrong = found.filter((span) => !excused.some(({ lines }) => overlap(lines, span)));
      falseAlarms += new Set(wrong.map(({ start }) => file.bytes.lastIndexOf('\n', start))).size;
      for (const { truth, group, lines } of excused) {
        if (truth === 'unclear' || group === 'other') continue;
        outcomes.push({ group, isFound: found.some((span) => overlap(lines, span)) });
      }
    }
  }

  const foundIn = (some: typeof outcomes): number => some.filter(({ isFound }) => isFound).length;
  const groups = [...new Set(outcomes.map(({ group }) => group))].sort().map((name) => {
    const members = outcomes.filter(({ group }) => group === name);
    return `${name}: ${foundIn(members)} of ${members.length}`;
  });
  const f1 = (2 * foundIn(outcomes)) / (foundIn(outcomes) + falseAlarms + outcomes.length);
  return [...groups, `false alarms: ${falseAlarms}`, `F1: ${f1.toFixed(3)}`].join('\n');
}

function findingsIn({ path, bytes }: LabelledFile, trees: Buffer): Span[] {
  const text = { bytes, file: new FileKind(path) };
  return proposalsIn(bytes).filter((proposal) => {
    const value = sampleOf(bytes, proposal);
    const chance = likelihood(trees, new ProposalFeatures(text, proposal, value));
    return atLeast(confidenceIn(text, proposal, value, chance) ?? 'low', 'medium');
  });
}

import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { globSync } from 'tinyglobby';
import { featuresOf } from '../../src/engine/credentials/features/index.ts';
import { likelihood } from '../../src/engine/credentials/forest.ts';
import { confidenceIn } from '../../src/engine/credentials/judge.ts';
import { useLanguage } from '../../src/engine/credentials/language.ts';
import { countLineFeeds } from '../../src/engine/lines.ts';
import { fitTrees } from './boosting.ts';
import { type LabelledFile, readCredData } from './creddata.ts';
import { countLanguage } from './language.ts';
import { proposalsIn } from './proposals.ts';
import { balanced, cleanSamples, generatedSamples, labelledSamples, type Sample, type Text } from './samples.ts';

const WEIGHTS = new URL('../../src/engine/credentials/weights.json', import.meta.url);
const FOLDS = 7;

const SOURCE = '**/*.{c,cfg,conf,def,go,h,ini,java,js,json,md,pl,pm,py,pyi,rb,rs,rst,sh,toml,ts,txt,vim,xml,yaml,yml}';
/** Tests and examples hold keys that are real in all but use. */
const NOT_CLEAN = ['**/*{test,Test,example,fixture}*', '**/*{test,Test,example,fixture}*/**'];
const LARGEST_FILE = 1024 * 1024;

function* cleanFiles(trees: readonly string[]): Generator<Text> {
  for (const cwd of trees) {
    for (const fileName of globSync(SOURCE, { cwd, ignore: NOT_CLEAN, absolute: true }).sort()) {
      if (statSync(fileName).size <= LARGEST_FILE) yield { bytes: readFileSync(fileName), fileName };
    }
  }
}

/** Each file's findings by a model that saw nothing of its repository, as lines of JSON. */
function outOfFoldFindings(files: readonly LabelledFile[], samples: readonly Sample[]): string {
  const repositories = [...new Set(files.map(({ repository }) => repository))].sort();
  const lines: string[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const heldOut = new Set(repositories.filter((_, index) => index % FOLDS === fold));
    const trees = fitTrees(samples.filter(({ repository = '' }) => !heldOut.has(repository)));
    for (const { path, bytes } of files.filter(({ repository }) => heldOut.has(repository))) {
      for (const proposal of proposalsIn(bytes)) {
        const { start, end } = proposal;
        const chance = likelihood(trees, featuresOf({ bytes, fileName: path }, proposal));
        const confidence = confidenceIn({ bytes, fileName: path }, proposal, chance) ?? 'low';
        if (confidence === 'low') continue;
        lines.push(
          `${JSON.stringify({ path, line: countLineFeeds(bytes, 0, start) + 1, start, end, confidence, chance })}\n`,
        );
      }
    }
  }
  return lines.join('');
}

function train(credData: string, trees: readonly string[], { outOfFold }: { outOfFold?: string }): void {
  const language = countLanguage(cleanFiles(trees));
  useLanguage(language);

  const files = readCredData(credData);
  const sources = { CredData: files.flatMap(labelledSamples), generated: generatedSamples(), clean: [] as Sample[] };
  for (const text of cleanFiles(trees)) sources.clean.push(...cleanSamples(text));
  for (const [name, { length }] of Object.entries(sources)) console.log(`${name}: ${length} samples`);

  const samples = balanced(Object.values(sources).flat());
  writeFileSync(WEIGHTS, `${JSON.stringify({ language, trees: fitTrees(samples).toString('base64') }, null, 2)}\n`);
  if (outOfFold) writeFileSync(outOfFold, outOfFoldFindings(files, samples));
}

new Command('npm run train --')
  .description('Trains the model that judges passwords and generic keys. See docs/credentials.md.')
  .argument('<creddata>', 'a folder with labels.jsonl and files/')
  .argument('<trees...>', 'source trees that hold no secret outside their tests and examples')
  .option('--out-of-fold <file>', 'also write the findings of models that each left out some repositories')
  .action(train)
  .parse();

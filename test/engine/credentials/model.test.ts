import { expect, test } from 'vitest';
import { proposalsIn } from '../../../corpora/training/proposals.ts';
import { describeTree } from '../../../corpora/training/tree-text.ts';
import { FEATURE_NAMES, ProposalFeatures, sampleOf } from '../../../src/engine/credentials/features/index.ts';
import { LEAF_SCALE, leafOf, loadTrees } from '../../../src/engine/credentials/forest.ts';
import weights from '../../../src/engine/credentials/weights.json' with { type: 'json' };
import { FileKind } from '../../../src/engine/text/file-kind.ts';
import { generated } from '../../support/values.ts';

const GOLDEN = [
  'export BILLING_API_KEY={{base62:24}} # for the nightly job',
  'user: ines\n  "smtpPassword": "Kestrel{{digits:4}}!",',
  'if (cfg.cacheKeyName == "{{hex:12}}") {',
  'token = Buffer.from(`{{base64 of:your-token}}`) + suffix',
  'https://crm:{{lower:9}}@db.corp.io/x?page=2&sample_secrets=/run/x1/é',
  '// so the fake public key is 2026-01-02.',
  'log("password=" + a1b2 + "x", getenv("PW", "<SHA-256>"))',
];

function vectorsIn(text: string) {
  const bytes = Buffer.from(text);
  return proposalsIn(bytes).map((proposal) =>
    new ProposalFeatures({ bytes, file: new FileKind('a.py') }, proposal, sampleOf(bytes, proposal)).all(),
  );
}

test('the weights load only with the features that they were trained on, in order', () => {
  const [first = '', second = '', ...rest] = FEATURE_NAMES;
  expect(loadTrees(weights, FEATURE_NAMES).length).toBeGreaterThan(0);
  expect(() => loadTrees(weights, [second, first, ...rest])).toThrow(`feature 0 is ${second} in the code but ${first}`);
  expect(() => loadTrees(weights, [...FEATURE_NAMES, 'value.new'])).toThrow('value.new in the code but missing');
  expect(() => loadTrees(weights, FEATURE_NAMES.slice(0, -1))).toThrow('missing in the code');
});

// After a deliberate change to a feature, train again and then run this file with `--update`.
test('features keep their meaning', async () => {
  const described = GOLDEN.map((template) => {
    const vectors = vectorsIn(generated(template)).map((vector) =>
      FEATURE_NAMES.flatMap((name, index) => (vector[index] ? `  ${name} ${vector[index]}\n` : [])).join(''),
    );
    expect(vectors).not.toEqual([]);
    return `${JSON.stringify(template)}\n${vectors.join('  and\n')}`;
  });
  await expect(described.join('\n')).toMatchFileSnapshot('golden-features.txt');
});

test('following a printed tree by hand reaches the leaf that the engine reaches', () => {
  const trees = loadTrees(weights, FEATURE_NAMES);
  const lines = describeTree(trees, FEATURE_NAMES).split('\n');
  for (const vector of GOLDEN.flatMap((template) => vectorsIn(generated(template)))) {
    let at = 0;
    for (;;) {
      const [, indent, name = '', threshold = 0] = /^( +)if (\S+)(?: > (\d+))?$/.exec(lines[at] ?? '') ?? [];
      if (!name) break;
      const holds = (vector[FEATURE_NAMES.indexOf(name)] ?? 0) > Number(threshold);
      at = 1 + (holds ? at : lines.indexOf(`${indent}else`, at));
    }
    expect(Number(lines[at])).toBeCloseTo(leafOf(trees, 0, vector) / LEAF_SCALE, 2);
  }
});

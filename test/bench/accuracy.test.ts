import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCorpus } from '../../bench/accuracy/corpus.ts';
import { runSluice } from '../../bench/accuracy/scanners.ts';
import { score, shareCovered } from '../../bench/accuracy/score.ts';
import { writeCorpus } from '../../corpora/generator/corpus.ts';
import { personal } from '../support/personal.ts';
import { sandbox } from '../support/sandbox.ts';

const FLOOR = 0.98;
const FLOOR_BY_CATEGORY = 0.85;

test('Sluice keeps its accuracy on the generated corpus', () => {
  const { workspace, home } = sandbox();
  const corpus = readCorpus(writeCorpus(workspace), home);
  const reports = runSluice(corpus, home);
  expect(shareCovered(corpus.labels, reports)).toBeGreaterThanOrEqual(FLOOR);
  for (const kind of ['secret', 'pii']) {
    const { total, precision, recall, groups } = score(kind, corpus.labels, reports);
    expect(total).toBeGreaterThan(400);
    expect(precision).toBeGreaterThanOrEqual(FLOOR);
    expect(recall).toBeGreaterThanOrEqual(FLOOR);
    expect([...groups].filter(([, tally]) => tally.found < tally.total * FLOOR_BY_CATEGORY)).toEqual([]);
  }
});

test('a seed decides the whole corpus', () => {
  const { root } = sandbox();
  const sample = (name, seed) =>
    readFileSync(join(writeCorpus(join(root, name), seed), 'files/files-0/staff.csv'), 'utf8');
  const first = sample('a', 'one');
  expect(sample('b', 'one')).toBe(first);
  expect(sample('c', 'two')).not.toBe(first);
});

test('sentences are labelled in code points and scored in bytes', () => {
  const { workspace, home, root, write } = sandbox();
  const ssn = personal('ssn');
  const spans = [
    { start: 2, end: 5, type: 'PERSON' },
    { start: 6, end: 17, type: 'US_SSN' },
  ];
  write('sentences.jsonl', JSON.stringify({ text: `😀 Zoë ${ssn}`, spans }));
  const corpus = readCorpus(workspace, join(root, 'scratch'));
  expect(score('pii', corpus.labels, runSluice(corpus, home))).toMatchObject({ found: 1, total: 1, falseAlarms: 0 });
});

const label = (line, rest) => ({
  path: 'a',
  line,
  endLine: line,
  start: line * 10,
  end: line * 10 + 5,
  group: 'g',
  isScored: true,
  ...rest,
});

test('a secret is found on any of its lines, and a line is one false alarm at most', () => {
  const labels = [label(1, { endLine: 3 }), label(5), label(6, { isScored: false })].map((one) => ({
    ...one,
    kind: 'secret',
  }));
  const reports = [{ line: 2 }, { line: 6 }, { line: 8 }, { line: 8 }, { line: 9, category: 'pii' }];
  const result = score(
    'secret',
    labels,
    reports.map((report) => ({ path: 'a', ...report })),
  );
  expect(result).toMatchObject({ found: 1, total: 2, falseAlarms: 1, f1: 0.5 });
});

test('a loose span of personal data is both a miss and a false alarm', () => {
  const result = score('pii', [label(1, { kind: 'pii' })], [{ path: 'a', line: 1, start: 10, end: 16 }]);
  expect(result).toMatchObject({ found: 0, falseAlarms: 1 });
});

import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { auditFolder, segmentFile } from '../../src/audit/segments.ts';
import { recentSecretLines } from '../../src/filter/recent-log.ts';
import { sandbox } from '../support/sandbox.ts';

const line = (id, category = 'secret') => `${JSON.stringify({ id, category })}\n`;

test('each record of a secret is given once, across a half-written line, a rotation and a deleted log', () => {
  const { env } = sandbox();
  const [first, second] = [1, 2].map((number) => segmentFile(auditFolder(env), number));
  const ids = () => recentSecretLines(env).map((text) => JSON.parse(text).id);
  expect(ids()).toEqual([]);

  mkdirSync(auditFolder(env), { recursive: true });
  writeFileSync(first, line(1) + line(2, 'pii') + line(3).slice(0, -2));
  expect(ids()).toEqual([1]);
  appendFileSync(first, line(3).slice(-2));
  writeFileSync(second, line(4) + line(5, 'pii'));
  expect(ids()).toEqual([1, 3, 4]);
  expect(ids()).toEqual([1, 3, 4]);
  writeFileSync(second, line(6));
  expect(ids()).toEqual([1, 3, 4, 6]);
});

import { expect, test } from 'vitest';
import { drawExample, expandExample, seededDraw } from '../../../src/engine/detectors/examples.ts';

const expand = (template, seed = 'seed') => expandExample(template, seededDraw(seed));

test.each([
  ['{{hex:32}}', /^[0-9a-f]{32}$/],
  ['id-{{digits:9}}!', /^id-\d{9}!$/],
  ['{{[A-C_-]:200}}', /^(?=.*-)(?=.*B)[A-C_-]{200}$/],
  ['{{uuid}}', /^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/],
  ['{{one of:red|green}}', /^(red|green)$/],
  ['{{{digits:2}}}', /^\{\d\d\}$/],
])('fills in %s', (template, shape) => {
  expect(expand(template).text).toMatch(shape);
});

test('encodes text that holds templates and braces', () => {
  const { text } = expand('{{base64 of:{"pin":"{{digits:4}}"} }}');
  expect(Buffer.from(text, 'base64').toString()).toMatch(/^\{"pin":"\d{4}"\}$/);
});

test.each(['${{ secrets.TOKEN }}', '{{password}}', '{{constructor:3}}', 'a }} b {{ c'])('leaves %s alone', (text) => {
  expect(expand(text)).toEqual({ text, generated: [] });
});

test('gives the same text for the same seed only', () => {
  expect(expand('{{base62:40}}')).toEqual(expand('{{base62:40}}'));
  expect(expand('{{base62:40}}')).not.toEqual(expand('{{base62:40}}', 'other'));
});

test('says which bytes it generated', () => {
  expect(expand('é={{hex:4}} {{base64 of:{{hex:3}}}}').generated).toEqual([
    { start: 3, end: 7 },
    { start: 8, end: 12 },
  ]);
});

test('draws again until a value passes its check', () => {
  const example = drawExample('{{digits:6}}', seededDraw('seed'), ({ text }) => Number(text) % 97 === 1);
  expect(Number(example.text) % 97).toBe(1);
  expect(drawExample('fixed', seededDraw('seed'), () => false)).toBeUndefined();
});

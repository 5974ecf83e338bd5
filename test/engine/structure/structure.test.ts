import { describe, expect, test } from 'vitest';
import { generate } from '../../support/examples.ts';
import { sandbox } from '../../support/sandbox.ts';
import { engine, key, made, pieces, redacted } from '../support.ts';
import { DOCUMENTS } from './documents.ts';

const plain = (output) => String(output).replace(/\[REDACTED:[\w-]+:\w+\]/g, '#');
const masked = (text, sizes?) => plain(redacted(Buffer.from(text), sizes));
const numbered = (text) =>
  text.replace(/^(?=.)/gm, (_, at) => `${String(text.slice(0, at).split('\n').length).padStart(6)}\t`);
const documentNamed = (wanted) => DOCUMENTS.find(({ name }) => name === wanted);

describe.each(DOCUMENTS)('$name', ({ text, masked: expected }) => {
  test('has its secrets masked and nothing else', () => {
    expect(masked(text)).toBe(expected);
  });

  test('is masked alike with CRLF, and in a stream', () => {
    expect(masked(text.replaceAll('\n', '\r\n'))).toBe(expected.replaceAll('\n', '\r\n'));
    for (const sizes of [[1], [7, 64]]) expect(masked(text, sizes)).toBe(expected);
  });
});

test.each([
  'a Secret from kubectl',
  'a Secret in JSON',
  'Terraform state',
  'a Terraform plan',
  'a dump with COPY',
  'an INSERT of many rows',
  'a HAR file',
])('%s is masked under line numbers too', (name) => {
  const { text, masked: expected } = documentNamed(name);
  expect(masked(numbered(text))).toBe(numbered(expected));
});

test('the built product masks each of them', () => {
  const all = (field) =>
    DOCUMENTS.filter(({ name }) => !/alone|cut off|each comma|^a drawn table$/.test(name)).map((one) => one[field]);
  const { stdout } = sandbox().sluice(['redact'], { input: all('text').join('\n...\n\n') });
  expect(plain(stdout)).toBe(all('masked').join('\n...\n\n'));
});

test('an INSERT of a megabyte on one line loses no row', () => {
  const row = made("(7,'a note, with (signs)','{{hex:32}}')");
  const bytes = Buffer.from(`INSERT INTO t (id, note, token) VALUES ${Array(16_000).fill(row).join(',')};\n`);
  const scanner = engine.scanner({ key });
  const streamed = [...pieces(bytes, [65_536, 7])].flatMap((piece) => scanner.push(piece));
  expect(engine.scan(bytes, { key })).toHaveLength(16_000);
  expect([...streamed, ...scanner.end()]).toHaveLength(16_000);
});

test("a Secret's value may be longer than a chunk", () => {
  const text = `apiVersion: v1\ndata:\n  release: ${made('{{base64:4000}}').repeat(100)}\nkind: Secret\n`;
  for (const sizes of [undefined, [50_000]]) {
    expect(masked(text, sizes)).toBe('apiVersion: v1\ndata:\n  release: #\nkind: Secret\n');
  }
});

describe('a long text in a JSON string', () => {
  const rows = (count) =>
    Array.from(
      { length: count },
      (_, id) => `${id},"a\\b\t${'é'.repeat(id % 7)}",«${generate('{{lower:9}}', `${id}`)}»\n`,
    );
  const table = (count) => `id,note,password\n${rows(count).join('')}`;
  const filler = 'a line of a log\n'.repeat(12_000);
  const secret = `apiVersion: v1\ndata:\n  release: «${made('{{base64:4000}}').repeat(70)}»\nkind: Secret\n`;

  test.each([
    ['a table', { stdout: table(9000) }],
    ['a table in a string in a string', { body: JSON.stringify({ stdout: table(6000) }) }],
    ['a table after a long log', { stdout: filler + table(3) }],
    ['a table after a long line', { stdout: `${'word '.repeat(60_000)}\n${table(3)}` }],
    ['two tables', [{ stdout: table(5000), stderr: table(5000) }]],
    ['a Secret whose kind comes chunks after its value', { manifest: secret }],
    [
      'a Secret late in a list',
      { any: JSON.stringify([{ filler }, { kind: 'Secret', data: { a: '«wintergreen»' } }]) },
    ],
  ])('is read to its end: %s', (_name, value) => {
    const marked = `${JSON.stringify(value)}\nid,note,plain\n`;
    const expected = marked.replace(/«[^»]*»/g, '#');
    for (const sizes of [undefined, [4099, 70_001]]) expect(masked(marked.replace(/[«»]/g, ''), sizes)).toBe(expected);
  });

  test('loses no row wherever an escape meets the end of a chunk', () => {
    const row = `1,"\\",${made('{{lower:9}}')}\n`;
    for (let shift = 0; shift < JSON.stringify(row).length; shift++) {
      const text = JSON.stringify({ stdout: `${'x'.repeat(shift)}\nid,note,password\n${row.repeat(7000)}` });
      expect(engine.scan(Buffer.from(text), { key })).toHaveLength(7000);
    }
  });

  test('is passed on before it ends', () => {
    const scanner = engine.scanner({ key });
    const bytes = Buffer.from(JSON.stringify({ stdout: filler.repeat(5) }).slice(0, -2));
    scanner.push(bytes);
    expect(bytes.length - scanner.settled).toBeLessThan(256 * 1024);
  });
});

test.each([
  [-2000, '#'],
  [2000, 'birch-meadow'],
])("a plan's mark %i bytes from the limit of what is held counts alike wherever the stream is cut", (past, shown) => {
  const text = `{"terraform_version": "1.11.4", "variables": {"link": {"value": "birch-meadow"}},
${`${' '.repeat(127)}\n`.repeat((2 * 1024 * 1024 + past) / 128)}"configuration": {"variables": {"link": {"sensitive": true}}}}\n`;
  for (const sizes of [undefined, [1000], [70_001]]) expect(/"value": "(.*)"/.exec(masked(text, sizes))[1]).toBe(shown);
});

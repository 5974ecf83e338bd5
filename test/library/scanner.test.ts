import { generateKeyPairSync } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createScanner, redact, scan } from '../../src/index.ts';
import { emails, generated, githubToken } from '../support/values.ts';

const token = githubToken();
const key = generated('{{hex:32}}');
const scanner = await createScanner({ key });
const placeholder = scanner.redact(token);
const textOf = (...units) => fc.string({ unit: fc.constantFrom('a', ' ', '\n', 'é', '語', '🚀', '\ufeff', ...units) });
const awkwardText = textOf('\ud83d', '\ude80');

describe('scan and redact', () => {
  it('count in string indices and change nothing else, whatever surrounds a value', () => {
    fc.assert(
      fc.property(awkwardText, awkwardText, awkwardText, (before, between, after) => {
        const around = (value) => `.${before} ${value} ${between} ${value} ${after}`;
        const text = around(token);
        const findings = scanner.scan(text);
        expect(findings.map(({ start, end }) => text.slice(start, end))).toEqual([token, token]);
        for (const { line, column } of findings)
          expect(text.split('\n')[line - 1].startsWith(token, column - 1)).toBe(true);
        expect(scanner.redact(text)).toBe(around(placeholder));
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('count in bytes for bytes', () => {
    const bytes = new TextEncoder().encode(`..é ${token}`).subarray(2);
    expect(scan(bytes)).toMatchObject([{ start: 3, end: 43 }]);
    expect(Buffer.from(scanner.redact(bytes)).toString()).toBe(`é ${placeholder}`);
  });

  it('mask strings as they mask bytes, where values overlap or run over lines', async () => {
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
    const pem = privateKey.export({ type: 'pkcs8', format: 'pem' }).replaceAll('\n', '\r\n');
    const text = `\ufeffé ${token} tail\r\n${pem}`;
    const overlapping = await createScanner({ detectors: [{ id: 'tail', pattern: '\\w{4} tail' }] });
    expect(overlapping.scan(text)).toMatchObject([{ start: 3, column: 3 }, { detector: 'tail' }, { line: 3 }]);
    expect(overlapping.redact(text)).toBe(String(overlapping.redact(Buffer.from(text))));
  });

  it('see through UTF-16 that was read as UTF-8', () => {
    const misread = (text) => Buffer.from(text, 'utf16le').toString();
    expect(scanner.redact(misread(`one ${token} two`))).toBe(misread('one ') + placeholder + misread(' two'));
  });

  it('count contacts over the whole string', () => {
    expect(scan(emails(9).join('\n'))).toEqual([]);
    expect(scan(emails(9).join('\n'), { all: true })).toHaveLength(9);
    expect(redact(emails(10).join('\n'))).not.toContain('@');
  });

  it('find with `all` what they find without it, repeats included', () => {
    const password = generated('{{base62:14}}');
    const text = `password = "${password}"\nConnecting with ${password}\n`;
    const acted = scan(text);
    expect(acted.map(({ line }) => line)).toEqual([1, 2]);
    expect(scan(text + emails(1), { all: true })).toMatchObject([...acted, { detector: 'email-address' }]);
  });

  it('give the same placeholder under the same key only', async () => {
    expect((await createScanner({ key })).redact(token)).toBe(placeholder);
    expect((await createScanner()).redact(token)).not.toBe(placeholder);
  });

  it('refuse what is not text, and options that are wrong', async () => {
    for (const input of [undefined, null, 42, { token }, new ArrayBuffer(4)]) {
      expect(() => redact(input)).toThrow(expect.objectContaining({ code: 'BAD_INPUT' }));
    }
    const byUrl = { fileName: new URL(import.meta.url) };
    expect(() => scan('text', byUrl)).toThrow('fileName must be a string');
    expect(() => scanner.redactStream(byUrl)).toThrow('fileName must be a string');
    await expect(scanner.check('text', byUrl)).rejects.toMatchObject({ code: 'BAD_INPUT' });
    await expect(createScanner({ key: 'short' })).rejects.toMatchObject({ code: 'BAD_CONFIG' });
    await expect(createScanner({ detector: [] })).rejects.toMatchObject({ code: 'BAD_CONFIG' });
    await expect(scanner.check('text', { budgetMs: Number.NaN })).rejects.toMatchObject({ code: 'BAD_INPUT' });
  });
});

describe('check', () => {
  const large = `${'🚀 an ordinary line\n'.repeat(500_000)}${token}`;

  it('gives the text that may be sent on', async () => {
    expect(await scanner.check('hello')).toMatchObject({ action: 'allow', text: 'hello', findings: [] });
    const { action, text, findings } = await scanner.check(large, { budgetMs: 30_000 });
    expect([action, text === large.replace(token, placeholder)]).toEqual(['redact', true]);
    expect(findings).toEqual(scanner.scan(large));
  });

  it('denies as the policy says for the surface', async () => {
    const strict = await createScanner({ budgetMs: 20_000, actions: [{ surface: 'command', action: 'deny' }] });
    expect((await strict.check(token)).action).toBe('redact');
    expect(await strict.check(token, { surface: 'command' })).not.toHaveProperty('text');
  });

  it('denies with the cause when the budget ends or the caller aborts', async () => {
    expect(await scanner.check(large, { budgetMs: 1 })).toMatchObject({
      action: 'deny',
      cause: { code: 'BUDGET_EXCEEDED' },
    });
    const controller = new AbortController();
    const verdict = scanner.check(large, { budgetMs: 30_000, signal: controller.signal });
    controller.abort();
    expect(await verdict).toMatchObject({ action: 'deny', cause: { code: 'ABORTED' } });
  });
});

describe('streams', () => {
  const cut = (whole, cuts) => {
    const ends = [...cuts.map((at) => at % whole.length).sort((a, b) => a - b), whole.length];
    return ends.map((end, index) => whole.slice(ends[index - 1] ?? 0, end));
  };
  async function throughWeb(chunks) {
    const output = [];
    for await (const chunk of Readable.toWeb(Readable.from(chunks)).pipeThrough(scanner.redactStream()))
      output.push(chunk);
    return output;
  }
  const throughNode = async (chunks) => String(await buffer(Readable.from(chunks).pipe(scanner.redactNodeStream())));

  it('give the same output however strings or bytes are cut', async () => {
    await fc.assert(
      fc.asyncProperty(textOf(), textOf(), fc.array(fc.nat(), { maxLength: 40 }), async (before, after, cuts) => {
        const text = `${before}🚀 ${token} 🚀${after}`;
        const expected = text.replace(token, placeholder);
        expect((await throughWeb(cut(text, cuts))).join('')).toBe(expected);
        expect(String(Buffer.concat(await throughWeb(cut(Buffer.from(text), cuts))))).toBe(expected);
        expect(await throughNode(cut(text, cuts))).toBe(expected);
        expect(await throughNode(cut(Buffer.from(text), cuts))).toBe(expected);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it('keep characters whole in an endless line', async () => {
    const text = `a${'語'.repeat(200_000)}`;
    const output = await throughWeb(cut(text, [70_000, 140_000]));
    expect(output.length).toBeGreaterThan(1);
    expect(output.join('') === text).toBe(true);
  });

  it('mask a lone contact, and fail on a chunk that is not text', async () => {
    expect(await throughNode(emails(1))).toMatch(/^\[REDACTED:/);
    await expect(throughWeb([{ text: token }])).rejects.toMatchObject({ code: 'BAD_INPUT' });
  });
});

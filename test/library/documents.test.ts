import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { createScanner } from '../../src/index.ts';
import { docx, encryptedPdf, PICTURE, pageOf, paragraph, pdf, xlsx } from '../support/documents.ts';
import { githubToken } from '../support/values.ts';

const token = githubToken();
const scanner = await createScanner();
const placeholder = scanner.redact(token);
const report = pdf([pageOf('Summary'), pageOf(`key ${token}`), PICTURE]);
const inPieces = (bytes, size) =>
  Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) => bytes.subarray(at * size, (at + 1) * size));
const streamed = (bytes, size, own = scanner) =>
  text(Readable.from(inPieces(bytes, size)).pipe(own.redactNodeStream()));

describe('a document', () => {
  it('never comes back clean from scan or redact', async () => {
    const sheet = xlsx({ Keys: [[token]] });
    const asStrings = ['utf8', 'latin1', 'base64'].map((encoding) => sheet.toString(encoding));
    const dataUrl = `data:application/pdf;base64,${report.toString('base64')}`;
    for (const input of [report, gzipSync(token), new Uint8Array(sheet), ...asStrings, dataUrl]) {
      expect(() => scanner.scan(input)).toThrow('scanner.check()');
      expect(() => scanner.redact(input)).toThrow('scanner.check()');
    }
    expect(await scanner.check(sheet.toString())).toMatchObject({ action: 'deny', cause: { code: 'BAD_INPUT' } });
    expect(scanner.scan(`%PDF-1.7 is the header. ${token}`)).toHaveLength(1);
  });

  it.each([
    ['bytes', report],
    ['base64', report.toString('base64')],
  ])('is read by check as %s', async (_, input) => {
    expect(await scanner.check(input)).toMatchObject({
      action: 'redact',
      findings: [{ detector: 'github-token', location: { page: 2 } }],
      text: `--- page 1 ---\nSummary\n--- page 2 ---\nkey ${placeholder}\n`,
      unscanned: ['a file (page 3): only images, with no text'],
    });
  });

  it('gives its text when clean, and is named when unreadable', async () => {
    expect(await scanner.check(docx(paragraph('Hello')))).toMatchObject({
      action: 'allow',
      text: 'Hello\n',
      unscanned: [],
    });
    const strict = await createScanner({ unscanned: 'deny' });
    for (const input of [encryptedPdf(), Buffer.from('\x89PNG\r\n\x1a\n\0\0\0', 'latin1')]) {
      expect(await scanner.check(input)).toMatchObject({ action: 'allow', text: '', unscanned: [expect.any(String)] });
      expect(await strict.check(input)).toMatchObject({ action: 'deny', cause: { code: 'UNSCANNED' } });
    }
  });

  it.each([1, 3, 65_536])('comes out of a stream as masked text, in pieces of %i', async (size) => {
    expect(await streamed(report, size)).toMatch(/key \[REDACTED:.*\n--- not scanned, and left out: .*page 3/);
    expect(await streamed(gzipSync(token), size)).toBe(`${placeholder}\n`);
    for (const plain of ['%PD', 'PKI is hard', '\0\0']) expect(await streamed(Buffer.from(plain), size)).toBe(plain);
  });

  it('fails a stream if it is unreadable or denied', async () => {
    await expect(streamed(encryptedPdf(), 100)).rejects.toMatchObject({ code: 'UNREADABLE' });
    const marked = await createScanner({ actions: [{ detector: 'confidential-marking', action: 'deny' }] });
    await expect(streamed(docx(paragraph('Company Confidential')), 100, marked)).rejects.toThrow('policy denies');
  });
});

it('checks the bytes of a text file, in UTF-16 too', async () => {
  const verdict = await scanner.check(Buffer.from(`\ufeffé ${token}`, 'utf16le'));
  expect(verdict).toMatchObject({ action: 'redact', text: `é ${placeholder}`, findings: [{ start: 2 }] });
});

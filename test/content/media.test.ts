import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { encodedMedia } from '../../src/content/media.ts';
import { generated, githubToken } from '../support/values.ts';

/** A gzip file of this many bytes, in base64. */
const fileOf = (size, encoding = 'base64') => gzipSync(Buffer.alloc(size - 23, 0xfb), { level: 0 }).toString(encoding);
const wrapped = (text, width, lineEnd = '\n') => text.replace(new RegExp(`.{1,${width}}`, 'g'), `$&${lineEnd}`);

test.each([
  ['on one line', fileOf(300)],
  ['on two lines', wrapped(fileOf(100), 76)],
  ['with CRLF', wrapped(fileOf(301), 64, '\r\n')],
  ['on wide lines', wrapped(fileOf(301), 120)],
  ['in the alphabet for URLs', wrapped(fileOf(300, 'base64url'), 76)],
])('a file in base64 %s is a document', (_, text) => {
  expect(encodedMedia(text, false)).toBe('document');
});

const KEY_ID = generated('AKIA{{base62:16}}');

test.each([
  ['one long line', `${fileOf(300)}\n${KEY_ID}`],
  ['padding', wrapped(fileOf(113), 76) + KEY_ID],
  ['narrower lines', wrapped(fileOf(114), 76) + generated('{{base62:80}}')],
  ['lines in another alphabet', wrapped(fileOf(114), 76) + githubToken()],
])('a value on the line after %s makes it text', (_, text) => {
  expect(encodedMedia(text, false)).toBeUndefined();
});

import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { validators } from '../../../src/engine/validators/index.ts';
import { generate } from '../../support/examples.ts';

function validity(name, value) {
  const bytes = Buffer.from(value);
  return validators[name](value, { bytes }, { start: 0, end: bytes.length });
}

const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const base62 = (number) => (number < 62 ? '' : base62(Math.floor(number / 62))) + DIGITS[number % 62];
const hex = (text) => crc32(text).toString(16).padStart(8, '0');
const signed = (template, sign) => sign(generate(template));

/** Public test vectors are kept backwards, so that no scanner takes them for keys. */
const backwards = (text) => [...text].reverse().join('');

const macaroon = Buffer.from(
  `\x02\x01\x08pypi.org\x02\x24${generate('{{uuid}}')}\0\0\x06\x20${generate('{{hex:32}}')}`,
);

test.each([
  ['github-checksum', signed('{{base62:30}}', (body) => `ghp_${body}${base62(crc32(body)).padStart(6, '0')}`)],
  ['gitlab-checksum', signed('glpat-{{base62:43}}.01.17', (text) => text + crc32(text).toString(36).padStart(7, '0'))],
  ['atlassian-checksum', signed('ATATT3{{base62:177}}=', (text) => text + hex(text).toUpperCase())],
  ['grafana-checksum', signed('glsa_{{base62:32}}', (text) => `${text}_${hex(text).match(/../g).reverse().join('')}`)],
  ['macaroon', `pypi-${macaroon.toString('base64url')}`],
  ['bech32', 'abcdef1qpzry9x8gf2tvdw0s3jn54khce6mua7lmqqqxw'],
  ['nkey', backwards('YV3UCYYYQPPNDEIXDSU6M7JTDFB6ZWMPHU5FRZUVNSFKXDUHAU3LSSCAUS')],
])('%s accepts a whole token, and only doubts a damaged one', (name, token) => {
  expect(validity(name, token)).toBe('valid');
  expect(validity(name, token.slice(0, 20) + token.slice(21))).toBe('doubtful');
});

test('a GitLab token from before checksums is valid', () => {
  expect(validity('gitlab-checksum', generate('glpat-{{base62:20}}'))).toBe('valid');
});

test.each([
  ['{"alg":"RS256"}', '{"sub":"u-81"}', 'valid'],
  ['{"alg":"HS256"}', '{"iss":"supabase","role":"service_role"}', 'valid'],
  ['{"alg":"HS256"}', '{"iss":"supabase","role":"anon"}', 'harmless'],
  ['{"alg":"HS256"}', '{"sub":"1234567890","name":"John Doe"}', 'harmless'],
  ['{"alg":"HS256"}', '{"sub":"cut off', 'doubtful'],
  ['{"page":2}', 'chunk', 'invalid'],
  ['null', 'null', 'invalid'],
])('a JWT of %s and %s is %s', (header, claims, expected) => {
  const token = generate(`{{base64url of:${header} }}.{{base64url of:${claims} }}.{{base64url:43}}`);
  expect(validity('jwt', token)).toBe(expected);
});

import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { base64, found, made, pem, pemRows, redacted } from './support.ts';

const lines = pem.trim().split('\n');
const armour = (kind, edge) => `-----${edge} ${kind}-----`;
const pgp = 'PGP PRIVATE KEY BLOCK';

test.each([
  ['as it is', pem],
  ['with CRLF', pem.replaceAll('\n', '\r\n')],
  ['escaped in JSON', JSON.stringify({ material: pem })],
  ['escaped twice', JSON.stringify(JSON.stringify({ material: pem }))],
  ['with escaped slashes', JSON.stringify(pem).replaceAll('/', '\\/')],
  ['on one line with spaces', lines.join(' ')],
  ['on one line with nothing between', lines.join('')],
  ['indented in YAML', `tls:\n  key: |\n${lines.map((line) => `    ${line}\n`).join('')}other: 1\n`],
  ['joined from strings', lines.map((line) => `    "${line}\\n" +\n`).join('')],
  ['appended a line at a time', lines.map((line) => `builder.append("${line}");\n`).join('')],
  ['in a comment', lines.map((line) => `// ${line}\n`).join('')],
  ['with line numbers', lines.map((line, index) => `config/server.key:${index + 1}:${line}\n`).join('')],
  ['in a diff', lines.map((line) => `+${line}\n`).join('')],
  ['without its end marker', `${lines.slice(0, -1).join('\n')}\n`],
  ['without either marker', `${pemRows.join('\n')}\n`],
  [
    'under headers',
    [lines[0], 'Proc-Type: 4,ENCRYPTED', `DEK-Info: AES-128-CBC,${made('{{HEX:32}}')}`, '', ...lines.slice(1)].join(
      '\n',
    ),
  ],
  ['as PGP', [armour(pgp, 'BEGIN'), 'Version: 2', '', ...pemRows, '=Ab3d', armour(pgp, 'END')].join('\n')],
  ['as PuTTY', `Private-Lines: ${pemRows.length}\n${pemRows.join('\n')}\nPrivate-MAC: ${made('{{hex:40}}')}\n`],
])('a key is masked whole %s', (_name, text) => {
  expect(found(text).map(([detector]) => detector)).toEqual(['private-key']);
  const output = redacted(Buffer.from(text), [50]).toString().replaceAll('\\/', '/');
  expect(pemRows.filter((row) => output.includes(row))).toEqual([]);
});

test.each([
  ['little-endian', (bytes) => bytes],
  ['big-endian', (bytes) => bytes.swap16()],
])('a key in %s UTF-16 that a command printed is masked whole', (_name, order) => {
  const printed = Buffer.concat([Buffer.from('$ cat key\n'), order(Buffer.from(lines.join('\r\n'), 'utf16le'))]);
  const values = found(printed).map(([, value]) => value.replaceAll('\0', ''));
  expect(values).toEqual([pemRows.join('\r\n')]);
  for (const size of [1, 50]) expect(redacted(printed, [size])).toEqual(redacted(printed));
});

test('a percent-encoded key is masked whole wherever it lies in a long form', () => {
  const body = encodeURIComponent(pemRows.join('\n'));
  for (let lead = 0; lead < 20_000; lead += 200) {
    const form = `path=%2F${'x.'.repeat(lead / 2)}&file=${encodeURIComponent(pem)}`;
    expect(found(form)).toEqual([['private-key', expect.stringContaining(body)]]);
  }
});

test('the finding is the body alone', () => {
  expect(found(`before\n${pem}after\n`)).toEqual([['private-key', pemRows.join('\n')]]);
});

test('text after a key that was cut off is left alone', () => {
  const text = `${lines.slice(0, 4).join('\n')}\nDone\nnext step\n`;
  expect(found(text)).toEqual([['private-key', pemRows.slice(0, 3).join('\n')]]);
});

test('a key that was cut off ends where the next one begins', () => {
  const values = found(`${lines.slice(0, 3).join('\n')}\n${pem}`).map(([, value]) => value);
  expect(values).toEqual([pemRows.slice(0, 2).join('\n'), pemRows.join('\n')]);
});

test('a whole key file in base64 is found', () => {
  expect(found(`tls.key: ${base64(pem)}\n`)).toEqual([['private-key', base64(pem)]]);
});

test.each(['ec', 'rsa'] as const)('each private member of a JWK for %s is found, and no public one', (type) => {
  const { privateKey } = generateKeyPairSync(type as 'ec', { namedCurve: 'P-256', modulusLength: 2048 } as never);
  const jwk = privateKey.export({ format: 'jwk' });
  const members = ['d', 'p', 'q', 'dp', 'dq', 'qi'].flatMap((name) => jwk[name] ?? []);
  for (const text of [JSON.stringify(jwk), JSON.stringify(jwk, null, 2)]) {
    expect(
      found(text)
        .map(([, value]) => value)
        .sort(),
    ).toEqual(members.sort());
  }
});

test('code that only names the markers is clean', () => {
  const code = `if (text.startsWith("${lines[0]}")) {\n  return new PKCS8EncodedKeySpecificationFactory(text);\n}\n"${lines.at(-1)}"`;
  expect(found(code)).toEqual([]);
});

import { describe, expect, test } from 'vitest';
import { base64, found, made, redacted, token } from './support.ts';

const prose = (bytes) => 'some plain words here\n'.repeat(bytes).slice(0, bytes);

describe('base64', () => {
  test.each(['', 'a ', 'ab=', 'abc '])('is decoded wherever the token falls in it (%j)', (lead) => {
    const run = base64(`${lead}${token}\n`);
    expect(found(`blob: ${run}\n`)).toEqual([['github-token', run]]);
  });

  test('is decoded twice, and no more', () => {
    const twice = base64(`inner: ${base64(token)}`);
    expect(found(twice)).toEqual([['github-token', twice]]);
    expect(found(base64(twice))).toEqual([]);
  });

  test('is decoded in the URL alphabet and inside a path', () => {
    const run = Buffer.from(`???>>> ${token}`).toString('base64url');
    expect(found(`GET /go/${run} 200`)).toEqual([['github-token', expect.stringContaining(run)]]);
  });

  test.each([64, 76])('is followed over lines wrapped at %i', (width) => {
    const run = base64(`${prose(100)} ${token} ${prose(90)}`).replace(new RegExp(`.{${width}}`, 'g'), '$&\n');
    expect(found(`${run}\nafter\n`)).toEqual([['github-token', run]]);
  });

  test.each([
    ['in JSON', '{"content":"', 60, '\\n', '\\n"}'],
    ['in JSON with CRLF', '{"content":"', 76, '\\r\\n', '"}'],
    ['in quotes', 'blob="', 76, '\n', '"\n'],
    ['in an element', '<data>', 76, '\n', '</data>\n'],
    ['indented by tabs', '\t', 64, '\n\t', '\n'],
  ])('is followed to its last row %s', (_name, before, width, lineBreak, after) => {
    for (let lead = 60; lead < 120; lead++) {
      const rows = base64(`${prose(lead)} ${token}\n`).match(new RegExp(`.{1,${width}}`, 'g'));
      const text = Buffer.from(before + rows.join(lineBreak) + after);
      expect(found(text)).toEqual([['github-token', rows.join(lineBreak)]]);
      expect(redacted(text, [7])).toEqual(redacted(text));
    }
  });

  test.each([
    ['on one line', (run) => run],
    ['wrapped', (run) => run.replace(/.{76}/g, '$&\n')],
    ['wrapped in JSON', (run) => run.replace(/.{60}/g, '$&\\n')],
  ])('of any length hides nothing, %s', (_name, wrap) => {
    const text = Array.from({ length: 60 }, (_, index) => `${prose(5000 + index)} ${token} `).join('');
    const values = found(wrap(base64(text))).map(([, value]) => value.replace(/\n|\\n/g, ''));
    const holdsToken = (value) => [0, 1, 2, 3].some((skip) => Buffer.from(value.slice(skip), 'base64').includes(token));
    expect(values.filter(holdsToken)).toHaveLength(60);
  });

  test('of harmless text or of binary data is clean', () => {
    expect(found(`${base64(prose(300))}\n${made('{{base64:4000}}')}\n`)).toEqual([]);
  });
});

test.each([
  ['percent-encoding', token.replace('_', '%5F')],
  ['JSON escapes', token.replace('g', '\\u0067')],
  ['hex escapes', token.replace('h', '\\x68')],
])('a token behind %s is found where it stands', (_name, hidden) => {
  expect(found(`see "https://host.test/?a=${hidden}&b=1" now`)).toEqual([['github-token', hidden]]);
});

test.each(['line\\n', 'cell\\t', 'q%3D', '\x1b[1;32m'])('a token right after %j starts a word', (lead) => {
  const id = made('AK{{one of:IA}}{{base32:16}}');
  expect(found(lead + id).map(([, value]) => value)).toEqual([id]);
  expect(found(`word${id}`)).toEqual([]);
});

test('UTF-16 that was printed as if it were UTF-8 hides nothing', () => {
  const printed = Buffer.from(`\ufeffset ${token}\r\n`, 'utf16le').toString();
  expect(found(printed).map(([detector, value]) => [detector, value.replaceAll('\0', '')])).toEqual([
    ['github-token', token],
  ]);
});

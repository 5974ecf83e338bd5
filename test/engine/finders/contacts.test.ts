import { getCountries, getExampleNumber } from 'libphonenumber-js';
import examples from 'libphonenumber-js/examples.mobile.json';
import { describe, expect, test } from 'vitest';
import { engineFor } from '../../../src/engine/engine.ts';
import { isDialable } from '../../../src/engine/validators/phone-number.ts';
import { findingsIn, generate } from '../../support/examples.ts';
import { valuesOf } from '../../support/personal.ts';

/** In a case, `«…»` marks each value that must be found, and `#` is a random digit. */
function check(detector, marked, find = valuesOf) {
  const filled = generate(marked.replaceAll('#', '{{[2-9]:1}}').replaceAll('~', '{{lower:6}}'));
  const expected = [...filled.matchAll(/«(.*?)»/g)].map((match) => match[1]);
  expect(find(detector, filled.replace(/[«»]/g, ''))).toEqual(expected);
}

describe('phone numbers', () => {
  test.each([
    '«+44 7911 ######», «+49 (0)30 / #######» and «+33\u00a06\u00a0##\u00a0##\u00a0##\u00a0##»',
    '«(+351) 91# ### ###»',
    '«+12064######» is down',
    '«+1 206 4## ####» 24 hours a day',
    '«(312) 7##-#### ext. 41» or «646.3##.####x7»',
    'Head office («020 7### ####»)',
    'Ring the depot on «7# ## ## ##» or «6## ####».',
    'Give «4## ### ###» a call',
    'Reach us on «9#######»',
    'Fax:\r\n  «(7#) ###-###»',
    '«9## ####» (home)',
    '{"homePhone":"«6#########»"}',
    'T: «030/#######»',
    '电话：«138########»',
  ])('are found in %j', (text) => check('phone-number', text));

  test.each([
    'serial: 20########',
    'sold 7## ### ### units',
    'Call about order 4##-###-####',
    'message 8######### was queued',
    'Phone call on 2024-11-0#',
    'mobile build 10.2#.14#.3#',
    'contact us from 199#-201#',
    'total = f(x)+4420########',
    '09:14:07 +1130 202#',
    '4### #### Main Street',
    '+1 202 555 01##',
  ])('are not seen in %j', (text) => check('phone-number', text));

  test("every country's example has a length that the library's tables allow", () => {
    const numbers = getCountries().flatMap((country) => getExampleNumber(country, examples)?.number ?? []);
    expect(numbers.length).toBeGreaterThan(200);
    expect(numbers.filter((number) => !isDialable(number))).toEqual([]);
    expect(numbers.filter((number) => isDialable(number + '0'.repeat(12)))).toEqual([]);
  });
});

describe('email addresses', () => {
  test.each([
    'Ask «~.~+tag@~.co.uk». Thanks',
    "'«o'~@~.ie»',«josé.~@~.es»",
    'mailto:«~@~.org»?subject=hello',
    '{"to":"list:\\n«~@163.com»"}',
    'To: Ada <«~@~.org»>',
    '联系«~@~.cn»谢谢',
  ])('are found in %j', (text) => check('email-address', text));

  test.each([
    'ssh -p 22 ~@~.com',
    'https://~:~@~.com/path',
    'icon@2x.png lodash@4.17.21 getty@tty1.service weights@self.bias',
    'aes128-gcm@openssh.com',
    '~@example.org ~@shop.test noreply@~.com',
    'Signed-off-by: Ada <~@~.org>',
    '// Ada Lovelace <~@~.org>',
    '"author": {\n  "name": "Ada",\n  "email": "~@~.org"',
  ])('are not acted on in %j', (text) => check('email-address', text));

  test('a list of names is a credit only in a file meant for credits', () => {
    const list = Buffer.from(generate('Ada <{{lower:6}}@{{lower:6}}.org>\n'));
    const count = (fileName) => engineFor().scan(list, { key: Buffer.alloc(32), fileName }).length;
    expect(['docs/AUTHORS.md', '.mailmap', 'guests.txt', 'authors.csv'].map(count)).toEqual([0, 0, 1, 1]);
  });
});

test('contacts in a source map are not acted on', () => {
  const text = Buffer.from(generate('{{lower:6}}@{{lower:6}}.org +44 7911 {{digits:6}}'));
  const count = (fileName) => engineFor().scan(text, { key: Buffer.alloc(32), fileName }).length;
  expect(['app.js.map', 'app.js', 'aliases.map'].map(count)).toEqual([0, 2, 2]);
});

describe('IP addresses', () => {
  const ofAnyConfidence = (_detector, text) => findingsIn(text).map(({ value }) => value);

  test.each([
    'http://«10.#.#.#»:8080/ and «8#.1#.#.0»/24.',
    '[«2a02:8###::#f»]:443, «fe80::#»',
    '«2a02:###:a###:#:##:b##:####:#c»',
    'Version="10.#.1#.#" Chrome/12#.0.1#.#',
    '1.3.6.1.#.1 at 12:3#:4#.1## on 00:1a:2b:3c:4d:5e, 999.#.#.#, 127.0.0.1',
  ])('are told from look-alikes in %j', (text) => check('ip-address', text, ofAnyConfidence));
});

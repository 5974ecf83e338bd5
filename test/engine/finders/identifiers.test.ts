import { expect, test } from 'vitest';
import { engineFor } from '../../../src/engine/engine.ts';
import { findingsIn, generate } from '../../support/examples.ts';
import { luhnNumber, personal, valuesOf } from '../../support/personal.ts';

const ssn = personal('ssn');
const bareSsn = personal('bare-ssn');
const iban = personal('iban').replaceAll(' ', '');

test('an SSN needs a label only where it has no hyphens', () => {
  expect(valuesOf('us-ssn', `ID: ${ssn} ${ssn}`)).toEqual([ssn, ssn]);
  expect(valuesOf('us-ssn', `row ${bareSsn}`)).toEqual([]);
  expect(valuesOf('us-ssn', `socialSecurityNumber = "${bareSsn}"`)).toEqual([bareSsn]);
});

test.each([
  `ssn ratio 0.${bareSsn}`,
  `4${ssn}`,
  `${ssn}-7`,
  `tracking id ${ssn}`,
  'ssn 111-22-3333',
  'ssn 123-45-6789',
])('a look-alike of an SSN is left alone (%#)', (text) => expect(valuesOf('us-ssn', text)).toEqual([]));

test.each([
  ['cpf', 'br-cpf', ''],
  ['sin', 'ca-sin', 'SIN '],
  ['aadhaar', 'in-aadhaar', 'Aadhaar '],
])('a %s must have the right check digit', (kind, detector, label) => {
  const value = personal(kind);
  const mistyped = value.slice(0, -1) + ((Number(value.at(-1)) + 1) % 10);
  expect(valuesOf(detector, label + value)).toEqual([value]);
  expect(valuesOf(detector, label + mistyped)).toEqual([]);
});

// The numbers that each scheme's own documentation works through, in halves so that this file scans clean.
test.each([
  ['gb-nhs', 'NHS', '94347', '65919'],
  ['us-npi', 'NPI', '12345', '67893'],
  ['us-routing-number', 'routing', '11100', '0025'],
  ['us-dea', 'DEA', 'AB123', '4563'],
  ['au-medicare', 'Medicare', '21234', '56701'],
])('%s accepts a known number and refuses it with a digit changed', (detector, label, head, tail) => {
  const detectorsIn = (value) => findingsIn(`${label} ${value}`).map((finding) => finding.detector);
  expect(detectorsIn(head + tail)).toEqual([detector]);
  expect(detectorsIn(`${head.slice(0, -1)}9${tail}`)).toEqual([]);
});

test.each([' ', '\u00a0'])('an IBAN in groups parted by %j ends where its country says', (separator) => {
  const printed = iban.match(/.{1,4}/g).join(separator);
  expect(valuesOf('iban', `PAY ${printed} 2500 EUR`)).toEqual([printed]);
});

test('an IBAN may be in lower case, but not mistyped or part of a longer word', () => {
  expect(valuesOf('iban', `iban=${iban.toLowerCase()}`)).toEqual([iban.toLowerCase()]);
  expect(valuesOf('iban', `${iban.slice(0, 2)}00${iban.slice(4)} X${iban} ${iban}7`)).toEqual([]);
});

test("a user's detector can ask for the Luhn check", () => {
  const custom = [
    { id: 'member', name: 'Member', category: 'custom', confidence: 'high', pattern: 'M(\\d{8})', validate: 'luhn' },
  ];
  const valid = luhnNumber('7', 8);
  const text = `M${valid} M8${valid.slice(1)}`;
  expect(engineFor({ custom }).scan(Buffer.from(text), { key: Buffer.alloc(32) })).toMatchObject([
    { start: 1, end: 9 },
  ]);
});

test('UUIDs, hashes, timestamps and fractions hold no personal data', () => {
  const line =
    '{{uuid}} {{hex:40}} {{HEX:16}} at=17{{digits:11}} 2026-03-1{{digits:1}} 10:2{{digits:1}}:07 p=0.{{digits:16}}\n';
  expect(findingsIn(generate(line.repeat(500)))).toEqual([]);
});

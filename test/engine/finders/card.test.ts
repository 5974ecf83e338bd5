import { expect, test } from 'vitest';
import { findingsIn } from '../../support/examples.ts';
import { luhnNumber, valuesOf } from '../../support/personal.ts';

const cardsIn = (text) => valuesOf('payment-card', text);
const visa = luhnNumber('4', 16);
const grouped = (separator) => visa.match(/.{4}/g).join(separator);

test.each([
  ['4', 16],
  ['52', 16],
  ['2221', 16],
  ['2720', 16],
  ['37', 15],
  ['6011', 16],
  ['62', 16],
  ['3530', 16],
  ['36', 14],
])('a number from %s with %i digits needs no label', (prefix, length) => {
  const card = luhnNumber(prefix, length);
  expect(cardsIn(`Try ${card} instead.`)).toEqual([card]);
});

test.each([
  ['4', 13],
  ['4', 19],
  ['50', 12],
])('a number from %s with %i digits counts only beside a word about cards', (prefix, length) => {
  const card = luhnNumber(prefix, length);
  expect(cardsIn(`Row ${card} is stale.`)).toEqual([]);
  expect(cardsIn(`creditCard:\n  ${card}`)).toEqual([card]);
  expect(cardsIn(`We billed ${card} twice.`)).toEqual([card]);
});

test.each([' ', '-', '.', '\u00a0', '\u202f', '\u2013'])('groups parted by %j are covered whole', (separator) => {
  expect(cardsIn(`é ${grouped(separator)} 11/29 417`)).toEqual([grouped(separator)]);
});

test.each([
  'X',
  'const saved = "X";',
  'ada, X, 11/29',
  '+X,ada',
  'Ada (X)',
  '{"out":"done\\nX\\n"}',
  '\x1b[1;31mX\x1b[0m',
  'pay?number=X&to=1',
  'card no.X',
])('a card is found in %j', (text) => {
  expect(cardsIn(text.replace('X', visa))).toEqual([visa]);
});

test('every card on a long line with no-break spaces is found', () => {
  const card = grouped('\u00a0');
  expect(cardsIn(`${card}; `.repeat(100))).toEqual(Array(100).fill(card));
});

test('cards side by side are found apart', () => {
  const other = luhnNumber('51', 16);
  expect(cardsIn(`${visa} ${other}`)).toEqual([visa, other]);
});

test.each([
  'ratio 0.X',
  'X.25',
  'X.0',
  'n = 81X77',
  'digest beefX',
  '"traceId": "X"',
  'LIMIT = X',
  'scale(X)',
  `  ${'7'.repeat(15)}2,\n  X,\n`,
])('the same digits are no card in %j', (text) => {
  expect(cardsIn(text.replace('X', visa))).toEqual([]);
});

test('a timestamp or a dump is no card, though it passes the check', () => {
  expect(cardsIn(`card reader woke at ${luhnNumber('17', 13)}`)).toEqual([]);
  expect(cardsIn(`51F1 ${grouped(' ')} 52DE`)).toEqual([]);
});

test('a wrong check digit is no card', () => {
  expect(findingsIn(`card ${visa.slice(0, -1)}${(Number(visa.at(-1)) + 1) % 10}`)).toEqual([]);
});

test.each(['42'.repeat(8), `4${'1'.repeat(15)}`])('a test card is of low confidence', (value) => {
  expect(findingsIn(`card ${value}`)).toEqual([{ detector: 'payment-card', confidence: 'low', value }]);
});

import { propose } from '../confirm.ts';
import type { Detector } from '../detectors/load.ts';
import { isDigit, standsAlone } from '../digits.ts';
import type { Passage } from '../passage.ts';
import { cardReader } from './card.ts';
import type { Finder } from './finder.ts';
import { namesSomethingElse, wordsBefore } from './number-context.ts';
import { phoneReader } from './phone.ts';

/** Is offered each place where a number may begin, with the text from there on. */
export type NumberReader = (passage: Passage, start: number, text: string) => void;

const DIGITS_IN_TRIGGER = 7;
const LONGEST_NUMBER = 40;

/** Seven digits in any grouping, or the start of three groups with dots. Fractions and hashes give few hits. */
const TRIGGER = String.raw`(?:^|[^0-9a-fA-F.]|[A-Za-z]\.)[0-9](?:(?:[ ()-]{0,2}[0-9]){6}|[0-9]{0,3}\.[0-9]{2,4}\.[0-9])`;

const READERS: Readonly<Record<string, (detector: Detector) => NumberReader>> = {
  'payment-card': cardReader,
  'phone-number': phoneReader,
};

const SPACE = 0x20;
const PLUS = 0x2b;
const HYPHEN = 0x2d;
const DOT = 0x2e;
const ONE = 0x31;

/** What stands between a label and its value. */
const FOLLOWS_LABEL = new Set(Buffer.from(' "\':=>'));

/**
 * Cards, phone numbers and identifiers with a `shape`. A trigger without a literal slows the whole pass, so they share
 * one, which the first of them brings.
 */
export function numberFinder(detector: Detector, all: readonly Detector[]): Finder {
  const sharing = all.filter(({ finder }) => finder === detector.finder);
  let readers: NumberReader[] | undefined;
  return {
    triggers: sharing[0] === detector ? [TRIGGER] : [],
    find(passage: Passage, at: number): void {
      const { bytes } = passage;
      const start = startOfMatch(bytes, at);
      if (isRoutine(bytes, start)) return;
      readers ??= sharing.map((one) => (READERS[one.id] ?? shapeReader)(one));
      const text = bytes.toString('latin1', start, start + LONGEST_NUMBER);
      for (const read of readers) read(passage, start, text);
    },
  };
}

function startOfMatch(bytes: Buffer, end: number): number {
  let at = end;
  if (bytes[end - 2] === DOT) {
    for (at = bytes.lastIndexOf(DOT, end - 3); isDigit(bytes[at - 1]); ) at--;
    return at;
  }
  for (let digits = 0; digits < DIGITS_IN_TRIGGER; ) if (isDigit(bytes[--at])) digits++;
  return at;
}

/** Logs and data hold a date, a count or an address on every line. These are told by their bytes, with no text made. */
function isRoutine(bytes: Buffer, start: number): boolean {
  const before = bytes[start - 1] as number;
  if (before === PLUS) return false;
  const end = endOfDigits(bytes, start);
  const length = end - start;
  const isMidNumber = isDigit(bytes[start - 2]) && (before === HYPHEN || before === SPACE);

  if (length >= DIGITS_IN_TRIGGER) {
    const isEpoch = bytes[start] === ONE && (length === 10 || length === 13);
    return isEpoch || length > 19 || (length < 10 && !FOLLOWS_LABEL.has(before));
  }
  if (isMidNumber && (before === HYPHEN || (length !== 4 && bytes[end] === SPACE))) return true;

  const secondEnd = endOfDigits(bytes, end + 1);
  const thirdEnd = endOfDigits(bytes, secondEnd + 1);
  const goesOn = isDigit(bytes[thirdEnd + 1]) && bytes[thirdEnd] === bytes[end];
  if (bytes[end] === HYPHEN) return length === 4 && secondEnd - start === 7 && thirdEnd - start === 10 && !goesOn;
  if (bytes[end] !== DOT) return false;
  const isVersion = thirdEnd - start < 10 && !goesOn && bytes[thirdEnd] !== HYPHEN;
  const isAddress = goesOn && thirdEnd - secondEnd < 5 && bytes[endOfDigits(bytes, thirdEnd + 1)] !== DOT;
  return isVersion || (isAddress && secondEnd - end < 5 && endOfDigits(bytes, thirdEnd + 1) - thirdEnd < 5);
}

function endOfDigits(bytes: Buffer, from: number): number {
  let at = from;
  while (isDigit(bytes[at]) && at - from < LONGEST_NUMBER) at++;
  return at;
}

function shapeReader(detector: Detector): NumberReader {
  const shape = new RegExp(`^(?:${detector.shape})`);
  return (passage: Passage, start: number, text: string): void => {
    const value = shape.exec(text)?.[0];
    if (!value || !standsAlone(passage.bytes, { start, end: start + value.length })) return;
    if (!namesSomethingElse(wordsBefore(passage.bytes, start))) propose(passage, detector, start, start + value.length);
  };
}

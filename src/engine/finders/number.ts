import { propose } from '../confirm.ts';
import type { Detector } from '../detectors/load.ts';
import { isDigit, standsAlone } from '../digits.ts';
import type { Passage } from '../passage.ts';
import { cardReader } from './card.ts';
import type { Finder } from './finder.ts';
import { namesSomethingElse, wordsBefore } from './number-context.ts';
import { phoneReader } from './phone.ts';
import { isRoutineNumber } from './routine-number.ts';

/** Is offered each place where a number may begin, with the text from there on. */
export type NumberReader = (passage: Passage, start: number, text: string) => void;

const DIGITS_IN_TRIGGER = 7;
const LONGEST_NUMBER = 40;

/**
 * Seven digits in any grouping, or the start of three groups with dots. Vectorscan merges this with the triggers for
 * IBANs, email and IP addresses, and skips ahead to the next digit, capital or `@`. A small change to any of them can
 * cost it that shortcut and make the pass four times slower, so run `npm run bench` after one.
 */
const TRIGGER = String.raw`(?:^|[^0-9a-fA-F])[0-9](?:(?:[ ()-]{0,2}[0-9]){6}|[0-9]{0,3}\.[0-9]{2,4}\.[0-9])`;

const READERS: Readonly<Record<string, (detector: Detector) => NumberReader>> = {
  'payment-card': cardReader,
  'phone-number': phoneReader,
};

const DOT = 0x2e;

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
      if (isRoutineNumber(bytes, start)) return;
      readers ??= [...sharing.flatMap((one) => READERS[one.id]?.(one) ?? []), shapeReader(sharing)];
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

function shapeReader(detectors: readonly Detector[]): NumberReader {
  const shaped = detectors.filter(({ shape }) => shape);
  // A shape has no capturing group, so the number of the one that matched gives the detector.
  const shapes = new RegExp(`^(?:${shaped.map(({ shape }) => `(${shape})`).join('|')})`);
  return (passage: Passage, start: number, text: string): void => {
    const match = shapes.exec(text);
    if (!match) return;
    const end = start + match[0].length;
    if (standsAlone(passage.bytes, { start, end }) && !namesSomethingElse(wordsBefore(passage.bytes, start))) {
      propose(passage, shaped[match.indexOf(match[0], 1) - 1] as Detector, start, end);
    }
  };
}

import { propose } from '../confirm.ts';
import type { Detector } from '../detectors/load.ts';
import { standsAlone } from '../digits.ts';
import type { Passage } from '../passage.ts';
import { ibanLength } from '../validators/iban.ts';
import type { Finder } from './finder.ts';

const SPACE = 0x20;

/** An IBAN's opening, each ten characters long without its spaces. Other lower-case forms need a label. */
const OPENINGS = ['[A-Z]{2}[0-9]{2} ?[A-Z0-9]{4} ?[A-Z0-9]{2}', '[0-9]{2}[a-z]{4}[0-9]{2}'];
const OPENING_LENGTH = 10;

/** The country fixes an IBAN's length, which is the only way to tell its last group from the next word. */
export function ibanFinder(detector: Detector): Finder {
  return {
    triggers: OPENINGS,
    find(passage: Passage, at: number): void {
      const { bytes } = passage;
      let start = at;
      for (let seen = 0; seen < OPENING_LENGTH && start > 0; ) if (bytes[--start] !== SPACE) seen++;
      const length = ibanLength(String.fromCharCode(bytes[start] as number, bytes[start + 1] as number));
      if (!length) return;

      let end = start;
      for (let seen = 0; seen < length; seen++) end += bytes[end] === SPACE ? 2 : 1;
      if (end <= bytes.length && standsAlone(bytes, { start, end })) propose(passage, detector, start, end);
    },
  };
}

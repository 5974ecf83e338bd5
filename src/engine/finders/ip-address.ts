import { isIP } from 'node:net';
import { propose } from '../confirm.ts';
import type { Detector } from '../detectors/load.ts';
import type { Passage } from '../passage.ts';
import type { Finder } from './finder.ts';

const LONGEST_ADDRESS = 45;

/**
 * Given a plain dot or colon, Vectorscan stops at each one in the input, which costs more than all other PII together.
 * As part of a wide class, they leave it to skip from digit to digit.
 */
const DOT = String.raw`[.\x80-\xbf]`;
const COLON = String.raw`[:\x80-\xbf]`;

const ADDRESSES =
  /(?<![\w.]|\d-)(?:(?:[\da-f]{0,4}:){2,7}(?:(?:\d{1,3}\.){3}\d{1,3}|[\da-f]{1,4}|(?<=::))(?!:)|(?:\d{1,3}\.){3}\d{1,3})(?!\w|\.\d)/gi;

export function ipAddressFinder(detector: Detector): Finder {
  return {
    triggers: [
      `[0-9]${DOT}[0-9]{1,3}${DOT}[0-9]{1,3}${DOT}`,
      `[0-9]${COLON}[0-9a-fA-F]{3,4}${COLON}`,
      '[0-9a-fA-F]{2}[0-9]::',
    ],
    find(passage: Passage, at: number): void {
      const from = Math.max(0, at - LONGEST_ADDRESS - 2);
      const text = passage.bytes.toString('latin1', from, at + LONGEST_ADDRESS + 2);
      for (const { 0: address, index } of text.matchAll(ADDRESSES)) {
        const [start, end] = [from + index, from + index + address.length];
        if (start < at && at <= end && isIP(address)) propose(passage, detector, start, end);
      }
    },
  };
}

import { lazyRequire } from '../base/lazy.ts';
import type { Detector } from '../engine/detectors/detector.ts';
import { LINE_FEED } from '../engine/text/lines.ts';

const crypto = lazyRequire<typeof import('node:crypto')>('node:crypto');

const SHORTEST_RANDOM_VALUE = 20;

/** A baseline's digest of a value that is in git. It has no key, so it is the same on every machine. */
export function digestOf(value: Buffer): string {
  return crypto().createHash('sha256').update('sluice baseline 1\0').update(unwrapped(value)).digest('hex');
}

/** A baseline's digest of any other value. Without this user's key, no guess can be tested against it. */
export function keyedDigest(digest: string, key: Uint8Array): string {
  return `keyed:${crypto().createHmac('sha256', key).update(digest).digest('hex')}`;
}

/**
 * Whether a value has too many possibilities to guess, so that its digest needs no key. Only an issuer's own format
 * proves it: what is known by the name beside it may be something a person chose.
 */
export function isIssuedAtRandom(value: Buffer, { builtIn, category, generic, labels, finder }: Detector): boolean {
  const hasOwnFormat = finder ? finder === 'private-key' : builtIn && category === 'secret' && !generic && !labels;
  return hasOwnFormat && value.length >= SHORTEST_RANDOM_VALUE;
}

/** Takes the white space out of a key block, as a checkout may change its line ends and an editor its indentation. */
function unwrapped(value: Buffer): Buffer {
  return value.includes(LINE_FEED) ? Buffer.from(value.toString('latin1').replace(/[ \t\r\n]/g, ''), 'latin1') : value;
}

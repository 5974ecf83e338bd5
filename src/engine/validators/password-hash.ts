import type { Span } from '../finding.ts';
import type { ScanWindow } from '../search/scan-window.ts';
import { textBefore } from '../text/byte-sets.ts';
import type { Validity } from './validator.ts';

/** What precedes a hash in a record: a user in shadow or htpasswd, an earlier cell, or a quoted field's name. */
const IN_RECORD = [
  /(?:^|[\s"'+:|\x92])[\w.@\\$-]{1,64}:!{0,2}$/,
  /(?:\S ?(?<!&\w+)[,;] ?["']?|\S\t|(?:\||\xe2\x94[\x82\x83]) {0,32})$/,
  /(?:pass(?:word|wd)?|hash|digest)\\?["']: ?\\?["']$/i,
];

/** The salts of the hashes that Laravel, Spring, FastAPI and Wikipedia publish, which seed data copies. */
const PUBLISHED = /^\$2.\$\d\d\$(?:92IXUNpk|TKh8H1\.P|dXJ3SW6G|EixZaYVK|N9qo8uLO|R9h\/cIPz)/;

/** A hash can be cracked offline, so it counts in stored records. In code it is nearly always a test's or a seed's. */
export function passwordHash(value: string, { bytes, file }: ScanWindow, { start }: Span): Validity {
  const before = textBefore(bytes, start, 128);
  if (file.is('sourceCode') || !IN_RECORD.some((form) => form.test(before))) return 'invalid';
  return PUBLISHED.test(value) || file.is('sampleHashes') ? 'harmless' : 'valid';
}

import type { Span } from '../finding.ts';
import type { ScanWindow } from '../search/scan-window.ts';
import { byteSet, isAt, LETTER, onlyOf, textBefore, WORD } from '../text/byte-sets.ts';
import { digitsOf } from '../text/digits.ts';
import { isDummyValue } from './dummy-value.ts';
import { looksRandom } from './randomness.ts';
import type { Validity } from './validator.ts';

/** How the keys begin that issuers print in their manuals or build into their emulators. */
const PUBLISHED = [
  'sk_test_4eC39HqL', // Stripe
  'sk_test_BQokikJO',
  'sk_test_26PHem9A',
  'Eby8vdM02xNOcqFl', // Azurite
  'C2y6yDjf5/R+ob0N', // Cosmos DB emulator
  'sb_secret_N7UND0', // Supabase's local stack
  '625729a08b95bf1b',
  '850181e4652dd023',
  '0xac0974bec39a17', // The first accounts of Hardhat and Anvil
  '0x59c6995e998f97',
  '0x5de4111afa1a4b',
  'JBSWY3DP', // Google Authenticator
];

export function isPublished(value: string): boolean {
  return PUBLISHED.some((opening) => value.startsWith(opening));
}

/** The length of base64 beside a value that makes its prefix a matter of chance. */
const ENCODED_RUN = 48;
const IN_RUN = byteSet('+/-', WORD);
const MOST_SEPARATORS = 6;
const DIGEST_BEFORE = /\bsha\d{1,3}[=:-][\w+/-]*$/;

/** For a token known by its prefix, which identifiers (`re_compile_all`) and prose (`sk-paste-it-here`) may share. */
export function random(value: string, { bytes }: ScanWindow, span: Span): Validity {
  if (isPublished(value) || isTypedOut(value)) return 'harmless';
  return looksRandom(value) && !isEmbedded(value, bytes, span) ? 'valid' : 'invalid';
}

function isEmbedded(value: string, bytes: Buffer, { start, end }: Span): boolean {
  const before = textBefore(bytes, start, ENCODED_RUN);
  const isInRun =
    DIGEST_BEFORE.test(before) ||
    (isAt(bytes, start - 1, IN_RUN) && isEncodedRun(before)) ||
    (isAt(bytes, end, IN_RUN) && isEncodedRun(bytes.toString('latin1', end, end + ENCODED_RUN)));
  return isInRun && /^[\w+/-]+$/.test(value);
}

/** Whether a value counts through letters and digits in turn, as dummy values do: `a1B2c3D4`, `abc123def456`. */
export function isTypedOut(value: string): boolean {
  return !value.includes('://') && isDummyValue(onlyOf(value, LETTER).toLowerCase() + digitsOf(value));
}

/** Whether text is base64. Paths have its characters too, but more separators, or letters of one case. */
function isEncodedRun(text: string): boolean {
  if (text.length < ENCODED_RUN || !/^(?:[A-Za-z0-9+/]+|[\w-]+)$/.test(text)) return false;
  return text.replace(/[^_/-]/g, '').length <= MOST_SEPARATORS && /[A-Z].*[A-Z]/.test(text) && looksRandom(text);
}

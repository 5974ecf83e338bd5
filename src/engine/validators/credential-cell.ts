import { readsAsWords } from '../credentials/language.ts';
import type { Span } from '../finding.ts';
import type { ScanWindow } from '../search/scan-window.ts';
import { charAt } from '../text/byte-sets.ts';
import { isExample, isPlaceholder } from './marked-value.ts';
import { looksRandom } from './randomness.ts';
import type { Validity } from './validator.ts';

const NOT_A_VALUE = [
  // Types, as under a heading or in a schema.
  /^(?:string|text|varchar(?:\(\d+\))?)$/i,
  // References and paths.
  /^(?:`.*`|\$[A-Z]+(?:_[A-Z\d]+)+|(?:~|\.{0,2})\/[\w./-]+\/[\w.-]*)$/,
  // Password hashes, which have a detector of their own.
  /^(?:\$(?:\d[a-z]?|y|argon2\w*|pbkdf2[\w-]*|scrypt|apr1)\$|(?:pbkdf2|scrypt|bcrypt|argon2)\w*[$:]|\{S?SHA\d*\})/,
  // Dates, and descriptions in a manual.
  /^\d{4}-\d\d-\d\d|\s.*\s/,
];

const SHORTEST_TOKEN = 16;
/** Ethereum's addresses, which tables of coins call tokens. */
const CONTRACT = /^0x[\da-f]{40}$/i;

/** Whether a cell under a heading such as `password` holds one. */
export function credentialCell(value: string, { bytes }: ScanWindow, { start }: Span): Validity {
  if (value.length > 512 || isPlaceholder(value) || NOT_A_VALUE.some((form) => form.test(value))) return 'invalid';
  if (namesConstant(value)) return 'invalid';
  // An export neither pads its cells nor quotes them as SQL does. People write such rows, often with examples.
  const before = charAt(bytes, start - 1);
  if ((before === ' ' || before === "'") && isExample(value)) return 'harmless';
  // Lists of names in code and clauses of a sentence line up like a table too.
  const isWords = /^[A-Za-z_. ()]+[;:]?$/.test(value) && !(/^[A-Za-z]{12,}$/.test(value) && looksRandom(value));
  return before === ' ' && isWords ? 'harmless' : 'valid';
}

/** One generated password in ten thousand has the shape of a constant's name, but not its words. */
function namesConstant(value: string): boolean {
  if (!/^[A-Z]+(?:_[A-Z\d]+)+$/.test(value)) return false;
  return /PASS|SECRET|TOKEN|KEY|_PWD?(?:_|$)/.test(value) || readsAsWords(Buffer.from(value), 0, value.length);
}

/** A `token` column may hold words, counts or coins, so its cell must be long and random. */
export function tokenCell(value: string, window: ScanWindow, span: Span): Validity {
  const isToken = value.length >= SHORTEST_TOKEN && /^[\w+/=.~|*-]+$/.test(value) && !CONTRACT.test(value);
  return isToken && looksRandom(value) ? credentialCell(value, window, span) : 'invalid';
}

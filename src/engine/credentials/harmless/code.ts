import { charAt, restOfLine, textBefore } from '../../text/byte-sets.ts';
import { nameStartOf } from '../features/name.ts';
import { readsAsWords } from '../language.ts';
import type { Proposal, SourceText } from '../proposal.ts';
import { isRandomValue } from '../random-value.ts';

/** A number too short for a key, a few escaped bytes, a pattern, a local address, or a package and its version. */
const LITERAL =
  /^(?:0x[\da-f_.]{1,13}(?:p[+-]\d+)?U?L{0,2}|(?:\\x[\da-f]{2}){1,7}|qr\/[[(\\^].*|\^.*\[.+-.+\].*\$|localhost:\d+|[a-z][\w-]*-\d+(?:\.\d+){2}\w*)$/i;

/** Whether a value that the model took for a credential is one of code's own numbers, names or words. */
export function isProgramText(value: string, { bytes, file }: SourceText, proposal: Proposal): boolean {
  const { form, quoted, nameEnd } = proposal;
  const name = textBefore(bytes, nameEnd, nameEnd - nameStartOf(bytes, proposal));
  if (LITERAL.test(value) || isCount(value, name) || repeatsName(value, name) || escapesName(value, name)) return true;
  const before = textBefore(bytes, proposal.start, 48);
  if (name === '_key' || NAMES_SOMETHING_ELSE.test(before) || isInEncodedText(bytes, proposal)) return true;
  if (!quoted && file.is('sourceCode') && isOperand(value, bytes, proposal)) return true;
  if (/^\d+$/.test(value) && /#define \w+\s+$/.test(before) && !/pass|pwd/i.test(name)) return true;
  // In a listing, an id can end in the letters of a keyword by chance.
  if (form === 'spaced' && isRandomValue(name)) return true;
  // A compiler registers its passes, and their arguments, by name.
  if (form === 'argument' && /_PASS$|PassArg/.test(name)) return /^[a-z]+(?:-[a-z]+)*$/.test(value);
  // A browser's storage is keyed by words, and a storage service by a random key.
  if (/storage_?key$/i.test(name))
    return /^[a-z]+[_:.-][a-z]/.test(value) && !/[A-Za-z\d]{16}|[\da-f-]{36}/.test(value);
  // Comments and cryptographic code put a word after "secret" far more often than anyone gives a plain word as one.
  const isLoose = form === 'argument' || form === 'pair' || (form === 'sentence' && !quoted);
  return isLoose && /secret/i.test(name) && /^[a-z]{1,12}$/.test(value);
}

/** What precedes the name of an algorithm in Java, a user's name in a look-up, and the key of an item in JSX. */
const NAMES_SOMETHING_ELSE = /(?:getInstance\(|KeyFactory", ?|getpwnam\(|<(?:li|tr|div|[A-Z]\w*) key=)\\?["']$/;

/** Encoded data spells `pw` by chance. */
function isInEncodedText(bytes: Buffer, { nameEnd }: Proposal): boolean {
  if (charAt(bytes, nameEnd - 1).toLowerCase() !== 'w') return false;
  const run = /^[^\s"]{31}[A-Za-z\d+/]pw$/i.exec(textBefore(bytes, nameEnd, 34));
  return run !== null && !/[a-z]{5}|[A-Z]{5}_/.test(run[0]) && !readsAsWords(bytes, nameEnd - run[0].length, nameEnd);
}

/** In source code, a word without quotes that is assigned and then ends a statement or meets an operator is a variable. */
function isOperand(value: string, bytes: Buffer, { form, start, end, nameEnd }: Proposal): boolean {
  const isAssigned = form === 'equals' && start > nameEnd + 1 && /^[a-z][a-z\d]{0,11}(?:_[a-z\d]{1,11})*$/.test(value);
  return isAssigned && /^(?:;| [+|&*-] )/.test(restOfLine(bytes, end, 3));
}

/** `input_tokens: 48201736`, as a model's API reports its usage. */
function isCount(value: string, name: string): boolean {
  return /^[\d_,.]+$/.test(value) && /tokens|keys|token_?(?:count|limit|budget)/i.test(name);
}

/** A constant that spells its own name, as in `#define TXT_ECDHE_PSK "ECDHE-PSK"`. */
function repeatsName(value: string, name: string): boolean {
  const plain = (text: string): string => text.toLowerCase().replace(/[_.-]/g, '');
  const stem = plain(value).replace(/(?<=key)\d+$/, '');
  return /(?:pass|password|psk|secret|key|token)$/.test(stem) && plain(name).endsWith(stem);
}

/** A protocol's label, such as "session key", that is made of its constant's words and written as `\x73\x65…`. */
function escapesName(value: string, name: string): boolean {
  if (!/^(?:\\x[\da-f]{2})+$/i.test(value)) return false;
  const label = Buffer.from(value.replaceAll('\\x', ''), 'hex').toString('latin1');
  return label.includes(' ') && name.toLowerCase().includes(label.replaceAll(' ', '_'));
}

import { byteSet, DIGIT, hasAt, isAt, LETTER, NAME, skip, skipBack } from './bytes.ts';
import { isCommonWord, readsAsWords } from './language.ts';
import type { Proposal, Syntax } from './proposal.ts';

const SHORTEST = { password: 4, key: 8 };

/** What a value can hold, as bits. */
const Holds = { letter: 1, digit: 2, joiner: 4, dot: 8, space: 16, bracket: 32, symbol: 64, control: 128 } as const;

const HOLDINGS = new Uint8Array(256).fill(Holds.letter).fill(Holds.symbol, 0, 0x80).fill(Holds.control, 0, 0x20);
for (const [holding, members] of [
  [Holds.letter, 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'],
  [Holds.digit, '0123456789'],
  [Holds.joiner, '_-'],
  [Holds.dot, '.:'],
  [Holds.space, ' \t'],
  [Holds.bracket, '()[]{}<>,'],
] as const) {
  for (const byte of Buffer.from(members)) HOLDINGS[byte] = holding;
}

/** Turns down, in nanoseconds, nearly all that ordinary code and prose propose. Gives the reason. */
export function screen(bytes: Buffer, proposal: Proposal, expects: Syntax['expects']): string | undefined {
  const { start, end, quoted, form } = proposal;
  if (end - start < SHORTEST[expects]) return 'it is too short';
  if (form === 'bytes') return undefined;
  if (isReference(bytes, start, end)) return 'it refers to a variable';
  let holds = 0;
  for (let at = start; at < end; at++) holds |= HOLDINGS[bytes[at] as number] as number;

  if (holds & Holds.control) return 'it is not text';
  if (!(holds & (Holds.letter | Holds.digit))) return 'it has no letter or digit';
  if (bytes[start] === 0x20 || (expects === 'key' && holds & Holds.space)) return 'it is a phrase';
  if (
    !(holds & Holds.digit) &&
    (expects === 'key' ? readsAsWords(bytes, start, end) : isProse(bytes, proposal, holds))
  ) {
    return 'it is made of ordinary words';
  }
  return !quoted && isCode(bytes, proposal, holds) ? 'it is code, not a literal' : undefined;
}

const VARIABLE = byteSet(/[A-Za-z_]/);

/** `${…}`, `{{…}}` and `$name`. With a digit, a `$` is as likely to open a password. */
function isReference(bytes: Buffer, start: number, end: number): boolean {
  if (bytes[start] !== 0x24) return hasAt(bytes, start, '{{');
  if (bytes[start + 1] === 0x7b) return bytes[end - 1] === 0x7d;
  return skip(bytes, start + 1, VARIABLE, 64) === end && readsAsWords(bytes, start, end);
}

const DESCRIPTIVE = /(?:ed|ing|en|al|ive|ble|less|ly|ous|ory|[ae]nt|ion|s)$/;

/** A word can follow `--password`, `requirepass` or "my password is", but most words there only go on with the text. */
function isProse(bytes: Buffer, { form, nameEnd, start, end, quoted }: Proposal, holds: number): boolean {
  if (form !== 'sentence' && form !== 'spaced') return false;
  // Words of other languages do not read as English ones.
  if (!readsAsWords(bytes, start, end))
    return !quoted && holds === Holds.letter && skip(bytes, start, LETTER, 64) < end;
  const nameStart = skipBack(bytes, nameEnd, NAME, 64);
  if (bytes[nameStart] === 0x2d) return false;
  if (form === 'spaced' && nameEnd - nameStart <= 'pass'.length) return true;
  if (quoted || holds !== Holds.letter) return false;
  if (form === 'spaced') return isAt(bytes, end, GOES_ON);
  const word = bytes.toString('latin1', start, end).toLowerCase();
  return isCommonWord(word) || DESCRIPTIVE.test(word);
}

const GOES_ON = byteSet(/[^\r\n]/);
const SIGIL = byteSet(/[*&!@[\](]/);
const PATH = byteSet(/[\w.#:$?]/);
const OPENS = byteSet(/[([{<,]/);
const ENDS_EXPRESSION = byteSet(/[,;)]/);

/** Calls, members, small numbers and keywords. */
function isCode(bytes: Buffer, { start, end, nameEnd }: Proposal, holds: number): boolean {
  // A line of .env
  if (start === nameEnd + 1 && (bytes[nameEnd - 1] as number) < 0x60) return false;
  if (hasAt(bytes, start, '0x')) return end - start <= 10;
  if (holds === Holds.letter && end - start < 10 && start > nameEnd + 1) {
    return isCommonWord(bytes.toString('latin1', start, end).toLowerCase());
  }
  return isExpression(bytes, start, end, holds);
}

function isExpression(bytes: Buffer, start: number, end: number, holds: number): boolean {
  const head = skip(bytes, start, SIGIL, 3);
  const headEnd = skip(bytes, head, PATH, end - head);
  if (!isAt(bytes, head, LETTER) && bytes[head] !== 0x5f) return false;
  if (headEnd < end) {
    if (!isAt(bytes, headEnd, OPENS)) return false;
    const mayBeGenerated = holds & Holds.symbol && holds & Holds.digit;
    return headEnd - head < 8 ? !mayBeGenerated : readsAsWords(bytes, head, headEnd);
  }
  const isUsed = holds & (Holds.dot | Holds.bracket) || (isAt(bytes, end, ENDS_EXPRESSION) && !(holds & Holds.digit));
  return Boolean(isUsed) && !isAt(bytes, end - 1, DIGIT) && readsAsWords(bytes, head, end);
}

import { byteSet, isAt, NAME, skipBack } from './bytes.ts';
import { readsAsWords } from './language.ts';
import type { Proposal, Syntax } from './proposal.ts';

const SHORTEST = { password: 4, key: 8 };

const LETTER = 1;
const DIGIT = 2;
const JOINER = 4;
const DOT = 8;
const SPACE = 16;
const BRACKET = 32;
const SYMBOL = 64;
const CONTROL = 128;

const KINDS = new Uint8Array(256).fill(SYMBOL).fill(CONTROL, 0, 0x20);
for (const [kind, members] of [
  [LETTER, /[A-Za-z]/],
  [DIGIT, /\d/],
  [JOINER, /[_-]/],
  [DOT, /[.:]/],
  [SPACE, /[ \t]/],
  [BRACKET, /[([{<]/],
] as const) {
  byteSet(members).forEach((belongs, byte) => {
    if (belongs) KINDS[byte] = kind;
  });
}

const ENDS_EXPRESSION = byteSet(/[,;)]/);

/** Turns down, in a few nanoseconds, nearly all that ordinary code and prose propose. Gives the reason. */
export function screen(bytes: Buffer, proposal: Proposal, expects: Syntax['expects']): string | undefined {
  const { start, end, quoted, form } = proposal;
  if (end - start < SHORTEST[expects]) return 'it is too short';
  let kinds = 0;
  for (let at = start; at < end; at++) kinds |= KINDS[bytes[at] as number] as number;

  if (kinds & CONTROL) return 'it is not text';
  if (!(kinds & (LETTER | DIGIT))) return 'it has no letter or digit';
  if (bytes[start] === 0x20 || (expects === 'key' && kinds & SPACE)) return 'it is a phrase';
  if (expects === 'key' && !(kinds & DIGIT) && readsAsWords(bytes, start, end)) return 'it is made of words';
  if (quoted || (kinds & DIGIT && !(kinds & (BRACKET | DOT)))) return undefined;

  const isCode = kinds & (BRACKET | DOT) || (isAt(bytes, end, ENDS_EXPRESSION) && bytes[start - 1] === 0x20);
  if (isCode && !(kinds & SYMBOL) && (!(kinds & DIGIT) || expects === 'key') && readsAsWords(bytes, start, end))
    return 'it is an expression';
  const isProse = form === 'sentence' || (form === 'spaced' && isInProse(bytes, proposal));
  if (isProse && !(kinds & (DIGIT | SYMBOL | JOINER)) && readsAsWords(bytes, start, end))
    return 'it is the next word of a sentence';
  return undefined;
}

/** Options and directives, such as `--password` and `requirepass`, can take a plain word, and so can .netrc. */
function isInProse(bytes: Buffer, { nameEnd, end }: Proposal): boolean {
  const nameStart = skipBack(bytes, nameEnd, NAME, 64);
  return bytes[nameStart] !== 0x2d && (nameEnd - nameStart < 6 || (bytes[end] ?? 0) > 0x0d);
}

import { byteSet, NAME, skipBack } from '../bytes.ts';
import { KEY, PASSWORD, PASSWORD_BEYOND_ASCII, SECRET } from '../keywords.ts';
import { wordsOf } from '../language.ts';
import type { Proposal } from '../proposal.ts';
import { DESCRIBES, GRANTS_ACCESS, GRANTS_NOTHING, QUALIFIES } from './vocabulary.ts';

export interface Name {
  readonly start: number;
  readonly text: string;
  readonly words: readonly string[];
}

const NAME_IN_ANY_SCRIPT = byteSet('', NAME).fill(1, 0x80);
const TRANSLATED = new RegExp(`.?(?:${PASSWORD_BEYOND_ASCII})|kennwort|senha|^passe$`, 'i');
const PERSONAL_ACCESS_TOKEN = /(?<![a-z])pat(?![a-z])/i;

export function nameOf(bytes: Buffer, { nameEnd, start: valueStart }: Proposal): Name {
  const start = nameEnd === valueStart ? nameEnd : skipBack(bytes, nameEnd, NAME_IN_ANY_SCRIPT, 64);
  const text = bytes
    .toString('latin1', start, nameEnd)
    .replace(TRANSLATED, 'Password')
    .replace(PERSONAL_ACCESS_TOKEN, 'Token');
  return { start, text, words: wordsOf(text) };
}

const KEYWORD = new RegExp(`(?:${PASSWORD}|${SECRET}|${KEY})$`);
const LOOK_ALIKE =
  /(?:by|com|over|under|sur|tres|multi|low|high|band|sub|render)pass$|(?:mon|tur|hot|don|hoc|joc|whis)keys?$|^oldpwd$|^sacred$/;

/** `lineBefore` lets a sentence's "API key" count as `api_key` does. */
export function nameFeatures({ text, words }: Name, lineBefore: string): (number | boolean)[] {
  const position = words.findLastIndex((word) => KEYWORD.test(word));
  const word = words[position] ?? '';
  const keyword = KEYWORD.exec(word)?.[0] ?? '';
  const spoken = words.length === 1 ? /([A-Za-z]{2,12}) $/.exec(lineBefore.slice(-13))?.[1]?.toLowerCase() : undefined;
  const qualifier = word.slice(0, word.length - keyword.length) || words[position - 1] || spoken || '';
  const head = words.slice(0, Math.max(0, position));
  const tail = position < 0 ? [] : words.slice(position + 1);
  return [
    words.length,
    text !== '' && position < 0,
    /^pass./.test(keyword),
    /^(?:pass$|pw|ps)/.test(keyword),
    keyword.startsWith('secret'),
    keyword.startsWith('key'),
    keyword.startsWith('token'),
    keyword.startsWith('auth'),
    keyword.startsWith('cred'),
    /[^s]s$/.test(keyword),
    LOOK_ALIKE.test(word) || LOOK_ALIKE.test(qualifier + keyword),
    qualifier === '',
    GRANTS_ACCESS.has(qualifier),
    GRANTS_NOTHING.has(qualifier),
    head.some((other) => GRANTS_ACCESS.has(other)),
    head.some((other) => other === 'public' || other === 'pub' || other === 'hashed'),
    head.some((other) => /^(?:example|sample|dummy|fake|mock|invalid|wrong|bad)$/.test(other)),
    head.some((other) =>
      /^(?:err|error|msg|label|hint|enter|confirm|is|has|use|allow|show|require|check|get|find|remove|delete)$/.test(
        other,
      ),
    ),
    head[0] === 'set' || head[0] === 'with' || head.includes('set'),
    tail.length,
    tail.some((other) => DESCRIBES.has(other)),
    tail.some((other) => !QUALIFIES.has(other)),
    text !== '' && !/[a-z]/.test(text),
    text.startsWith('-'),
    text.includes('.'),
  ];
}

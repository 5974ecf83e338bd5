import { LRUCache } from 'lru-cache';
import { byteSet, charAt, LETTER, NAME, skipBack } from '../../text/byte-sets.ts';
import { hashOfWord } from '../language.ts';
import { kindOf, type NameKind, type NameParts, partsOf } from '../name.ts';
import type { Proposal } from '../proposal.ts';
import { FeatureGroup } from './group.ts';
import { ACTS_ON, DESCRIBES, GRANTS_ACCESS, QUALIFIES } from './vocabulary.ts';

export interface Name {
  readonly kind: NameKind;
  readonly features: Uint8Array;
  /** A hash for each of the name's words. */
  readonly hashes: readonly number[];
}

const NAME_IN_ANY_SCRIPT = byteSet('', NAME).fill(1, 0x80);

export function nameStartOf(bytes: Buffer, { nameEnd, start }: Proposal): number {
  return nameEnd === start ? nameEnd : skipBack(bytes, nameEnd, NAME_IN_ANY_SCRIPT, 96);
}

const MOST_REMEMBERED = 1024;
const remembered = new LRUCache<string, Name>({ max: MOST_REMEMBERED });

/** The name between `start` and `end`. Cached, as texts repeat their names. */
export function nameAt(bytes: Buffer, start: number, end: number): Name {
  const from = charAt(bytes, start - 1) === ' ' ? skipBack(bytes, start - 1, LETTER, 12) : start;
  const phrase = bytes.toString('latin1', from, end);
  let name = remembered.get(phrase);
  if (!name) {
    name = nameOf(phrase.slice(start - from), phrase.slice(0, start - from).trim());
    remembered.set(phrase, name);
  }
  return name;
}

function nameOf(written: string, wordBefore: string): Name {
  const parts = partsOf(written, wordBefore);
  const kind = kindOf(parts);
  const facts = { ...parts, kind };
  const features = new Uint8Array(NAME_FEATURES.names.length).map((_, index) => NAME_FEATURES.of(facts, index));
  return { kind, features, hashes: parts.words.map((word) => hashOfWord(Buffer.from(word), 0, word.length)) };
}

export const NAME_FEATURES = new FeatureGroup<NameParts & Pick<Name, 'kind'>>('name', {
  credential: ({ kind }) => kind === 'credential',
  harmless: ({ kind }) => kind === 'harmless',
  words: ({ words }) => words.length,
  noKeyword: ({ text, keyword }) => text !== '' && keyword === '',
  'keyword.password': ({ keyword }) => /^pass./.test(keyword),
  'keyword.shortPassword': ({ keyword }) => /^(?:pass$|pw|ps)/.test(keyword),
  'keyword.secret': ({ keyword }) => keyword.startsWith('secret'),
  'keyword.key': ({ keyword }) => keyword.startsWith('key'),
  'keyword.token': ({ keyword }) => keyword.startsWith('token'),
  'keyword.auth': ({ keyword }) => keyword.startsWith('auth'),
  'keyword.credential': ({ keyword }) => keyword.startsWith('cred'),
  'keyword.plural': ({ keyword }) => /[^s]s$/.test(keyword),
  'keyword.lookAlike': ({ isLookAlike }) => isLookAlike,
  'qualifier.none': ({ qualifier }) => qualifier === '',
  'qualifier.grantsAccess': ({ qualifier }) => GRANTS_ACCESS.has(qualifier),
  'qualifier.preposition': ({ qualifier }) => /^(?:for|from|by|at|under|of)$/.test(qualifier),
  'head.grantsAccess': ({ head }) => head.some((word) => GRANTS_ACCESS.has(word)),
  'head.public': ({ head }) => head.some((word) => word === 'public' || word === 'pub' || word === 'hashed'),
  'head.dummy': ({ head }) => head.some((word) => /^(?:example|sample|dummy|fake|mock|invalid|wrong|bad)$/.test(word)),
  'head.action': ({ head }) => head.some((word) => ACTS_ON.has(word)),
  'head.setter': ({ head }) => head[0] === 'with' || head.includes('set'),
  'tail.words': ({ tail }) => tail.length,
  'tail.describes': ({ tail }) => tail.some((word) => DESCRIBES.has(word)),
  'tail.unknown': ({ tail }) => tail.some((word) => !QUALIFIES.has(word)),
  upperCase: ({ text }) => text !== '' && !/[a-z]/.test(text),
  option: ({ text }) => text.startsWith('-'),
  dotted: ({ text }) => text.includes('.'),
});

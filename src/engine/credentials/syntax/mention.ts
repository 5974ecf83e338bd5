import type { ScanWindow } from '../../search/scan-window.ts';
import { IN_LINE, restOfLine, skipBack, textBefore } from '../../text/byte-sets.ts';
import { inBytes, KEY_BEYOND_ASCII, TRANSLATED_PASSWORD } from '../keywords.ts';
import { NOTHING, type Proposal, proposed, type Syntax } from '../proposal.ts';
import { isRandomValue } from '../random-value.ts';
import { nextContentLine } from './next-line.ts';

// People who paste a key into a prompt say what it is, but in no fixed order and in any language.

const REACH = 120;
const VALUE = String.raw`([\w+][\w+/~-]{19,}=*)`;
const VALUE_AFTER = new RegExp(String.raw`(?<![\w+/~.=:@#%$\\-])${VALUE}(?=$|[\s"'\x60),\x80-\xff]|\.(?:\s|$))`, 'dg');
/** A log of commits has a hash before each subject, so a value that comes first needs a word or a comment's mark. */
const VALUE_BEFORE = new RegExp(
  String.raw`(?:^|[\s"'\x60=\x92])${VALUE}["'\x60]?;? +(?:[-<,]+ )?(?:(?:(?:this|that|here|it)(?: is|'s)|is|as) (?:[a-z]+ ){1,3}|(?:#|//) ?(?:\w+ )?)\S+ ?\S*$`,
  'di',
);
const VALUE_ALONE = new RegExp(String.raw`^\x60?${VALUE}\x60?\s*$`, 'd');
/** Logs speak of keys too, beside the ids of users and requests. These words show that a person is handing one over. */
const HANDS_OVER = new RegExp(
  String.raw`\b(?:here|this is|use|using|try|my|new|should work|aqu[i\xc3]|voici|hier ist|minha|mi)(?![a-z])|${inBytes('вот', 'Вот', '这是', '我的')}`,
  'i',
);
/** Between a name and its value: marks, a few bytes of another script, or a word that links the two. */
const LINK = /^(?:\W{0,12}|.*\b(?:is|es|est|ist|je)\W{1,3})$/;
/** Words that make a random value an identifier of something. */
const IDENTIFIES =
  /(?:(?:id|commit|sha\d*|hash|digest|checksum|fingerprint|request|trace|version|name|user|session|project|account)\W{1,4}|\b(?:for|in|at|from|of) |=\W?|":\s?")$/i;
/** A commit's hash or a UUID, which turn up beside any word. */
export const COMMON_ID = /^(?:[\da-f]{40}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/i;

/** Proposes a match's first group, if it is random. */
export function proposeRandom(match: RegExpMatchArray | null | undefined, origin: number): readonly Proposal[] {
  const [from = 0, to = 0] = match?.indices?.[1] ?? [];
  if (!isRandomValue(match?.[1] ?? '')) return NOTHING;
  const start = origin + from;
  return [{ start, end: origin + to, quoted: true, form: 'label', nameEnd: start, isCalledCredential: true }];
}

function readMentionedKey(window: ScanWindow, at: number): readonly Proposal[] {
  const { bytes } = window;
  if (window.file.is('sourceCode')) return NOTHING;
  const rest = restOfLine(bytes, at, 512);
  if (/^(?:\w|\W{1,2}(?:ids?|names?|hash|prefix)\b)/i.test(rest)) return NOTHING;
  const lead = textBefore(bytes, at, at - skipBack(bytes, at, IN_LINE, 256));
  const isHandedOver = HANDS_OVER.test(lead.slice(-REACH) + rest.slice(0, REACH));
  for (const match of rest.matchAll(VALUE_AFTER)) {
    if (match.index > REACH) break;
    const gap = rest.slice(0, match.index);
    const isMeant = COMMON_ID.test(match[0]) ? isHandedOver && LINK.test(gap) : isHandedOver || LINK.test(gap);
    const proposals = isMeant && !IDENTIFIES.test(gap) ? proposeRandom(match, at) : NOTHING;
    if (proposals !== NOTHING) return proposals;
  }
  const before = proposeRandom(VALUE_BEFORE.exec(lead), at - lead.length);
  if (before !== NOTHING || rest.length > REACH || !(isHandedOver || /:\s*$/.test(rest))) return before;
  const below = nextContentLine(window, at);
  const alone = below < 0 ? null : VALUE_ALONE.exec(restOfLine(bytes, below, 512));
  return COMMON_ID.test(alone?.[1] ?? '') ? NOTHING : proposeRandom(alone, below);
}

const API_KEY_TRANSLATED = inBytes(
  'API 키',
  'API키',
  'API-Schlüssel',
  'lé API',
  "lé d'API",
  'lé api',
  'líč API',
  '토큰',
);

/** A random value in a sentence that speaks of a key, or alone under it. */
export const mentionedKey: Syntax = {
  trigger: `(?i:(?:api|access|auth|bot|client|secret|my) (?:key|token|secret)|(?:is|'s) the (?:token|secret)|(?:token|secret) for the|c[hl]ave (?:d[ae] |de la )?api|klucz api)|${API_KEY_TRANSLATED}|${KEY_BEYOND_ASCII}`,
  expects: 'key',
  read: readMentionedKey,
};

/** Up to five words in any script, then one with a letter and either a digit and a symbol or a long number. */
const CHOSEN_AFTER =
  /^[a-z\x80-\xff]{0,12}(?: [A-Za-z\x80-\xff]{1,32}){0,5}:? ["'`]?((?=\S*\d)(?=\S*[A-Za-z])(?=\S*(?:[!@#$%&*]|\d{3}|\.[A-Z]))(?![A-Z\d_-]+(?![\w!@#$%&*]))(?!\S*@\w+\.\w)[\w!@#$%&*.+?^-]{7,63}[\w!@#$%&*])(?=$|[\s"'`,.\x80-\xff])/d;

/** "The password of the database is …", in languages whose grammar Sluice does not read. */
export const mentionedPassword: Syntax = {
  trigger: TRANSLATED_PASSWORD,
  expects: 'password',
  read({ bytes, file }: ScanWindow, at: number): readonly Proposal[] {
    const span = file.is('sourceCode') ? undefined : CHOSEN_AFTER.exec(restOfLine(bytes, at, 256))?.indices?.[1];
    return proposed(span && { start: at + span[0], end: at + span[1], quoted: false }, 'sentence', at);
  },
};

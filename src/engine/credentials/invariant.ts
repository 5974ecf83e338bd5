import { textBefore } from '../text/byte-sets.ts';
import { nameAt, nameStartOf } from './features/name.ts';
import { shapeOf } from './features/shapes.ts';
import { dummyShare } from './features/value.ts';
import { LOOKS_UP } from './features/vocabulary.ts';
import type { Form, Proposal } from './proposal.ts';
import { isRandomValue } from './random-value.ts';

/** The forms that give a name its value. In the others, a random value near the name may be something else. */
const ASSIGNING: readonly Form[] = ['equals', 'colon', 'fallback', 'element', 'next-line', 'label', 'connection'];

/** Shapes that random text falls into by chance: base64 that starts with a slash, and parts joined by dots. */
const BY_CHANCE = /^(?:\/[A-Za-z\d+/]{19,}=*|[\w-]{16,}\.[\w.-]+)$/;

/**
 * Whether a random value or a strong password is assigned to a credential's name. It is then reported whatever the
 * model says, as trees can be swayed by any word or mark nearby, and no amount of training rules that out.
 */
export function isCertainCredential(bytes: Buffer, proposal: Proposal, value: string): boolean {
  const { form, nameEnd, start } = proposal;
  const nameStart = nameStartOf(bytes, proposal);
  const { kind, hashes } = nameAt(bytes, nameStart, nameEnd);
  const isGiven = form === 'spaced' || form === 'sentence' || ASSIGNING.includes(form);
  if (kind === 'credential' && isGiven && isStrongPassword(value, bytes, proposal)) return true;
  // `put("SITE_TOKEN", "…")` and `setToken("…")` assign too, but `["token", "…"]` and `getToken("…")` need not.
  const isSetter =
    form === 'pair'
      ? hashes.length > 1
      : form === 'argument' && /(?:^|\.)(?:set|with)[A-Z_]\w*$/.test(bytes.toString('latin1', nameStart, nameEnd));
  if ((kind !== 'credential' && !proposal.isCalledCredential) || !(isSetter || ASSIGNING.includes(form))) return false;
  // A session or a key pair may be written as JSON inside a string.
  if (/^\{\\?"/.test(value)) return value.match(/[\w+/-]{24,}/g)?.some(isRandomValue) ?? false;
  if (!isRandomValue(value) || (shapeOf(value) >= 0 && !BY_CHANCE.test(value))) return false;
  // In `token = lookUp("…")`, the value is what the token is filed under.
  const callee = /[\w.]+[([]\W*$/.exec(bytes.toString('latin1', Math.max(nameEnd, start - 64), start))?.[0];
  return !callee || !LOOKS_UP.test(callee);
}

/** What password rules ask for: eight characters or more, with both cases, a digit and a symbol. */
const STRONG = /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?=.+[!@#%*])[\w!@#%*.+-]{8,64}$/;

function isStrongPassword(value: string, bytes: Buffer, { nameEnd }: Proposal): boolean {
  const isPassword = /(?:(?:[_.-]|key|store)pass|password|passwd)$/i.test(textBefore(bytes, nameEnd, 9));
  return isPassword && STRONG.test(value) && shapeOf(value) < 0 && dummyShare(value) < 50;
}

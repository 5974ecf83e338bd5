import { isKeyMaterial } from '../finders/key-material.ts';
import { contextAround } from '../text/lines.ts';
import type { Validator } from './validator.ts';

const REACH = 1024;
const OTHER_MEMBERS = /\b(?:kty|crv|kid|alg|dp|dq|qi)\\?["']?\s{0,3}[:=]/;

/**
 * A JWK's private members have one-letter names, so a value needs a key's size or the key's other members beside it.
 */
export const jwk: Validator = (value, { bytes, memory }, span) => {
  memory.noteReadOn(REACH);
  if (OTHER_MEMBERS.test(contextAround(bytes, span, REACH))) return 'valid';
  return value.length >= 43 && isKeyMaterial(value) ? 'doubtful' : 'invalid';
};

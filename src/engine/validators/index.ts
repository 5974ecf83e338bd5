import { jwk } from './jwk.ts';
import type { Validator } from './validator.ts';

/** By the name that a detector gives in `validate`. */
export const validators: Readonly<Record<string, Validator>> = {
  jwk,
};

/** In `line\nghp_…` and `token%3Dghp_…` the token starts a word, though a regex sees a letter before it. */
export const ESCAPE = String.raw`\\[nrt]|%[0-9A-Fa-f]{2}|\\u00[0-9A-Fa-f]{2}|\x1b\[[0-9;]{0,12}m`;
export const LONGEST_WORD_START = 16;

const ESCAPE_AT_END = new RegExp(`(?:${ESCAPE})$`);

export function followsEscape(bytes: Buffer, at: number): boolean {
  return ESCAPE_AT_END.test(bytes.toString('latin1', Math.max(0, at - LONGEST_WORD_START), at));
}

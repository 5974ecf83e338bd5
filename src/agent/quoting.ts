/** Characters that mean the same inside any quotes, and outside them. */
export const NEEDS_NO_QUOTES = /^[\w.+/=:@-]*$/;

/** A longer line is generated, and only its last part is looked at. */
const LONGEST_LINE = 4096;

/** The quote that is open at this place in a line of code or settings, and where it opened. */
export function openQuoteAt(
  text: string,
  index: number,
): { readonly quote: string; readonly start: number } | undefined {
  const from = Math.max(0, index - LONGEST_LINE);
  let start: number | undefined;
  for (let at = from + text.slice(from, index).lastIndexOf('\n') + 1; at < index; at++) {
    if (text[at] === '\\') at++;
    else if (start === undefined) start = /["'`]/.test(text.charAt(at)) ? at : undefined;
    else if (text[at] === text[start]) start = undefined;
  }
  return start === undefined ? undefined : { quote: text.charAt(start), start };
}

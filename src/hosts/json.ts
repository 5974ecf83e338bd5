// JSON on the wire between a host and Sluice. An integer that a double cannot hold, such as a 64-bit id, is a bigint
// in between, so that masking one part of a result does not round another.

/** An escape, a quote, or a whole integer of 16 digits or more. */
const TOKEN = /\\.|"|(?<![\d.eE+-])-?[1-9]\d{15,400}(?![\d.eE])/g;

/** A big integer passes through `JSON.parse` and `JSON.stringify` as a string with this prefix. */
const MARK = `bigint-${Math.random().toString(36).slice(2)}:`;
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, 'g');

function markBigIntegers(text: string): string {
  let inString = false;
  return text.replace(TOKEN, (token) => {
    if (token === '"') inString = !inString;
    const isBig = !inString && !/^["\\]/.test(token) && !Number.isSafeInteger(Number(token));
    return isBig ? `"${MARK}${token}"` : token;
  });
}

/** Whether a number is too large for a double. It walks the values, as searching the text would read every string. */
function holdsBigNumber(parsed: unknown): boolean {
  for (const pending = [parsed]; pending.length > 0; ) {
    const value = pending.pop();
    if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) return true;
    if (typeof value === 'object' && value !== null) for (const item of Object.values(value)) pending.push(item);
  }
  return false;
}

export function parseJson(text: string): unknown {
  const parsed: unknown = JSON.parse(text);
  const marked = holdsBigNumber(parsed) ? markBigIntegers(text) : text;
  if (marked.length === text.length) return parsed;
  return JSON.parse(marked, (_, value) =>
    typeof value === 'string' && value.startsWith(MARK) ? BigInt(value.slice(MARK.length)) : value,
  );
}

export function stringifyJson(value: unknown): string {
  const marked = JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? MARK + item : item));
  return marked.replace(MARKED, '$1');
}

/** JSON in ASCII only. Gemini CLI decodes a reply chunk by chunk, which breaks any character that spans two. */
export function asciiJson(value: unknown): string {
  return stringifyJson(value).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Blanks out comments, and leaves strings and line numbers as they were. */
export function withoutComments(text: string): string {
  return text.replace(/("(?:[^"\\\n]|\\.)*")|\/\/.*|\/\*[\s\S]*?\*\//g, (match, string) => string ?? blanked(match));
}

export function blanked(text: string): string {
  return text.replace(/[^\r\n]/g, ' ');
}

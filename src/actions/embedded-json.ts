import type { Finding } from '../engine/finding.ts';

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Masks the stretch of `source` that is one string or number, so that it is still one JSON value. */
function maskScalar(source: string, start: number, end: number, marks: readonly Mark[]): string {
  let masked = '';
  let at = start;
  for (const mark of marks) {
    masked += source.slice(at, Math.max(at, mark.start)) + mark.placeholder;
    at = Math.max(at, mark.end);
  }
  masked += source.slice(at, end);
  return masked.startsWith('"') && isJson(masked) ? masked : JSON.stringify(marks[0]?.placeholder);
}

type Mark = Pick<Finding, 'start' | 'end'> & { readonly placeholder: string };

/**
 * Plain masking breaks JSON text when a value is a number or ends inside an escape. This masks it token by token,
 * leaving its layout and its other numbers exactly as they were.
 */
export async function maskAsJson(text: string, marks: readonly Mark[]): Promise<string> {
  const { createScanner } = await import('jsonc-parser');
  // One character a byte, as findings count bytes.
  const source = Buffer.from(text).toString('latin1');
  const scanner = createScanner(source, true);
  const pieces: string[] = [];
  let copied = 0;
  let first = 0;
  while (first < marks.length && scanner.getPosition() < source.length) {
    scanner.scan();
    const start = scanner.getTokenOffset();
    const end = scanner.getPosition();
    while ((marks[first]?.end ?? Infinity) <= start) first++;
    let last = first;
    while ((marks[last]?.start ?? Infinity) < end) last++;
    if (last === first || !/["\d-]/.test(source.charAt(start))) continue;
    pieces.push(source.slice(copied, start), maskScalar(source, start, end, marks.slice(first, last)));
    copied = end;
  }
  return Buffer.from(pieces.join('') + source.slice(copied), 'latin1').toString();
}

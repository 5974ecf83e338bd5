import type { Finding } from '../engine/finding.ts';
import { LINE_FEED } from '../engine/lines.ts';
import { maskPiece } from '../engine/mask.ts';

/** Findings in `bytes`, which are `bytesOf(text)`, with offsets and columns that count in the string. */
export function inString<Found extends Finding>(findings: Found[], text: string, bytes: Uint8Array): Found[] {
  if (findings.length === 0 || (bytes.length === text.length && !text.includes('\0'))) return findings;
  const places = new Map<number, { readonly index: number; readonly column: number }>();
  let at = 0;
  let index = 0;
  let lineStart = Number(text.startsWith('\ufeff'));
  const skipsNuls = text.includes('\0');
  for (const offset of Float64Array.from(findings.flatMap(({ start, end }) => [start, end])).sort()) {
    for (; at < offset; at++) {
      const byte = bytes[at] as number;
      // A lone surrogate became a three-byte replacement character, so it counts as one, as it should.
      if ((byte & 0xc0) !== 0x80) index += byte >= 0xf0 ? 2 : 1;
      // The NULs between the letters of misread UTF-16 were not scanned.
      if (skipsNuls && bytes[at + 1] !== 0 && text.charCodeAt(index) === 0) index++;
      if (byte === LINE_FEED) lineStart = index;
    }
    places.set(offset, { index, column: index - lineStart + 1 });
  }
  return findings.map((finding) => {
    const [start, end] = [places.get(finding.start), places.get(finding.end)];
    return { ...finding, start: start?.index, end: end?.index, column: start?.column };
  });
}

/** Goes by way of UTF-16, which unlike UTF-8 keeps a lone surrogate as it was. */
export function maskString(text: string, findings: readonly Finding[]): string {
  if (findings.length === 0) return text;
  const inBytes = findings.map((finding) => ({ ...finding, start: 2 * finding.start, end: 2 * finding.end }));
  return maskPiece(Buffer.from(text, 'utf16le'), 0, inBytes, 'utf-16le').toString('utf16le');
}

import { isAscii } from 'node:buffer';
import { bytesOf } from '../content/string.ts';
import type { Finding } from './finding.ts';

/** Most text is ASCII for long stretches, which need no look at each byte. */
const STRETCH = 2048;

/** Findings in `bytesOf(text)`, with offsets and columns that count in the string. A caller that has the bytes passes them. */
export function inString(findings: Finding[], text: string, encoded?: Uint8Array): Finding[] {
  if (findings.length === 0) return findings;
  const bytes = encoded ?? bytesOf(text);
  if (bytes.length === text.length && !text.includes('\0')) return findings;
  const lineStartOf = ({ start, column }: Finding): number => start - column + 1;
  const indices = indicesOf(
    findings.flatMap((finding) => [lineStartOf(finding), finding.start, finding.end]),
    text,
    bytes,
  );
  const indexOf = (offset: number): number => indices.get(offset) as number;
  return findings.map((finding) => {
    const start = indexOf(finding.start);
    return { ...finding, start, end: indexOf(finding.end), column: start - indexOf(lineStartOf(finding)) + 1 };
  });
}

function indicesOf(offsets: readonly number[], text: string, bytes: Uint8Array): Map<number, number> {
  const indices = new Map<number, number>();
  const hasNuls = text.includes('\0') && bytes.length < Buffer.byteLength(text);
  let at = 0;
  let index = 0;
  for (const offset of Float64Array.from(offsets).sort()) {
    while (at < offset) {
      const end = Math.min(offset, at + STRETCH);
      if (!hasNuls && isAscii(bytes.subarray(at, end))) [index, at] = [index + end - at, end];
      for (; at < end; at++) {
        const byte = bytes[at] as number;
        // A lone surrogate became a three-byte replacement character, so it counts as one, as it should.
        if ((byte & 0xc0) !== 0x80) index += byte >= 0xf0 ? 2 : 1;
        // The NULs between the letters of misread UTF-16 were not scanned.
        const next = bytes[at + 1] ?? 1;
        if (hasNuls && next !== 0 && (next & 0xc0) !== 0x80 && text.charCodeAt(index) === 0) index++;
      }
    }
    indices.set(offset, index);
  }
  return indices;
}

/** Base64 of the shortest token worth finding. */
export const SHORTEST_RUN = 24;

/** Each digit's value in either alphabet, and -1 for other bytes. */
const DIGITS = new Int8Array(256).fill(-1);
for (const alphabet of ['+/', '-_']) {
  const digits = `ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789${alphabet}`;
  for (const [value, byte] of Buffer.from(digits).entries()) DIGITS[byte] = value;
}

const digitAt = (bytes: Buffer, at: number): number => DIGITS[bytes[at] as number] as number;

/**
 * Where the next run of at least SHORTEST_RUN digits starts, or `to` if none starts before it. A shape with no literal
 * would slow the prefilter down; this looks at a few bytes in every sixteen instead.
 */
export function nextRun(bytes: Buffer, from: number, to: number): number {
  const last = Math.min(to + SHORTEST_RUN, bytes.length) - 8;
  for (let at = from; at < last; at += 16) {
    const sampled =
      digitAt(bytes, at) |
      digitAt(bytes, at + 2) |
      digitAt(bytes, at + 4) |
      digitAt(bytes, at + 6) |
      digitAt(bytes, at + 8);
    if (sampled < 0) continue;
    let start = at;
    while (start > from && digitAt(bytes, start - 1) >= 0) start--;
    const end = runEnd(bytes, at, Math.min(start + SHORTEST_RUN, bytes.length));
    if (end - start === SHORTEST_RUN) return Math.min(start, to);
  }
  return to;
}

/** Where the run ends, with its padding. */
export function runEnd(bytes: Buffer, start: number, limit: number): number {
  let end = start;
  while (end < limit && digitAt(bytes, end) >= 0) end++;
  for (let padding = 0; padding < 2 && end < limit && bytes[end] === 0x3d; padding++) end++;
  return end;
}

const SAMPLE = 20;
const SAMPLE_SPACING = 128;

/** How many digits to skip for the run to decode as text, or -1 if it is a name, a hash or binary data. */
export function textAlignment(bytes: Buffer, start: number, end: number): number {
  const lastSample = (end - start - SAMPLE - 3) & ~3;
  for (let sample = 0; ; sample = Math.min(sample + SAMPLE_SPACING, lastSample)) {
    for (let alignment = 0; alignment < 4; alignment++) {
      if (start + sample + alignment + SAMPLE <= end && isText(bytes, start + sample + alignment)) return alignment;
    }
    if (sample >= lastSample) return -1;
  }
}

function isText(bytes: Buffer, start: number): boolean {
  for (let at = start; at < start + SAMPLE; at += 4) {
    const group =
      (digitAt(bytes, at) << 18) |
      (digitAt(bytes, at + 1) << 12) |
      (digitAt(bytes, at + 2) << 6) |
      digitAt(bytes, at + 3);
    if (
      group & 0x808080 ||
      !isPrintable(group >> 16) ||
      !isPrintable((group >> 8) & 0xff) ||
      !isPrintable(group & 0xff)
    )
      return false;
  }
  return true;
}

function isPrintable(byte: number): boolean {
  return byte >= 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09;
}

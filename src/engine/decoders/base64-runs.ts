/** Base64 of the shortest token worth finding. */
const SHORTEST_STRETCH = 24;

/** Eight digits are looked at in every sixteen, which no stretch of that length can slip between. */
const SAMPLE_EVERY = 16;

const IS_DIGIT = new Uint8Array(256);

/**
 * Where a digit can stand in a group of four that encodes ASCII text, as one bit for each of the four places. The
 * bits repeat, so that shifting them by a digit's distance from another gives the places of that other.
 */
const PLACES = new Int32Array(256);

for (const alphabet of ['+/', '-_']) {
  const digits = `ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789${alphabet}`;
  for (const [value, byte] of Buffer.from(digits).entries()) {
    // The first three digits each hold the top of one byte: zero, then not a control character but a tab or line break.
    const first = (value >= 8 && value < 32) || value === 2 || value === 3;
    const second = (value & 8) === 0 && (value & 7) !== 1;
    const third = (value & 2) === 0;
    IS_DIGIT[byte] = 1;
    PLACES[byte] = (Number(first) | (Number(second) << 1) | (Number(third) << 2) | 8) * 0x111;
  }
}

const placesAt = (bytes: Buffer, at: number): number => PLACES[bytes[at] as number] as number;

/**
 * Where the first whole group of the next stretch of encoded text starts, or `to` if none starts before it. A trigger
 * for this would have no literal and slow the prefilter down, and most long words would hit it.
 */
export function nextStretch(bytes: Buffer, from: number, to: number): number {
  const last = Math.min(to + SHORTEST_STRETCH, bytes.length) - 8;
  for (let at = from; at <= last; at += SAMPLE_EVERY) {
    const places =
      placesAt(bytes, at) &
      (placesAt(bytes, at + 1) >> 1) &
      (placesAt(bytes, at + 2) >> 2) &
      (placesAt(bytes, at + 3) >> 3) &
      (placesAt(bytes, at + 4) >> 4) &
      (placesAt(bytes, at + 5) >> 5) &
      (placesAt(bytes, at + 6) >> 6) &
      (placesAt(bytes, at + 7) >> 7) &
      0xf;
    const start = places === 0 ? -1 : stretchAround(bytes, at, places, from);
    if (start >= 0) return Math.min(start, to);
  }
  return to;
}

function stretchAround(bytes: Buffer, at: number, places: number, from: number): number {
  for (let place = 0; place < 4; place++) {
    if (((places >> place) & 1) === 0) continue;
    const group = at - place;
    let start = at;
    while (start > from && fits(bytes, start - 1, group)) start--;
    let end = at + 8;
    while (end < bytes.length && end - start < SHORTEST_STRETCH && fits(bytes, end, group)) end++;
    if (end - start >= SHORTEST_STRETCH) return start + ((group - start) & 3);
  }
  return -1;
}

function fits(bytes: Buffer, at: number, group: number): boolean {
  return ((placesAt(bytes, at) >> ((at - group) & 3)) & 1) === 1;
}

export function runStart(bytes: Buffer, at: number, limit: number): number {
  let start = at;
  while (start > limit && IS_DIGIT[bytes[start - 1] as number]) start--;
  return start;
}

/** Where the run ends, with its padding. */
export function runEnd(bytes: Buffer, start: number, limit: number): number {
  let end = start;
  while (end < limit && IS_DIGIT[bytes[end] as number]) end++;
  for (let padding = 0; padding < 2 && end < limit && bytes[end] === 0x3d; padding++) end++;
  return end;
}

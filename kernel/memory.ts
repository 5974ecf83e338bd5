// The kernel's memory: its own tables, then the text, then the results. src/engine/text/kernel.ts fills and reads it.

/** Where the text starts. The byte before it is always zero. */
export const TEXT: usize = (__heap_base + 64) & ~63;

/** The caller puts this many zero bytes after the text, so that no loop has to check for its end. */
export const PADDING: usize = 64;

/** Where the results for a text of this length start. They are 32-bit numbers. */
export function resultsAfter(length: usize): usize {
  return (TEXT + length + PADDING + 3) & ~3;
}

/** Keeps each bit that opens a row of `length` set bits, for lengths up to 32. */
export function rowsOf(bits: u64, length: u64): u64 {
  let rows = bits & (bits >> 1);
  rows &= rows >> 2;
  if (length <= 8) return rows & (rows >> (length - 4));
  rows &= rows >> 4;
  rows &= rows >> 8;
  return rows & (rows >> (length - 16));
}

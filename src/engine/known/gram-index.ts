/** The length of a gram, and the distance between two samples of a text. */
export const GRAM = 4;

/** Any stretch this long holds a sampled gram, however it is aligned. */
export const ANCHOR = 2 * GRAM - 1;

const GOLDEN = 0x9e3779b1 | 0;
/** An entry is its gram, its needle, its offset in that needle, the entry after it in its bucket, and its neighbours. */
const FIELDS = 5;
/** Every scan makes an index, and most stay empty. */
const EMPTY = new Int32Array(0);

/**
 * Finds where a text may hold one of many needles, by looking up every fourth gram. Most lookups end at a Bloom filter
 * that is small enough to stay in a core's cache, so the cost hardly depends on the number of needles.
 */
export class GramIndex {
  private entries = EMPTY;
  private count = 0;
  private buckets = EMPTY;
  private filter = EMPTY;
  private shift = 0;

  /**
   * Indexes `grams` grams of a needle from `offset` on: by default, those of one anchor. `first` is where the needle's
   * first anchor starts.
   */
  add(needle: number, bytes: Buffer, offset: number, grams = GRAM, first = offset): void {
    for (let at = offset; at < offset + grams; at++) {
      // Zeros in an account number would match all through a dump, and the first grams find the value without them.
      if (at >= first + GRAM && bytes.readInt32LE(at) === Math.imul(bytes[at] as number, 0x01010101)) continue;
      if ((this.count + 1) * FIELDS >= this.entries.length) this.grow();
      const entry = ++this.count * FIELDS;
      this.entries[entry] = bytes.readInt32LE(at);
      this.entries[entry + 1] = needle;
      this.entries[entry + 2] = at;
      this.entries[entry + 4] = neighboursOf(bytes, at);
      this.link(entry);
    }
  }

  /** Calls `onHit` for each sampled gram of the range that may lie in an anchor, which a needle holds at `offset`. */
  search(bytes: Buffer, from: number, to: number, onHit: (at: number, needle: number, offset: number) => void): void {
    const first = from + (-(bytes.byteOffset + from) & 3);
    if (this.count === 0 || to - first < GRAM) return;
    const grams = new Int32Array(bytes.buffer, bytes.byteOffset + first, (to - first) >> 2);
    const { entries, buckets, filter, shift } = this;
    for (let at = nextSuspect(grams, 0, filter, shift); at < grams.length; ) {
      const gram = grams[at] as number;
      let entry = buckets[Math.imul(gram, GOLDEN) >>> shift] as number;
      for (; entry !== 0; entry = entries[entry + 3] as number) {
        if (entries[entry] !== gram) continue;
        // An anchor holds the two bytes on one side of its gram. Most grams that are common in text end here.
        const differences = (entries[entry + 4] as number) ^ neighboursOf(bytes, first + 4 * at);
        if (differences << 16 !== 0 && differences >> 16 !== 0) continue;
        onHit(first + 4 * at, entries[entry + 1] as number, entries[entry + 2] as number);
      }
      at = nextSuspect(grams, at + 1, filter, shift);
    }
  }

  private link(entry: number): void {
    const hash = Math.imul(this.entries[entry] as number, GOLDEN);
    const slot = hash >>> this.shift;
    this.entries[entry + 3] = this.buckets[slot] as number;
    this.buckets[slot] = entry;
    this.filter[slot] = (this.filter[slot] as number) | bitsOf(hash);
  }

  private grow(): void {
    const capacity = Math.max(1024, (2 * this.entries.length) / FIELDS);
    const entries = new Int32Array(capacity * FIELDS);
    entries.set(this.entries);
    this.entries = entries;
    this.buckets = new Int32Array(capacity / 2);
    this.filter = new Int32Array(capacity / 2);
    this.shift = Math.clz32(capacity / 2) + 1;
    for (let entry = 1; entry <= this.count; entry++) this.link(entry * FIELDS);
  }
}

/** The two bytes before a gram, and in the upper half the two after it. */
function neighboursOf(bytes: Buffer, at: number): number {
  const before = at < 2 ? 0 : (bytes[at - 2] as number) | ((bytes[at - 1] as number) << 8);
  if (at + GRAM + 2 > bytes.length) return before;
  return before | ((bytes[at + GRAM] as number) << 16) | ((bytes[at + GRAM + 1] as number) << 24);
}

function bitsOf(hash: number): number {
  return (1 << (hash >>> 4)) | (1 << (hash >>> 9));
}

/** The hot loop, kept apart so that V8 optimises it early. */
function nextSuspect(grams: Int32Array, from: number, filter: Int32Array, shift: number): number {
  const { length } = grams;
  for (let at = from; at < length; at++) {
    const hash = Math.imul(grams[at] as number, GOLDEN);
    const word = filter[hash >>> shift] as number;
    if ((word >>> (hash >>> 4)) & (word >>> (hash >>> 9)) & 1) return at;
  }
  return length;
}

import { mix } from './salted-hash.ts';

const HASHES_PER_BLOCK = 3;
const LEAST_BLOCKS = 256;

/**
 * A Bloom filter with all of a hash's bits in one 32-bit block. It turns most words of a text away with one read from
 * memory, before the salted hash is computed. A hash may also be stored with a length, which takes one more bit.
 */
export class Filter {
  private readonly shift: number;

  /** The length of `blocks` must be a power of two. */
  constructor(
    readonly blocks: Int32Array,
    private readonly salt: number,
  ) {
    this.shift = Math.clz32(blocks.length) + 1;
  }

  static sizedFor(hashes: number, salt = 0): Filter {
    const blocks = 2 ** Math.ceil(Math.log2(Math.max(LEAST_BLOCKS, hashes / HASHES_PER_BLOCK)));
    return new Filter(new Int32Array(blocks), salt);
  }

  add(hash: number, length?: number): void {
    const mixed = mix(hash ^ this.salt);
    const lengthBit = length === undefined ? 0 : 1 << (mixed + length);
    (this.blocks[mixed >>> this.shift] as number) |= bitsOf(mixed) | lengthBit;
  }

  has(hash: number): boolean {
    return this.lengthsOf(hash) !== 0;
  }

  /** A bit for each length, modulo 32, that the hash may have been stored with. 0 if it was never stored. */
  lengthsOf(hash: number): number {
    const mixed = mix(hash ^ this.salt);
    const block = this.blocks[mixed >>> this.shift] as number;
    const bits = bitsOf(mixed);
    return (block & bits) === bits ? (block >>> mixed) | (block << -mixed) : 0;
  }
}

function bitsOf(mixed: number): number {
  return (1 << mixed) | (1 << (mixed >>> 5));
}

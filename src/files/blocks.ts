import { fstatSync, readSync } from 'node:fs';

/** Small enough to stay in a core's cache between the read and the scan. */
const BLOCK_SIZE = 256 * 1024;

let shared: Buffer | undefined;

/** The rest of an open file. Each block takes the memory of the one before. */
export function* blocksOf(file: number): Generator<Buffer> {
  shared ??= Buffer.allocUnsafeSlow(BLOCK_SIZE);
  for (let length = readSync(file, shared); length > 0; length = readSync(file, shared))
    yield shared.subarray(0, length);
}

/** A regular file from its start, without disturbing a `blocksOf` that is under way. */
export function* blocksFromStart(file: number): Generator<Buffer> {
  const block = Buffer.allocUnsafeSlow(BLOCK_SIZE);
  for (let position = 0, length = -1; length !== 0; position += length) {
    length = readSync(file, block, { position });
    yield block.subarray(0, length);
  }
}

/** A pipe or terminal may have been left non-blocking, which only Node's own stream copes with. */
export function standardInput(): Iterable<Buffer> | AsyncIterable<Buffer> {
  const input = fstatSync(0);
  return input.isFile() || input.isDirectory() ? blocksOf(0) : process.stdin;
}

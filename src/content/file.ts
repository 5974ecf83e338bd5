import { closeSync, constants, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { attempt } from '../base/attempt.ts';
import { byteOrderMark } from '../base/encoding.ts';
import { SluiceError } from '../base/errors.ts';

/** Small enough to stay in a core's cache between the read and the scan. */
export const BLOCK_SIZE = 256 * 1024;

/** Enough to tell a binary file by, and all of most source files. */
const OPENING_SIZE = 32 * 1024;

const NO_SUCH_FILE = new Set(['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ENXIO']);

const shared = Buffer.allocUnsafeSlow(BLOCK_SIZE);

/** Takes an input block by block. A block's memory is reused as soon as the call returns. */
export interface Sink<Result> {
  push(block: Buffer): unknown;
  end(block?: Buffer): Result;
}

/** Whether a file is binary, by git's rule of a NUL near the start. UTF-16 with a byte order mark is text. */
export function isBinary(opening: Buffer): boolean {
  return byteOrderMark(opening).encoding === 'utf-8' && opening.subarray(0, 8000).includes(0);
}

/** The size of a file, or 0 if that cannot be found out. */
export function sizeOf(path: string): number {
  return attempt(() => statSync(path).size) ?? 0;
}

/** Opens a file for `use`. Undefined if there is none, or it is a folder, pipe or device. Other faults are UNREADABLE. */
export function withRegularFile<Result>(path: string, use: (file: number, size: number) => Result): Result | undefined {
  let file: number | undefined;
  try {
    // Opening a named pipe must not wait for a writer.
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const entry = fstatSync(file);
    return entry.isFile() ? use(file, entry.size) : undefined;
  } catch (error) {
    const { code = '', syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    if (NO_SUCH_FILE.has(code)) return undefined;
    throw new SluiceError('UNREADABLE', `cannot read ${path} (${code})`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Reads an open file into the sink that `choose` picks on seeing how it opens. With no sink, the rest is not read. */
export function feed<Result>(
  file: number,
  choose: (isBinary: boolean, opening: Buffer) => Sink<Result> | undefined,
): Result | undefined {
  let block = readBlock(file, OPENING_SIZE);
  const sink = choose(isBinary(block), block);
  if (!sink) return undefined;
  // A short block is the last, so most files are scanned in one step, with no line counted unless it has a finding.
  if (block.length === OPENING_SIZE) block = readBlock(file, BLOCK_SIZE, OPENING_SIZE);
  for (; block.length === BLOCK_SIZE; block = readBlock(file, BLOCK_SIZE)) sink.push(block);
  return sink.end(block);
}

/** Fills the shared block up to `size`, or to the end of the file. Its first `kept` bytes stay as they are. */
function readBlock(file: number, size: number, kept = 0): Buffer {
  let length = kept;
  for (let read = -1; read !== 0 && length < size; length += read) {
    read = readSync(file, shared, length, size - length, null);
  }
  return shared.subarray(0, length);
}

/** The rest of an open file or pipe, each block as soon as it arrives. The blocks share their memory. */
export function* blocksOf(file: number): Generator<Buffer> {
  for (let length = readSync(file, shared); length > 0; length = readSync(file, shared))
    yield shared.subarray(0, length);
}

/** A regular file from its start, without disturbing a `blocksOf` that is under way. */
export function* blocksFrom(file: number): Generator<Buffer> {
  const block = Buffer.allocUnsafe(BLOCK_SIZE);
  for (let at = 0, length = -1; length !== 0; at += length) {
    length = readSync(file, block, { position: at });
    yield block.subarray(0, length);
  }
}

/** Up to `length` bytes of a regular file, from `position`. */
export function bytesAt(file: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(file, bytes, { position }));
}

/** A pipe or terminal may have been left non-blocking, which only Node's own stream copes with. */
export function standardInput(): Iterable<Buffer> | AsyncIterable<Buffer> {
  const input = fstatSync(0);
  return input.isFile() || input.isDirectory() ? blocksOf(0) : process.stdin;
}

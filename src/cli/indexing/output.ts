import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { sync as writeAtomically } from 'write-file-atomic';
import { SluiceError } from '../../base/errors.ts';
import { printable } from '../../base/terminal.ts';
import { bytesAt, withRegularFile } from '../../content/file.ts';
import { encodeIndex, type IndexFile, isIndex } from '../../engine/company/index-file.ts';

/** Keeps an index below the size that Sluice loads, and indexing within a few gigabytes of memory. */
const MOST_HASHES = 100_000_000;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const badInput = (message: string): SluiceError => new SluiceError('BAD_INPUT', printable(message));

/** Checks `--output` before the work begins. It may replace only an index, so a slip cannot overwrite a table. */
export function checkOutput(path: string): void {
  try {
    accessSync(dirname(resolve(path)), constants.W_OK);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw badInput(`cannot write ${path}: its folder ${isMissing ? 'does not exist' : 'is not writable'}`);
  }
  if (!existsSync(path) || (statSync(path).isFile() && statSync(path).size === 0)) return;
  const isReplaceable = withRegularFile(path, (file) => isIndex(bytesAt(file, 0, 64)));
  if (!isReplaceable) throw badInput(`${path} exists and is not an index. Remove it, or choose another --output`);
}

export function checkSize(hashes: number): void {
  if (hashes > MOST_HASHES) throw badInput(`an index holds at most ${counted(MOST_HASHES, 'value')}. Make several`);
}

/** Writes an index atomically, so that a running daemon never sees half of it, and says how to use it. */
export function writeIndex(path: string, index: IndexFile, summary: string): void {
  const bytes = encodeIndex(index);
  writeAtomically(path, bytes);
  const size = bytes.length < 1e6 ? `${Math.ceil(bytes.length / 1e3)} KB` : `${(bytes.length / 1e6).toFixed(1)} MB`;
  console.log(`Indexed ${summary} into ${printable(path)} (${size}). To use it, add this to a config file:\n`);
  console.log(`detectors:\n  - { id: company-${index.kind}, index: ${JSON.stringify(resolve(path))} }`);
}

/** A status line on standard error: rewritten in a terminal, and every few seconds in a log. */
export class Progress implements Disposable {
  private readonly isTerminal = process.stderr.isTTY === true;
  private readonly intervalMs = this.isTerminal ? 100 : 2000;
  private shownAt = performance.now();

  show(status: string): void {
    if (performance.now() - this.shownAt < this.intervalMs) return;
    this.shownAt = performance.now();
    process.stderr.write(this.isTerminal ? `\r\x1b[K${status}` : `${status}\n`);
  }

  [Symbol.dispose](): void {
    if (this.isTerminal) process.stderr.write('\r\x1b[K');
  }
}

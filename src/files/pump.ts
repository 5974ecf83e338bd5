import type { Writable } from 'node:stream';
import type { Redactor } from '../engine/redactor.ts';
import { expectToScan } from '../pool/optimiser.ts';
import { write } from './output.ts';

/** Masks a stream to its end. A block is read only when the one before has been written, which keeps memory flat. */
export async function pump(
  input: Iterable<Buffer> | AsyncIterable<Buffer>,
  redactor: Redactor,
  output: Writable,
): Promise<void> {
  for await (const block of input) {
    expectToScan(block.length);
    await write(output, redactor.push(block));
  }
  await write(output, redactor.end());
}

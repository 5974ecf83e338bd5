import { open } from 'node:fs/promises';
import { isFile } from '../base/paths.ts';
import { optionalText, type Payload, recordOf, unwrapped } from './payload.ts';

/** How much of a transcript is read: several times a batch of results, as hosts cut each to some tens of kilobytes. */
const TAIL_BYTES = 1024 * 1024;

async function tailOf(path: string): Promise<Buffer> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const length = Math.min(size, TAIL_BYTES);
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, size - length);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

/** The entries of a host's JSON Lines transcript that follow the last one for which `isBoundary` holds. */
export async function entriesSince(transcript: unknown, isBoundary: (entry: Payload) => boolean): Promise<Payload[]> {
  const path = optionalText(transcript);
  const bytes = path && isFile(path) ? await tailOf(path) : Buffer.alloc(0);
  const entries: Payload[] = [];
  for (let end = bytes.length; end > 0; ) {
    const start = bytes.lastIndexOf(0x0a, end - 1) + 1;
    const entry = recordOf(unwrapped(bytes.toString('utf8', start, end)));
    if (isBoundary(entry)) break;
    entries.push(entry);
    end = start - 1;
  }
  return entries.reverse();
}

import { createReadStream, promises as files } from 'node:fs';
import { decode } from '../base/encoding.ts';
import { isBinary } from './file.ts';

/** The most that is read into one string. A scan has no such limit, as it takes a file block by block. */
export const MAX_TEXT_BYTES = 16 * 2 ** 20;

/** A file's text, or undefined if it is unreadable, binary or too large. Given `end`, that end of a large one is read. */
export async function readText(path: string, end?: 'head' | 'tail'): Promise<string | undefined> {
  try {
    // Opening a pipe or a device could wait for ever.
    const entry = await files.stat(path);
    const tooLarge = entry.size > MAX_TEXT_BYTES;
    if (!entry.isFile() || (tooLarge && !end)) return undefined;
    const range = end === 'head' ? { end: MAX_TEXT_BYTES } : { start: entry.size - MAX_TEXT_BYTES };
    const bytes = tooLarge ? Buffer.concat(await createReadStream(path, range).toArray()) : await files.readFile(path);
    return isBinary(bytes) ? undefined : decode(bytes);
  } catch {
    return undefined;
  }
}

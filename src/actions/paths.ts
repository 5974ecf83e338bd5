import { createReadStream, promises as files } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { byteOrderMark } from '../engine/encoding.ts';
import { homeFolder } from '../policy/locations.ts';
import { isBinary } from '../pool/scan-job.ts';
import type { Scene } from './activity.ts';

/** A larger file is left to the guard, which reads it off the main thread. */
const MAX_TEXT_BYTES = 8 * 1024 * 1024;

export function absolute(path: string, { cwd, env }: Pick<Scene, 'cwd' | 'env'>): string {
  return path === '~' || path.startsWith('~/') ? join(homeFolder(env), path.slice(1)) : resolve(cwd, path);
}

export function isWithin(path: string, folder: string): boolean {
  const route = relative(folder, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

export async function kindOf(path: string): Promise<'file' | 'folder' | undefined> {
  const entry = await files.stat(path).catch(() => undefined);
  if (entry?.isFile()) return 'file';
  return entry?.isDirectory() ? 'folder' : undefined;
}

/** Undefined for whatever is not a readable text file of modest size. Given `end`, that end of a larger one is read. */
export async function readText(path: string, end?: 'head' | 'tail'): Promise<string | undefined> {
  try {
    // Opening a pipe or a device could wait for ever.
    const entry = await files.stat(path);
    const tooLarge = entry.size > MAX_TEXT_BYTES;
    if (!entry.isFile() || (tooLarge && !end)) return undefined;
    const range = end === 'head' ? { end: MAX_TEXT_BYTES } : { start: entry.size - MAX_TEXT_BYTES };
    const bytes = tooLarge ? Buffer.concat(await createReadStream(path, range).toArray()) : await files.readFile(path);
    return isBinary(bytes) ? undefined : new TextDecoder(byteOrderMark(bytes).encoding).decode(bytes);
  } catch {
    return undefined;
  }
}

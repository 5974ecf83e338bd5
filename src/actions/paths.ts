import { readFile, stat } from 'node:fs/promises';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { homeFolder } from '../policy/locations.ts';
import type { Scene } from './activity.ts';

/** A larger file is left to the guard, which reads it off the main thread. */
const MAX_TEXT_BYTES = 32 * 1024 * 1024;

export function absolute(path: string, { cwd, env }: Pick<Scene, 'cwd' | 'env'>): string {
  return path === '~' || path.startsWith('~/') ? join(homeFolder(env), path.slice(1)) : resolve(cwd, path);
}

export function isWithin(path: string, folder: string): boolean {
  const route = relative(folder, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

export async function kindOf(path: string): Promise<'file' | 'folder' | undefined> {
  const entry = await stat(path).catch(() => undefined);
  if (entry?.isFile()) return 'file';
  return entry?.isDirectory() ? 'folder' : undefined;
}

/** Undefined for whatever is not a readable text file of modest size. */
export async function readText(path: string): Promise<string | undefined> {
  try {
    // Opening a pipe or a device could wait for ever.
    const entry = await stat(path);
    if (!entry.isFile() || entry.size > MAX_TEXT_BYTES) return undefined;
    const bytes = await readFile(path);
    return bytes.includes(0) ? undefined : bytes.toString();
  } catch {
    return undefined;
  }
}

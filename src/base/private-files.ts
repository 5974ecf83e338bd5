import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from './attempt.ts';

export const PRIVATE_FILE = 0o600;

/** Makes a folder and its parents one at a time, since Node's recursive mkdir reports a read-only disk as ENOENT. */
export function makePrivateFolder(folder: string): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  makePrivateFolder(dirname(folder));
  try {
    mkdirSync(folder, 0o700);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

/** Writes beside `file` and then has `publish` put the whole of it in place, so no reader sees a part. */
export function writePrivately(file: string, content: string | Uint8Array, publish = renameSync): void {
  const draft = `${file}.${Math.random().toString(36).slice(2)}.tmp`;
  makePrivateFolder(dirname(file));
  try {
    writeFileSync(draft, content, { mode: PRIVATE_FILE, flag: 'wx' });
    publish(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Reads a stored JSON file. Undefined if it is missing, damaged or of another version. */
export function readStored<Stored extends { readonly version: number }>(
  file: string,
  version: Stored['version'],
): Stored | undefined {
  return attempt(() => {
    const stored = JSON.parse(readFileSync(file, 'utf8')) as Stored;
    return stored.version === version ? stored : undefined;
  });
}

/** Writes a cache file, which holds nothing private, to the first of these paths that can be written. */
export function writeToFirst(paths: readonly string[], content: Uint8Array): void {
  for (const path of paths) {
    const draft = `${path}.${Math.random().toString(36).slice(2)}.tmp`;
    try {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(draft, content);
      renameSync(draft, path);
      return;
    } catch {
      attempt(() => rmSync(draft));
    }
  }
}

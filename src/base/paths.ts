import { promises as files, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { attempt } from './attempt.ts';
import { type Environment, homeFolder } from './locations.ts';

export function absolute(path: string, { cwd, env }: { readonly cwd: string; readonly env: Environment }): string {
  return path === '~' || path.startsWith('~/') ? join(homeFolder(env), path.slice(1)) : resolve(cwd, path);
}

export function isWithin(path: string, folder: string): boolean {
  const steps = relative(folder, path);
  return steps !== '..' && !steps.startsWith(`..${sep}`) && !isAbsolute(steps);
}

/** A path with its links followed. The file need not exist yet. */
export function realPath(path: string): string {
  const real = attempt(() => realpathSync.native(path));
  return real ?? (dirname(path) === path ? path : join(realPath(dirname(path)), basename(path)));
}

/** A path for comparing: its links are followed, and it is in the one letter case that macOS and Windows would match. */
export function canonical(path: string): string {
  return realPath(path).toLowerCase();
}

export async function kindOf(path: string): Promise<'file' | 'folder' | undefined> {
  const entry = await files.stat(path).catch(() => undefined);
  if (entry?.isFile()) return 'file';
  return entry?.isDirectory() ? 'folder' : undefined;
}

export function isFile(path: string): boolean {
  return attempt(() => statSync(path, { throwIfNoEntry: false })?.isFile()) ?? false;
}

import { promises as files, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { attempt } from './attempt.ts';
import { type Environment, homeFolder } from './locations.ts';

export function absolute(path: string, { cwd, env }: { readonly cwd: string; readonly env: Environment }): string {
  return path === '~' || path.startsWith('~/') ? join(homeFolder(env), path.slice(1)) : resolve(cwd, path);
}

export function isWithin(path: string, folder: string): boolean {
  const steps = relative(folder, path);
  return steps !== '..' && !steps.startsWith(`..${sep}`) && !isAbsolute(steps);
}

export async function kindOf(path: string): Promise<'file' | 'folder' | undefined> {
  const entry = await files.stat(path).catch(() => undefined);
  if (entry?.isFile()) return 'file';
  return entry?.isDirectory() ? 'folder' : undefined;
}

export function isFile(path: string): boolean {
  return attempt(() => statSync(path, { throwIfNoEntry: false })?.isFile()) ?? false;
}

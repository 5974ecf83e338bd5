import { existsSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { isWithin } from '../base/paths.ts';
import { isRepository } from '../base/repository.ts';

/**
 * Where config is looked for, and what baselines and allowlists count paths from: the repository that holds the paths,
 * else the current folder if that holds them, else their own folder.
 */
export function projectRoot(paths: readonly string[]): string {
  const targets = paths.map((path) => resolve(path));
  const candidates = withAncestors(targets[0] ?? process.cwd());
  const holders = candidates.filter(
    (folder) => isFolder(folder) && targets.every((target) => isWithin(target, folder)),
  );
  const repository = holders.find(isRepository);
  return repository ?? holders.find((folder) => folder === process.cwd()) ?? holders[0] ?? process.cwd();
}

export function nameIn(root: string, path: string): string {
  return relative(root, path).replaceAll(sep, '/');
}

/** Gives paths from the project's root, for files that come a folder at a time, with one look-up for each folder. */
export function namesIn(root: string): (file: string) => string {
  let folder: string | undefined;
  let prefix = '';
  return (file) => {
    const nameStart = Math.max(file.lastIndexOf('/'), file.lastIndexOf(sep)) + 1;
    if (nameStart !== folder?.length || !file.startsWith(folder)) {
      folder = file.slice(0, nameStart);
      prefix = nameIn(root, `${folder}_`).slice(0, -1);
    }
    return prefix + file.slice(nameStart);
  };
}

function withAncestors(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...withAncestors(dirname(path))];
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

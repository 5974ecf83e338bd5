import { existsSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { isWithin } from '../actions/paths.ts';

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

function withAncestors(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...withAncestors(dirname(path))];
}

/** In a worktree or submodule `.git` is a file. An empty folder of that name, as sandboxes leave, means nothing. */
function isRepository(folder: string): boolean {
  const git = join(folder, '.git');
  return existsSync(isFolder(git) ? join(git, 'HEAD') : git);
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

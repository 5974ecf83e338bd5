import { readdir } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import picomatch from 'picomatch';
import { IgnoreFiles } from '../ignore-files.ts';
import { kindOf } from '../paths.ts';

/** A walk goes on until it has both seen this many entries and used this much time. The rest counts as unknown. */
const LEAST_ENTRIES = 500;
const WALK_MS = 250;
const FILES_AT_ONCE = 16;

/** Which of a folder's files a program would open. */
export interface Selection {
  /** Globs; one with no slash applies to the name alone, at any depth. */
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
  readonly skipsHidden?: boolean;
  readonly skipsGitIgnored?: boolean;
  readonly depth?: number;
}

export function globMatcher(globs: readonly string[], nocase = false): (name: string) => boolean {
  const anchored = globs
    .filter(Boolean)
    .map((glob) => (/\/./.test(glob) ? glob.replace(/^\.?\//, '') : `**/${glob.replace(/\/$/, '')}`));
  return picomatch(anchored, { dot: true, nocase });
}

async function repositoryOf(folder: string): Promise<string> {
  for (let top = folder; top !== dirname(top); top = dirname(top)) {
    if (await kindOf(join(top, '.git'))) return top;
  }
  return folder;
}

/** Goes breadth first and leaves dependencies for last, so that a walk cut short has seen the likeliest files. */
export async function walkFolder(root: string, selection: Selection, visit: (path: string) => unknown): Promise<void> {
  const { include = [], exclude = [], skipsHidden, skipsGitIgnored, depth = Infinity } = selection;
  const [included, excluded] = [globMatcher(include), globMatcher(exclude)];
  const gitIgnore = skipsGitIgnored ? new IgnoreFiles('.gitignore') : undefined;
  const top = gitIgnore ? await repositoryOf(root) : root;
  const deadline = performance.now() + WALK_MS;
  const own = [root];
  const dependencies: string[] = [];
  let seen = 0;

  for (let folder = own.shift(); folder; folder = own.shift() ?? dependencies.shift()) {
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
    for (let at = 0; at < entries.length; at += FILES_AT_ONCE) {
      if (seen > LEAST_ENTRIES && performance.now() > deadline) return;
      const visits = entries.slice(at, at + FILES_AT_ONCE).map(async (entry) => {
        seen++;
        const path = join(folder, entry.name);
        const name = relative(root, path).replaceAll(sep, '/');
        if (entry.name === '.git' || excluded(name)) return;
        // As in ripgrep, a glob that names a file outranks the reasons to skip it.
        const named = entry.isFile() && included(name);
        if (!named && skipsHidden && entry.name.startsWith('.')) return;
        if (!named && (await gitIgnore?.ignores(path, top, entry.isDirectory()))) return;
        if (entry.isDirectory() && name.split('/').length < depth) {
          (/^(?:node_modules|vendor|\.?venv)$/.test(entry.name) ? dependencies : own).push(path);
        } else if (named || (entry.isFile() && include.length === 0)) await visit(path);
      });
      await Promise.all(visits);
    }
  }
}

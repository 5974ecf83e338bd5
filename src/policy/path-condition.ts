import { dirname, join, relative, sep } from 'node:path';
import { homeFolder } from '../base/locations.ts';
import { isWithin, realPath } from '../base/paths.ts';
import { repositoryRoot } from '../base/repository.ts';
import type { Regex } from '../engine/patterns/re2.ts';
import { compilePathGlob } from './glob.ts';
import type { ActionEntry } from './policy.ts';

/** The file that a text comes from or goes to. */
export interface FilePlace {
  /** The file's absolute path. */
  readonly path: string;
  /** Where globs start if the file is in no repository. */
  readonly workspaces: readonly string[];
}

const compiled = new WeakMap<ActionEntry, { readonly isAnchored: boolean; readonly pattern: Regex }[]>();

/** The entries whose `path` covers the file. One that allows must cover the real file, so a link cannot borrow it. */
export function entriesCovering(entries: readonly ActionEntry[], { path, workspaces }: FilePlace): ActionEntry[] {
  const real = namesOf(realPath(path), workspaces.map(realPath));
  const given = namesOf(path, workspaces);
  const tightens = ({ action, mode }: ActionEntry): boolean => action !== 'allow' && mode !== 'observe';
  return entries.filter((entry) => covers(entry, real) || (tightens(entry) && covers(entry, given)));
}

function covers(entry: ActionEntry, [fromRoot = '', ...others]: readonly string[]): boolean {
  const globs =
    compiled.get(entry) ??
    (entry.path ?? []).map((path) => ({
      isAnchored: /^(?:~?[\\/]|[a-z]:)/i.test(path),
      pattern: compilePathGlob(path),
    }));
  compiled.set(entry, globs);
  // `tests/**` must not cover a whole project that happens to lie under a folder of that name.
  return globs.some(
    ({ isAnchored, pattern }) => pattern.test(fromRoot) || (isAnchored && others.some((name) => pattern.test(name))),
  );
}

/** A file's names for globs: from its repository or workspace, in full, and from the home folder. */
function namesOf(path: string, workspaces: readonly string[]): string[] {
  const root = repositoryRoot(dirname(path)) ?? workspaces.find((folder) => isWithin(path, folder));
  const home = realPath(homeFolder(process.env));
  const names = [root ? sep + relative(root, path) : path, path];
  if (isWithin(path, home)) names.push(join('~', relative(home, path)));
  return names.map((name) => name.replaceAll(sep, '/'));
}

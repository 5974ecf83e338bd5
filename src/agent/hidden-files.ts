import { dirname, sep } from 'node:path';
import type { Cause } from '../guard/check.ts';
import type { HookContext } from './activity.ts';
import { IgnoreFiles } from './ignore-files.ts';
import { shownPath } from './wording.ts';

/** A test for whether the host's own ignore file lists a path. */
export function hiddenFromAgent({ ignoreFile, workspaces }: HookContext): (path: string) => boolean {
  if (!ignoreFile) return () => false;
  const lists = workspaces.map((workspace) => new IgnoreFiles(ignoreFile, workspace));
  return (path) => {
    const inside = lists.find(({ top }) => path.startsWith(top + sep));
    return (inside ?? new IgnoreFiles(ignoreFile, dirname(path))).ignores(path);
  };
}

/** Refuses a path in the host's ignore file, which hosts apply to their read tool but not to commands and searches. */
export function hiddenByHost(paths: readonly string[], context: HookContext): Cause | undefined {
  const path = paths.find(hiddenFromAgent(context));
  if (path === undefined) return undefined;
  return {
    code: 'RULE',
    message: `${shownPath(path, context.cwd)} is listed in ${context.ignoreFile}. Carry on without it`,
  };
}

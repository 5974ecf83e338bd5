import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt } from './attempt.ts';

/** Whether a folder has `.git`, a file in worktrees and submodules. An empty folder, as sandboxes leave, is not one. */
export function isRepository(folder: string): boolean {
  const git = attempt(() => statSync(join(folder, '.git'), { throwIfNoEntry: false }));
  return git !== undefined && (!git.isDirectory() || existsSync(join(folder, '.git', 'HEAD')));
}

/** Whether a folder is sticky and writable by all, as /tmp is. Another user may have put `.git` there. */
function isShared(folder: string): boolean {
  return ((attempt(() => statSync(folder).mode) ?? 0) & 0o1002) === 0o1002;
}

/** The nearest repository that holds this folder. */
export function repositoryRoot(folder: string): string | undefined {
  if (isRepository(folder)) return isShared(folder) ? undefined : folder;
  return dirname(folder) === folder ? undefined : repositoryRoot(dirname(folder));
}

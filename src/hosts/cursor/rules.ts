import { join } from 'node:path';
import type { AutoLoad, HookContext } from '../../agent/activity.ts';
import { filesNamed, filesUnder, projectFolders } from '../instructions.ts';

/** A project's rule files. All count, as one that is not attached to this prompt can be pulled in during the turn. */
export function rules(context: HookContext): AutoLoad {
  const folders = projectFolders(context);
  return {
    kind: 'auto-load',
    paths: [
      ...filesNamed(folders, ['.cursorrules', 'AGENTS.md', 'CLAUDE.md']),
      ...folders.flatMap((folder) => filesUnder(join(folder, '.cursor', 'rules'), /\.mdc?$/)),
    ],
    summary: "blocked this prompt, as Cursor would send the project's rules with it",
    advice: 'Take the value out of the file, and send the prompt again in a new chat.',
  };
}

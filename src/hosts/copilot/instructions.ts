import { join } from 'node:path';
import type { AutoLoad, HookContext } from '../../agent/activity.ts';
import { homeFolder } from '../../base/locations.ts';
import { filesNamed, filesUnder, loadedAtStart, projectFolders, withImports } from '../instructions.ts';
import { PATHS } from './paths.ts';

export async function instructions(title: string, context: HookContext): Promise<AutoLoad> {
  const folders = projectFolders(context);
  const own = [PATHS.userFolder(context.env), ...folders.map((folder) => join(folder, '.github'))];
  const files = [
    ...filesNamed(folders, ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md']),
    ...filesNamed(own, ['copilot-instructions.md']),
    ...own.flatMap((folder) => filesUnder(join(folder, 'instructions'), /\.instructions\.md$/)),
  ];
  return loadedAtStart(title, await withImports(files, context));
}

/** The file of a skill. Copilot adds its text as a message of its own, which no hook sees. */
export function skill(name: string, context: HookContext): AutoLoad {
  const shared = [...projectFolders(context), homeFolder(context.env)].flatMap((folder) =>
    ['.github', '.claude', '.agents'].map((own) => join(folder, own)),
  );
  return {
    kind: 'auto-load',
    paths: filesNamed([PATHS.userFolder(context.env), ...shared], [join('skills', name, 'SKILL.md')]),
    summary: 'blocked this skill',
    advice: 'Read its file with the view tool instead, and ask the user to take the value out.',
  };
}

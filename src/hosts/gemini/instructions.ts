import type { AutoLoad, HookContext } from '../../agent/activity.ts';
import { filesNamed, loadedAtStart, projectFolders, withImports } from '../instructions.ts';
import { optionalText, recordOf } from '../payload.ts';
import { PATHS } from './paths.ts';
import { settingsLayers } from './settings.ts';

/**
 * The instruction files that Gemini CLI loads at the start. Those of lower folders come inside a tool's result, where
 * they are masked.
 */
export async function instructions(context: HookContext): Promise<AutoLoad> {
  const { env, workspaces, cwd } = context;
  const chosen = settingsLayers(env, workspaces[0] ?? cwd).flatMap(
    ({ settings }) => recordOf(settings.context).fileName,
  );
  const names = ['GEMINI.md', ...chosen.flatMap((name) => optionalText(name) ?? [])];
  const files = filesNamed([PATHS.userFolder(env), ...projectFolders(context)], names);
  return loadedAtStart('Gemini CLI', await withImports(files, context));
}

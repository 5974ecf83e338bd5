import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { cacheFolder, configFolder, stateFolder, systemConfigFolder, WORKSPACE_CONFIG } from '../base/locations.ts';
import { canonical, isWithin } from '../base/paths.ts';
import { readText } from '../content/text.ts';
import type { Cause } from '../guard/check.ts';
import type { HookContext } from './activity.ts';
import { shownPath } from './wording.ts';

export function tampering(what: string): Cause {
  return { code: 'TAMPERING', message: `Only a person may ${what}. Tell the user what you need, and why.` };
}

function resolved(paths: readonly string[]): { path: string; real: string }[] {
  return paths.map((path) => ({ path, real: canonical(path) }));
}

/**
 * Refuses a change of Sluice's config, state or hook entries. `changes` gives each path's new content, where it is
 * known. A folder stands for all that is in it.
 */
export async function tamperingWith(
  changes: ReadonlyMap<string, string | undefined>,
  context: HookContext,
): Promise<Cause | undefined> {
  if (changes.size === 0) return undefined;
  const { env, cwd } = context;
  const settings = await context.hookSettings();
  const own = resolved([configFolder(env), stateFolder(env), cacheFolder(env), systemConfigFolder()]);
  const hookFiles = resolved(settings.paths);

  for (const { path, real } of resolved([...changes.keys()])) {
    const isOwn = own.some(
      (folder) => isWithin(real, folder.real) || (isWithin(folder.real, real) && existsSync(folder.path)),
    );
    if (isOwn || [basename(path), basename(real)].includes(WORKSPACE_CONFIG)) {
      return tampering(`change Sluice's config or state (${shownPath(path, cwd)})`);
    }
    for (const file of hookFiles.filter((candidate) => isWithin(candidate.real, real))) {
      const after = file.real === real ? changes.get(path) : undefined;
      if (settings.weakens(file.path, (await readText(file.path)) ?? '', after)) {
        return tampering(`change or switch off Sluice's hooks (${shownPath(file.path, cwd)})`);
      }
    }
  }
  return undefined;
}

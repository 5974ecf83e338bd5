import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { HookSettings } from '../../agent/activity.ts';
import { attempt } from '../../base/attempt.ts';
import type { Environment } from '../../base/locations.ts';
import type { Host } from '../host.ts';
import { HOSTS } from '../hosts.ts';
import { hookFilesOf } from '../paths.ts';
import { listOf } from '../payload.ts';
import { HookFile } from './hook-file.ts';
import { addOnFile } from './plugin-file.ts';
import { syntaxFault } from './syntax.ts';

/** The file as its host reads it: empty, if the host would not load it. */
function loaded(host: Host, text: string): HookFile {
  return (syntaxFault(host, text) ? undefined : attempt(() => new HookFile('', text))) ?? new HookFile('', '');
}

/** Our entries, without their place in the file or the other handlers of their group, and the settings beside them. */
function safeguardsIn(host: Host, text: string, env: Environment): object[] {
  const file = loaded(host, text);
  const entries = file.ours().map(({ event, entry, handler }) => ({
    event,
    ...entry,
    hooks: handler === undefined ? undefined : listOf(entry.hooks)[handler],
  }));
  const settings = (host.settings?.(env) ?? []).filter(({ path, value }) => file.get(path) === value);
  return entries.length > 0 ? [...entries, ...settings] : [];
}

/** A hook file, and the one beside it that can switch its hooks off. */
export function settingsFiles({ siblingSettings }: Host, hookFile: string): string[] {
  return siblingSettings ? [hookFile, join(dirname(hookFile), siblingSettings)] : [hookFile];
}

export function isSwitchedOff(host: Host, text: string): boolean {
  return host.switchedOff?.(attempt(() => new HookFile('', text).settings) ?? {}, text) ?? false;
}

/** Whether a file gives one of our settings another value, which in a project's file would outrank the user's. */
function overridesSetting(host: Host, text: string, env: Environment): boolean {
  const file = loaded(host, text);
  return (host.settings?.(env) ?? []).some(({ path, value }) => (file.get(path) ?? value) !== value);
}

function weakens(host: Host, before: string, after: string, env: Environment): boolean {
  const kept = safeguardsIn(host, after, env);
  return (
    safeguardsIn(host, before, env).some((safeguard) => !kept.some((other) => isDeepStrictEqual(safeguard, other))) ||
    (isSwitchedOff(host, after) && !isSwitchedOff(host, before)) ||
    (overridesSetting(host, after, env) && !overridesSetting(host, before, env))
  );
}

/**
 * Tells which changes to the hosts' settings would weaken Sluice. An agent may edit other settings, and add hooks of
 * its own.
 */
export function hookSettings(env: Environment, workspaces: readonly string[]): HookSettings {
  const owners = new Map<string, Host>();
  const addOns = new Set<string>();
  for (const host of HOSTS) {
    const hookFiles = hookFilesOf(host, env, workspaces);
    for (const path of hookFiles.flatMap((file) => settingsFiles(host, file))) owners.set(path, host);
    for (const path of hookFiles.flatMap((file) => addOnFile(host, file) ?? [])) addOns.add(path);
  }
  return {
    paths: [...owners.keys(), ...addOns],
    folderNames: HOSTS.map(({ folderName }) => folderName),
    weakens(path, before, after = ''): boolean {
      const host = owners.get(path);
      if (host?.plugin || addOns.has(path)) return before !== '' && after !== before;
      return host !== undefined && weakens(host, before, after, env);
    },
  };
}

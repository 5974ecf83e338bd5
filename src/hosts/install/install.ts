import { mkdir, readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { messageOf, SluiceError } from '../../base/errors.ts';
import type { Environment } from '../../base/locations.ts';
import { hasTap } from '../../filter/tap.ts';
import type { Host, HostAddOn, HostSetting } from '../host.ts';
import { recordOf } from '../payload.ts';
import { hookCommand, hookProgram } from './command.ts';
import { HookFile, type Installed } from './hook-file.ts';
import { installAddOn, installPlugin, uninstallAddOn, uninstallPlugin } from './plugin-file.ts';
import { BYTE_ORDER_MARK, syntaxFault } from './syntax.ts';

export async function openHookFile(path: string): Promise<HookFile> {
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await readFile(path));
    return new HookFile(path, text);
  } catch (error) {
    if (error instanceof SluiceError) throw error;
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return new HookFile(path, '');
    throw new SluiceError('UNREADABLE', `${path} cannot be read: ${messageOf(error)}`);
  }
}

/** Edits a hook file, and returns whether it changed. */
async function editHookFile(path: string, edit: (file: HookFile) => void): Promise<boolean> {
  const file = await openHookFile(path);
  const original = file.text;
  edit(file);
  if (file.text === original) return false;
  await mkdir(dirname(path), { recursive: true });
  await writeFileAtomic(path, file.text);
  return true;
}

/**
 * Removes our entries from last to first, so that the places of the others hold, and leaves no empty group or list of
 * ours behind.
 */
function remove(file: HookFile, commands: readonly Installed[]): void {
  for (const { event, index, handler } of commands.toReversed()) {
    const entries = file.entries(event);
    const { hooks } = recordOf(entries[index]);
    if (handler !== undefined && Array.isArray(hooks) && hooks.length > 1) {
      file.set(['hooks', event, index, 'hooks', handler], undefined);
    } else file.set(entries.length > 1 ? ['hooks', event, index] : ['hooks', event], undefined);
  }
}

/** What `install` or `uninstall` did. */
export interface Changes {
  readonly changed: boolean;
  /** The host's settings that were set, or removed. */
  readonly settings: readonly HostSetting[];
  /** The add-on that is now installed, if any. */
  readonly addOn?: HostAddOn | undefined;
}

/** Mends or refuses a file that the host would not load, since hooks in it would guard nothing. */
function makeLoadable(file: HookFile, host: Host, path: string): void {
  if (syntaxFault(host, `${BYTE_ORDER_MARK}{}`)) file.dropByteOrderMark();
  const fault = syntaxFault(host, file.text);
  if (fault) throw new SluiceError('BAD_CONFIG', `${path}: ${fault}. It was left as it is: mend it, then try again.`);
}

function addEntries(file: HookFile, host: Host, path: string): void {
  const wanted = new Map<string, object>();
  for (const [event, { install }] of Object.entries(host.events)) {
    const argv = [...hookProgram(), host.name, event];
    if (install && host.entry) wanted.set(event, host.entry(hookCommand(host, event), install, argv));
  }
  // An entry that is already right stays where it is, so a repeated install changes nothing.
  const isStale = ({ event, entry }: Installed): boolean =>
    !(isDeepStrictEqual(entry, wanted.get(event)) && wanted.delete(event));
  remove(file, file.ours().filter(isStale));
  for (const [event, entry] of wanted) {
    if (!Array.isArray(recordOf(file.settings.hooks)[event] ?? [])) {
      throw new SluiceError('BAD_CONFIG', `${path} has a "hooks.${event}" that is not a list. It was left as it is.`);
    }
    if (file.entries(event).length) file.set(['hooks', event, -1], entry);
    else file.set(['hooks', event], [entry]);
  }
}

function isSetByUs(file: HookFile, { path, value, filterValues }: HostSetting): boolean {
  return file.get(path) === value || (filterValues?.test(String(file.get(path))) ?? false);
}

function unset(file: HookFile, { path }: HostSetting): void {
  const parent = path.slice(0, -1);
  const isOnlyKey = parent.length > 0 && Object.keys(recordOf(file.get(parent))).length === 1;
  file.set(isOnlyKey ? parent : [...path], undefined);
}

export async function install(host: Host, path: string, env: Environment, filterOutput: boolean): Promise<Changes> {
  if (host.plugin) return { changed: await installPlugin(host.plugin, path), settings: [] };
  let settings: HostSetting[] = [];
  const changed = await editHookFile(path, (file) => {
    makeLoadable(file, host, path);
    for (const [key, value] of Object.entries(host.preamble ?? {})) {
      if (!(key in file.settings)) file.set([key], value);
    }
    addEntries(file, host, path);
    const all = host.settings?.(env, path) ?? [];
    const wanted = all.filter(({ filterValues }) => filterOutput || !filterValues);
    const isRight = (setting: HostSetting): boolean =>
      wanted.includes(setting) && file.get(setting.path) === setting.value;
    for (const setting of all) if (isSetByUs(file, setting) && !isRight(setting)) unset(file, setting);
    settings = wanted.filter((setting) => file.get(setting.path) === undefined);
    for (const setting of settings) file.set([...setting.path], setting.value);
  });
  const isUnwanted = host.addOn?.filters && !(filterOutput && hasTap());
  const addOn = !isUnwanted && host.addOn?.folder(path) ? host.addOn : undefined;
  return { changed: (await (isUnwanted ? uninstallAddOn : installAddOn)(host, path)) || changed, settings, addOn };
}

export async function uninstall(host: Host, path: string, env: Environment): Promise<Changes> {
  if (host.plugin) return { changed: await uninstallPlugin(path), settings: [] };
  let settings: HostSetting[] = [];
  const changed = await editHookFile(path, (file) => {
    if (file.ours().length === 0) return;
    remove(file, file.ours());
    settings = (host.settings?.(env) ?? []).filter((setting) => isSetByUs(file, setting));
    for (const setting of settings) unset(file, setting);
  });
  return { changed: (await uninstallAddOn(host, path)) || changed, settings };
}

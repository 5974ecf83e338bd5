import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { AutoLoad, HookContext } from '../agent/activity.ts';
import { mentionedPaths } from '../agent/prompt.ts';
import { attempt } from '../base/attempt.ts';
import { absolute, isFile } from '../base/paths.ts';
import { repositoryRoot } from '../base/repository.ts';
import { readText } from '../content/text.ts';

// Finds the instruction files that hosts put into the model's context by themselves.

/** Hosts follow `@` imports this deep. */
const MAX_IMPORT_DEPTH = 5;
/** Rules lie a few folders deep. The limit also ends a walk through a link that points at its own parent. */
const MAX_FOLDER_DEPTH = 8;

const CODE = /^```[\s\S]*?^```|`[^`\n]*`/gm;

/** A folder and those above it, up to `top` or else the root. */
export function foldersUp(folder: string, top?: string): string[] {
  return folder === top || dirname(folder) === folder ? [folder] : [folder, ...foldersUp(dirname(folder), top)];
}

/** The workspaces and the current folder, and the folders above each within its repository. */
export function projectFolders({ workspaces, cwd }: HookContext): string[] {
  return [...new Set([...workspaces, cwd].flatMap((folder) => foldersUp(folder, repositoryRoot(folder) ?? folder)))];
}

export function filesNamed(folders: readonly string[], names: readonly string[]): string[] {
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).filter(isFile);
}

export function filesUnder(folder: string, name: RegExp, depth = MAX_FOLDER_DEPTH): string[] {
  if (depth === 0 || !attempt(() => statSync(folder, { throwIfNoEntry: false })?.isDirectory())) return [];
  return (attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isFile() || isFile(path)) return name.test(entry.name) ? [path] : [];
    return /^(?:node_modules|\.git)$/.test(entry.name) ? [] : filesUnder(path, name, depth - 1);
  });
}

/** These files, and those that they import with `@path` outside code. */
export async function withImports(files: readonly string[], { env }: HookContext): Promise<string[]> {
  const depths = new Map(files.map((file) => [file, 0]));
  for (const [file, depth] of depths) {
    const text = depth < MAX_IMPORT_DEPTH ? ((await readText(file)) ?? '') : '';
    for (const name of mentionedPaths(text.replace(CODE, ' '))) {
      const path = absolute(name, { cwd: dirname(file), env });
      if (!depths.has(path) && isFile(path)) depths.set(path, depth + 1);
    }
  }
  return [...depths.keys()];
}

/** Instruction files that a host reads once, when a chat starts. Editing them is too late for that chat. */
export function loadedAtStart(title: string, paths: readonly string[]): AutoLoad {
  return {
    kind: 'auto-load',
    paths,
    summary: `blocked this prompt, as ${title} would send its instruction files with it`,
    advice: `Take the value out of the file. ${title} has loaded a copy, so then restart it and start a new chat.`,
    staysInChat: true,
  };
}

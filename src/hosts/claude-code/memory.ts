import { dirname, join } from 'node:path';
import type { AutoLoad, HookContext } from '../../agent/activity.ts';
import type { Environment } from '../../base/locations.ts';
import { absolute, isWithin } from '../../base/paths.ts';
import { filesNamed, filesUnder, foldersUp, loadedAtStart, withImports } from '../instructions.ts';
import { optionalText, type Payload } from '../payload.ts';
import { SYSTEM_FOLDER, userFolder } from './paths.ts';

const MEMORY_FILES = ['CLAUDE.md', 'CLAUDE.local.md', join('.claude', 'CLAUDE.md')];

/** Whether Claude Code adds `@` files, and the memory files of the folders that it reads in, by itself. */
export function attachesFiles(env: Environment): boolean {
  return !/^(?:1|true|yes|on)$/i.test(env.CLAUDE_CODE_DISABLE_ATTACHMENTS ?? '');
}

/** A folder's memory files. AGENTS.md is used where there is no CLAUDE.md. */
function memoryIn(folder: string): string[] {
  const own = filesNamed([folder], MEMORY_FILES);
  const rules = filesUnder(join(folder, '.claude', 'rules'), /\.md$/);
  return [...(own.length > 0 ? own : filesNamed([folder], ['AGENTS.md'])), ...rules];
}

/** What Claude Code sends with every prompt. */
export async function memory({ transcript_path }: Payload, context: HookContext): Promise<AutoLoad> {
  const user = userFolder(context.env);
  const transcript = optionalText(transcript_path);
  const files = [
    ...filesNamed([SYSTEM_FOLDER, user], ['CLAUDE.md']),
    ...filesUnder(join(user, 'rules'), /\.md$/),
    ...filesNamed(transcript ? [join(dirname(transcript), 'memory')] : [], ['MEMORY.md']),
    ...foldersUp(context.workspaces[0] ?? context.cwd).flatMap(memoryIn),
  ];
  return loadedAtStart('Claude Code', await withImports(files, context));
}

/** What Claude Code adds after it has read a file in a folder below the project's. */
export async function nestedMemory(file: string, context: HookContext): Promise<AutoLoad> {
  const [folder, project] = [dirname(absolute(file, context)), context.workspaces[0] ?? context.cwd];
  const folders =
    attachesFiles(context.env) && isWithin(folder, project) ? foldersUp(folder, project).slice(0, -1) : [];
  return {
    kind: 'auto-load',
    paths: await withImports(folders.flatMap(memoryIn), context),
    summary: "blocked this read, as Claude Code would send its folder's instruction files with it",
    advice: 'Read the file with a command such as `cat` instead, and ask the user to take the value out.',
  };
}

import { readdirSync, readlinkSync, renameSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../base/attempt.ts';
import { type Environment, stateFolder } from '../base/locations.ts';
import { makePrivateFolder, readStored, writePrivately } from '../base/private-files.ts';

/** A command may wait this long for the user's approval, or to print for the first time. */
const NOTE_LIFE_MS = 60 * 60_000;
const SWEEP_EVERY_MS = 60_000;

/** Stands for the names of all the shell's variables. */
export const EVERY_VARIABLE = '*';

/** What prediction can tell a filter about a command's output. */
export interface Hints {
  /** The names of the shell's variables that the command prints in a form that cannot be masked, as `rev` does. */
  readonly rearranged?: readonly string[];
  /** Files with findings that the command prints, perhaps without the names that mark them. */
  readonly sources?: readonly string[];
}

/** A hook's note to the filter, with the facts about a command that its own shell does not have. */
export interface CommandNote extends Hints {
  readonly host: string;
  /** A stored note has only its programs' names, unless it prints a credential. */
  readonly command: string;
  readonly session: string | undefined;
  readonly workspaces: readonly string[];
}

export interface CommandOrigin extends CommandNote {
  readonly cwd: string;
  readonly env: Environment;
}

const folderOf = (env: Environment): string => join(stateFolder(env), 'filter');

let lastSweep = 0;

/** Leaves a note in a file, because a sandbox lets the filter read the state folder but not call the daemon. */
export function leaveCommandNote(id: string, note: CommandNote, env: Environment): void {
  const folder = folderOf(env);
  attempt(() => writePrivately(join(folder, `${id}.json`), JSON.stringify({ version: 1, ...note })));
  if (Date.now() - lastSweep < SWEEP_EVERY_MS) return;
  lastSweep = Date.now();
  for (const name of attempt(() => readdirSync(folder)) ?? []) {
    const file = join(folder, name);
    if (name.endsWith('.json')) attempt(() => lastSweep - statSync(file).mtimeMs > NOTE_LIFE_MS && rmSync(file));
  }
}

/** Claude Code hands its prefix a longer line, in which the agent's command is the one argument of `eval`. */
function typedIn(line: string): string {
  const [, word] = /(?:^|&& )eval (.*?)(?: \\?< \/dev\/null)? && pwd -P >\| [^\n]*$/s.exec(line) ?? [];
  return (
    word?.replace(/'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs, (_, ...parts) => parts[0] ?? parts[1] ?? parts[2]) ?? line
  );
}

/** Cursor's commands have a note. The scripts for Claude Code and Codex put the same facts in variables. */
export function originOf(id: string, cwd: string, tapEnv: Environment): CommandOrigin {
  const { SLUICE_HOST = 'unknown', SLUICE_COMMAND = '', SLUICE_SESSION, ...env } = tapEnv;
  const note = readStored<CommandNote & { version: 1 }>(join(folderOf(env), `${id}.json`), 1);
  const given = note ?? { host: SLUICE_HOST, command: typedIn(SLUICE_COMMAND), session: SLUICE_SESSION || undefined };
  return { ...given, workspaces: [...new Set([...(note?.workspaces ?? []), cwd])], cwd, env };
}

/** Tells `sluice-tap` which Node to start: a command's PATH may have none, or one that is too old. */
export function linkNode(env: Environment): void {
  const link = join(folderOf(env), 'node');
  if (attempt(() => readlinkSync(link)) === process.execPath) return;
  attempt(() => {
    makePrivateFolder(folderOf(env));
    symlinkSync(process.execPath, `${link}.${process.pid}`);
    renameSync(`${link}.${process.pid}`, link);
  });
}

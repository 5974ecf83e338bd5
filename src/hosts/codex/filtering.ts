import type { Command, HookContext } from '../../agent/activity.ts';
import { printsNothingNew } from '../../agent/filtering/quiet.ts';
import { isPowerShell } from '../../agent/powershell/dialect.ts';
import { shellWord } from '../../base/shell-words.ts';
import { linkNode } from '../../filter/origin.ts';
import { isFilterOn, tapFile } from '../../filter/tap.ts';
import { hookFilesOf } from '../paths.ts';
import { PATHS } from './paths.ts';
import { hasRules } from './rules.ts';

/** A command that Codex applies itself, as a patch, and only if it can recognise it. */
const PATCH = /^\s*(?:cd\s+\S+\s*&&\s*)?apply_?patch\b/;

/**
 * The prefix that sends a command through the filter. It has no braces, pipes or redirects, which would hide the
 * command from Codex's rules.
 */
const prefix = (): string => `. ${shellWord(tapFile('sluice-rerun.sh'))} || exit 125; `;

async function isSetUp({ env, workspaces }: HookContext): Promise<boolean> {
  const hookFiles = hookFilesOf(PATHS, env, workspaces);
  for (const hookFile of hookFiles) if (await hasRules(hookFile)) return true;
  return false;
}

/** The command, to be rewritten so that its output is masked even while it is still running. */
export async function toWrap(typed: Command, context: HookContext): Promise<Command> {
  if (!isFilterOn(await context.policy()) || isPowerShell(typed.command, context.env) || !(await isSetUp(context)))
    return typed;
  let { command } = typed;
  // An agent may copy the prefix from a rejection.
  while (command.startsWith(prefix())) command = command.slice(prefix().length);
  if (command === typed.command && (PATCH.test(command) || printsNothingNew(command))) return typed;
  linkNode(context.env);
  return { ...typed, command, masking: 'always', wrap: async (final): Promise<string> => prefix() + final };
}

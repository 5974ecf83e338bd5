import { randomBytes } from 'node:crypto';
import { accessSync, constants } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command, HookContext } from '../../agent/activity.ts';
import { aftereffectsOf } from '../../agent/filtering/aftereffects.ts';
import { printsNothingNew } from '../../agent/filtering/quiet.ts';
import { sandboxRefusals } from '../../agent/filtering/refusals.ts';
import { isPowerShell } from '../../agent/powershell/dialect.ts';
import { canBeFiltered, needsFilter } from '../../agent/powershell/filtering.ts';
import { programsIn } from '../../audit/programs.ts';
import { attempt } from '../../base/attempt.ts';
import { absolute } from '../../base/paths.ts';
import { readText } from '../../content/text.ts';
import { type Hints, leaveCommandNote, linkNode } from '../../filter/origin.ts';
import { isFilterOn, isPowerShellFilterOn } from '../../filter/tap.ts';
import { credentialLayoutOf } from '../../pipeline/known/credential-commands.ts';
import { hookFilesOf } from '../paths.ts';
import { PATHS } from './paths.ts';
import { unwrapPowerShell, wrapPowerShell } from './powershell-wrapper.ts';
import { escapesWrapper, unwrap, wrap } from './wrapper.ts';

/** Settings in Cursor's sandbox.json that leave a command no temp folder to write to. */
const NO_TEMP = /"disableTmpWrite"\s*:\s*true|"type"\s*:\s*"workspace_readonly"/;
const OWN_SHELL_HOOK = /hook\.js\\" cursor beforeShellExecution"/;

async function someFileMatches(pattern: RegExp, paths: readonly string[]): Promise<boolean> {
  return (await Promise.all(paths.map((path) => readText(path)))).some((text) => text && pattern.test(text));
}

/** The folder for the named pipe, unless the sandbox is known to refuse it. */
async function usableTemp({ env, workspaces }: HookContext): Promise<string | undefined> {
  const temp = resolve(env.TMPDIR || '/tmp');
  const folders = [PATHS.userFolder(env), ...workspaces.map((folder) => join(folder, '.cursor'))];
  const settings = folders.map((folder) => join(folder, 'sandbox.json'));
  const isWritable = attempt(() => accessSync(temp, constants.W_OK) ?? true);
  return isWritable && !(await someFileMatches(NO_TEMP, settings)) ? temp : undefined;
}

function hasOwnHooks({ env, workspaces }: HookContext): Promise<boolean> {
  const files = hookFilesOf(PATHS, env, workspaces);
  return someFileMatches(OWN_SHELL_HOOK, files);
}

/** The command without any wrappers, which an agent sees in rejections and logs and may copy. */
function withoutWrappers(text: string): string {
  const inner = unwrap(text) ?? unwrapPowerShell(text);
  return inner === undefined ? text : withoutWrappers(inner);
}

/** All that the filter needs of a command: its programs for the log, or the whole of one that prints a credential. */
function outlineOf(command: string): string {
  return credentialLayoutOf(command) ? command : (programsIn(command) ?? '').replaceAll(',', ';');
}

/** Tells the filter about a command, and returns the id under which it will look. */
async function noteFor(command: string, context: HookContext, hints: Hints = {}): Promise<string> {
  const { env, session, workspaces } = context;
  const id = `sluice-${randomBytes(8).toString('hex')}`;
  linkNode(env);
  const noted = await context.scrub(outlineOf(command));
  const sources = await Promise.all((hints.sources ?? []).map(context.scrub));
  leaveCommandNote(id, { host: 'cursor', command: noted, session, workspaces, ...hints, sources }, env);
  return id;
}

async function toWrapInPowerShell(typed: Command, command: string, context: HookContext): Promise<Command> {
  const bare = { ...typed, command, isPowerShell: true };
  const canWrap = isPowerShellFilterOn(await context.policy()) && canBeFiltered(command);
  if (!canWrap || (command === typed.command && !(await needsFilter(bare, context)))) return bare;
  const wrap = async (final: string): Promise<string> => wrapPowerShell(final, await noteFor(final, context));
  return { ...bare, masking: 'filtered', wrap };
}

/** For `preToolUse`: the command, to be wrapped so that its output passes through the filter. */
export async function toWrap(typed: Command, context: HookContext): Promise<Command | undefined> {
  // Cursor also runs the hooks for Claude Code, and those have no later event that would confirm a rewrite.
  if (context.entry === 'claude-code') return (await hasOwnHooks(context)) ? undefined : typed;
  const command = withoutWrappers(typed.command);
  if (isPowerShell(command, context.env)) return toWrapInPowerShell(typed, command, context);
  if (!isFilterOn(await context.policy())) return typed;
  if (escapesWrapper(command) || (command === typed.command && printsNothingNew(command))) return typed;

  const refusals = await sandboxRefusals(context);
  const temp = refusals.noPipes ? undefined : await usableTemp(context);
  return {
    ...typed,
    command,
    masking: 'filtered',
    takesHints: true,
    substitution: 'inline',
    refusal: refusals.noTap,
    async wrap(final, hints): Promise<string> {
      const id = await noteFor(final, context, hints);
      const cwd = absolute(typed.cwd ?? '.', context);
      return wrap(final, { id, temp, ...(await aftereffectsOf(final, { cwd, env: context.env })) });
    },
  };
}

/** For `beforeShellExecution`, which sees what will run. If the wrapper did not arrive, the output is predicted. */
export function confirmed(final: Command): Command {
  const inPowerShell = unwrapPowerShell(final.command);
  if (inPowerShell !== undefined) {
    const masking = canBeFiltered(inPowerShell) ? 'filtered' : 'never';
    return { ...final, command: inPowerShell, masking, isPowerShell: true };
  }
  const command = unwrap(final.command);
  return command === undefined ? final : { ...final, command, masking: 'filtered', takesHints: true };
}

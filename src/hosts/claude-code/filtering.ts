import type { Command, HookContext } from '../../agent/activity.ts';
import { shellWord } from '../../base/shell-words.ts';
import { linkNode } from '../../filter/origin.ts';
import { hasTap, isFilterOn, tapFile } from '../../filter/tap.ts';
import type { HostFilter, HostSetting } from '../host.ts';
import { recordOf } from '../payload.ts';

const VARIABLE = 'CLAUDE_CODE_SHELL_PREFIX';
const OUR_PREFIX = /\/sluice-shell$/;

/**
 * The setting that sends commands through the filter. Claude Code applies its rules and approvals before it adds the
 * prefix, so they are unchanged.
 */
export function prefixSettings(): HostSetting[] {
  const purpose = "sends commands' output through Sluice, so that it is masked even if a command fails";
  return hasTap()
    ? [{ path: ['env', VARIABLE], value: tapFile('sluice-shell'), purpose, filterValues: OUR_PREFIX }]
    : [];
}

/**
 * Marks a command as filtered if this session really has the prefix, which hooks can tell as they inherit the variable.
 */
export async function withPrefix(command: Command, context: HookContext): Promise<Command> {
  if (!OUR_PREFIX.test(context.env[VARIABLE] ?? '') || !isFilterOn(await context.policy())) return command;
  linkNode(context.env);
  return { ...command, masking: command.masking === 'never' ? 'filtered' : 'always' };
}

export const FILTER: HostFilter = {
  obstacle: `It does not replace a ${VARIABLE} of your own, so remove that first.`,
  event: 'PreToolUse',
  payload: (command, cwd): object => ({
    hook_event_name: 'PreToolUse',
    tool_name: 'Bash',
    tool_input: { command },
    cwd,
  }),
  commandLine(command, _, settings): string | undefined {
    const prefix = tapFile('sluice-shell');
    if (recordOf(settings.env)[VARIABLE] !== prefix) return undefined;
    return `${shellWord(prefix)} ${shellWord(`${command} && pwd -P >| /dev/null`)}`;
  },
};

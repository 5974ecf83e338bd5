import type { Activity } from '../../agent/activity.ts';
import { changesInPatch } from '../../agent/patch.ts';
import type { HookEvent, Host, Origin } from '../host.ts';
import { optionalText, recordOf, requiredField, requiredText } from '../payload.ts';
import {
  block,
  commandOutput,
  denyTool,
  group,
  maskedAsError,
  originOf,
  promptProbe,
  type ToolReader,
  toolActivity,
} from '../shared.ts';
import { instructions } from './instructions.ts';
import { PATHS } from './paths.ts';

const TOOLS: Readonly<Record<string, ToolReader>> = {
  async Bash(input, context) {
    const { toWrap } = await context.outsideBudget(() => import('./filtering.ts'));
    const [command, cwd] = [requiredText(input, 'command'), optionalText(input.workdir)];
    return toWrap({ kind: 'command', command, cwd, masking: 'once-it-ends', substitution: 'plain-words' }, context);
  },
  apply_patch: (input) => ({ kind: 'change', files: changesInPatch(requiredText(input, 'command')) }),
};

const EVENTS: Readonly<Record<string, HookEvent>> = {
  UserPromptSubmit: {
    activity: (payload, context): Activity[] => [
      { kind: 'prompt', text: requiredText(payload, 'prompt') },
      instructions(context),
      { kind: 'history' },
    ],
    deny: block,
    install: { failClosed: true },
  },
  PreToolUse: {
    activity: (payload, context): ReturnType<ToolReader> => toolActivity(payload, TOOLS, context),
    deny: denyTool,
    // Codex applies a rewrite only beside "allow". Its sandbox, rules and approvals still hold.
    rewrite: (command, _, { tool_input }): object => ({
      hookSpecificOutput: {
        hookEventName: 'PreToolUse',
        permissionDecision: 'allow',
        updatedInput: { ...recordOf(tool_input), command },
      },
    }),
    install: { failClosed: true },
  },
  PostToolUse: {
    activity: (payload): Activity[] => [
      { kind: 'result', output: requiredField(payload, 'tool_response') },
      ...(payload.tool_name === 'Bash' ? [commandOutput(payload.tool_response)] : []),
    ],
    deny: block,
    rewrite: (output): object => block(maskedAsError(output)),
    install: { failClosed: true },
  },
};

/** The switch in config.toml: on a line of its own, as a dotted key or in an inline table. */
const HOOKS_OFF = /^(?:[^#\n]*[\t .,{])?["']?(?:codex_)?hooks["']?[\t ]*=[\t ]*false/m;

export const codex: Host = {
  ...PATHS,
  name: 'codex',
  title: 'Codex',
  events: EVENTS,
  sent: (payload): boolean => 'turn_id' in payload,
  origin: (payload): Origin => originOf(payload, undefined),

  switchedOff: (_, text): boolean => HOOKS_OFF.test(text),
  entry: (command, { matcher, failClosed }): object => group(command, matcher, failClosed && { onFailure: 'block' }),
  afterInstall: 'One step is left: open Codex, run /hooks and trust them. Until then Codex skips them without a word.',
  filter: {
    setUp: async (hookFile, wanted): Promise<string[]> => (await import('./rules.ts')).setRules(hookFile, wanted),
    event: 'PreToolUse',
    payload: (command, cwd): object => ({
      hook_event_name: 'PreToolUse',
      turn_id: 'probe',
      tool_name: 'Bash',
      tool_input: { command },
      cwd,
    }),
    commandLine: (_, { hookSpecificOutput }): string | undefined =>
      optionalText(recordOf(recordOf(hookSpecificOutput).updatedInput).command),
  },
  probe: promptProbe('UserPromptSubmit', { turn_id: 'probe' }),
};

import { dirname, relative } from 'node:path';
import type { Activity, Exposure, HookContext } from '../../agent/activity.ts';
import type { HookEvent, Host, HostSetting, Origin } from '../host.ts';
import { listOf, optionalText, type Payload, recordOf, requiredField } from '../payload.ts';
import { block, commandOutput, denyTool, group, originOf, promptProbe, toolActivity } from '../shared.ts';
import { FILTER, prefixSettings } from './filtering.ts';
import { nestedMemory } from './memory.ts';
import { MOD } from './mod-files.ts';
import { PATHS, SYSTEM_FOLDER, userFolder } from './paths.ts';
import { history, prompt } from './prompt.ts';
import { expansions } from './skills.ts';
import { TOOLS, updatedInput } from './tools.ts';
import { withheld } from './withheld.ts';

function promptEvent(hookEventName: string, fields: object): HookEvent {
  return {
    activity: prompt,
    deny: (reason): object => ({ decision: 'block', reason, hookSpecificOutput: { hookEventName, ...fields } }),
  };
}

/** The activities of a tool call. Some tools also make Claude Code load files by itself. */
async function toolCall(payload: Payload, context: HookContext): Promise<Activity[]> {
  const { tool_name: tool } = payload;
  const input = recordOf(payload.tool_input);
  const [file, skill] = [optionalText(input.file_path), optionalText(input.skill)];
  const loads = await context.outsideBudget(async () => {
    if (tool === 'Skill' && skill) return expansions(skill, optionalText(input.args) ?? '', context);
    return tool === 'Read' && file ? nestedMemory(file, context) : [];
  });
  return [loads, (await toolActivity(payload, TOOLS, context)) ?? []].flat();
}

/**
 * The activity for a failed tool's output. A subagent's history ends with it, so the user's next prompt does not send
 * that.
 */
function failure(output: unknown, halts: 'now' | 'later', payload: Payload): Exposure {
  return { kind: 'exposure', output, label: "in a failed tool's output", halts, staysInChat: !payload.agent_id };
}

/** In other modes, such as `bypassPermissions`, a hook's question may be approved with nobody asked. */
function asksUser({ permission_mode }: Payload): boolean {
  return ['default', 'acceptEdits', 'plan'].includes(String(permission_mode));
}

const EVENTS: Readonly<Record<string, HookEvent>> = {
  UserPromptSubmit: {
    ...promptEvent('UserPromptSubmit', { suppressOriginalPrompt: true }),
    install: { failClosed: true },
  },
  UserPromptExpansion: promptEvent('UserPromptExpansion', {}),
  PreToolUse: {
    activity: toolCall,
    deny: denyTool,
    asking: (payload): 'possible' | undefined => (asksUser(payload) ? 'possible' : undefined),
    ask: (permissionDecisionReason, { hookSpecificOutput }): object => ({
      hookSpecificOutput: {
        ...recordOf(hookSpecificOutput),
        hookEventName: 'PreToolUse',
        permissionDecision: 'ask',
        permissionDecisionReason,
      },
    }),
    // With a decision of "allow" beside it, the user would not be asked.
    rewrite: (value, note, { tool_input }): object => ({
      hookSpecificOutput: {
        hookEventName: 'PreToolUse',
        updatedInput: updatedInput(value, recordOf(tool_input)),
        additionalContext: note,
      },
    }),
    install: { failClosed: true },
  },
  PostToolUse: {
    activity: (payload): Activity => ({
      kind: 'result',
      output: requiredField(payload, 'tool_response'),
      path: payload.tool_name === 'Read' ? optionalText(recordOf(payload.tool_input).file_path) : undefined,
    }),
    deny: withheld,
    asking: (payload): 'done' | undefined => (asksUser(payload) ? 'done' : undefined),
    rewrite: (updatedToolOutput, additionalContext): object => ({
      hookSpecificOutput: { hookEventName: 'PostToolUse', updatedToolOutput, additionalContext },
    }),
    install: { failClosed: true },
  },
  // A failure's output cannot be rewritten, but the event after it can end the turn before the model is sent it.
  PostToolUseFailure: {
    activity: (payload): Activity => failure(requiredField(payload, 'error'), 'later', payload),
    install: {},
  },
  PostToolBatch: {
    // In case no note could be left, this looks at the results again. It is not told which calls failed, but an error
    // is always plain text. Reads are left out, as policy may allow a finding by its file's path.
    activity(payload): Activity[] {
      const calls = listOf(requiredField(payload, 'tool_calls')).map(recordOf);
      const output = calls.flatMap(({ tool_name, tool_response }) => {
        const text = optionalText(tool_response) ?? [];
        // A command that succeeded has been checked, and may have used up an exception that was granted once.
        const isChecked = tool_name === 'Bash' && !String(text).startsWith('Exit code');
        return tool_name === 'Read' || isChecked ? [] : text;
      });
      const printed = calls.flatMap((call) => (call.tool_name === 'Bash' ? commandOutput(call.tool_response) : []));
      const earlierCalls = calls.flatMap(({ tool_use_id }) => optionalText(tool_use_id) ?? []);
      return [{ ...failure(output, 'now', payload), earlierCalls }, ...printed];
    },
    deny: block,
    install: {},
  },
  PreCompact: { activity: history, deny: block, install: {}, isAddition: true },
  // The other end of this event is mod.ts.
  Attachment: {
    activity: (payload): Activity => ({ kind: 'result', output: requiredField(payload, 'text'), origin: 'attachment' }),
    deny: (text): object => ({ text }),
    rewrite: (text, note): object => ({ text: `${text}\n\n${note}` }),
  },
};

const NO_ATTACHMENTS: HostSetting = {
  path: ['env', 'CLAUDE_CODE_DISABLE_ATTACHMENTS'],
  value: '1',
  purpose:
    "stops Claude Code from quoting files that change on disk, unless Sluice's mod is running to mask them. Where " +
    'mods are not allowed, it also stops @files, nested CLAUDE.md files, the list of skills and the instructions of ' +
    'plan mode. Set it to "0" to keep those there too',
};

export const claudeCode: Host = {
  ...PATHS,
  name: 'claude-code',
  title: 'Claude Code',
  events: EVENTS,
  sent: (payload): boolean => 'prompt_id' in payload && !('turn_id' in payload),
  origin: (payload, env): Origin => originOf(payload, env.CLAUDE_PROJECT_DIR ?? optionalText(payload.project)),

  toJson: (text): string => text.replace(/^\uFEFF/, ''),
  switchedOff: ({ disableAllHooks, allowManagedHooksOnly }): boolean =>
    Boolean(disableAllHooks || allowManagedHooksOnly),
  entry(command, { matcher, failClosed }, [program = '', ...args]): object {
    const fields = failClosed && { onFailure: 'block' };
    // On Windows a command line may go to Git Bash or to PowerShell. With `args` it goes to no shell at all.
    return process.platform === 'win32'
      ? group(program, matcher, { args, ...fields })
      : group(command, matcher, fields);
  },
  settings(env, hookFile): HostSetting[] {
    // Claude Code ignores the switch for attachments in a project's file.
    const inProject =
      hookFile && ![SYSTEM_FOLDER, userFolder(env)].some((folder) => relative(folder, dirname(hookFile)) === '');
    return [...(inProject ? [] : [NO_ATTACHMENTS]), ...prefixSettings()];
  },
  addOn: MOD,
  filter: FILTER,
  afterInstall: 'Restart Claude Code.',
  probe: promptProbe('UserPromptSubmit'),
};

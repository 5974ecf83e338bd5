import type { Activity } from '../../agent/activity.ts';
import { changesInPatch } from '../../agent/patch.ts';
import type { Activities, HookEvent, HostProtocol, Origin } from '../host.ts';
import { listOf, optionalText, type Payload, recordOf, requiredField, requiredText } from '../payload.ts';
import { block, denyTool, originOf, type ToolReader, toolActivity } from '../shared.ts';
import { instructions } from './instructions.ts';

// VS Code runs Copilot CLI's and Claude Code's hook files, with tools and replies of its own. It documents no way to
// replace a result, so what a tool would show is predicted.

function edits(inputs: readonly Payload[]): Activity {
  const files = inputs.map((input) => ({
    path: requiredText(input, 'filePath'),
    edits: [{ before: optionalText(input.oldString) ?? '', after: requiredText(input, 'newString') }],
  }));
  return { kind: 'change', files };
}

const TOOLS: Readonly<Record<string, ToolReader>> = {
  run_in_terminal: (input) => ({ kind: 'command', command: requiredText(input, 'command'), masking: 'never' }),
  read_file: (input) => ({ kind: 'read', path: requiredText(input, 'filePath') }),
  grep_search: (input) => ({
    kind: 'search',
    path: '.',
    glob: optionalText(input.includePattern),
    lines: { pattern: requiredText(input, 'query'), context: 0 },
    masking: 'never',
  }),
  create_file: (input) => ({
    kind: 'change',
    files: [{ path: requiredText(input, 'filePath'), content: requiredText(input, 'content') }],
  }),
  replace_string_in_file: (input) => edits([input]),
  multi_replace_string_in_file: (input) => edits(listOf(input.replacements).map(recordOf)),
  apply_patch: (input) => ({ kind: 'change', files: changesInPatch(requiredText(input, 'input')) }),
};

const EVENTS: Readonly<Record<string, HookEvent>> = {
  UserPromptSubmit: {
    activity: async (payload, context): Promise<Activity[]> => [
      { kind: 'prompt', text: requiredText(payload, 'prompt') },
      await context.outsideBudget(() => instructions('VS Code', context)),
    ],
    deny: (stopReason): object => ({ continue: false, stopReason }),
  },
  PreToolUse: {
    activity: async (payload, context): Promise<Activities> => toolActivity(payload, TOOLS, context),
    deny: denyTool,
  },
  PostToolUse: {
    activity: (payload): Activity => ({
      kind: 'exposure',
      output: requiredField(payload, 'tool_response'),
      label: "in a tool's output",
      repliesInChat: true,
    }),
    deny: block,
  },
};

export const vscode: HostProtocol = {
  name: 'vscode',
  events: EVENTS,
  aliases: new Map([['userPromptSubmitted', 'UserPromptSubmit']]),
  sent(payload, installedEvent): boolean {
    if (!('timestamp' in payload)) return false;
    // Copilot CLI sends none of these with a prompt or a tool, and names no event that is spelled in camelCase.
    const namesCamelCaseEvent = 'hook_event_name' in payload && /^[a-z]/.test(installedEvent ?? '');
    return namesCamelCaseEvent || ['hookEventName', 'tool_use_id', 'transcript_path'].some((field) => field in payload);
  },
  origin: (payload): Origin => originOf({ session_id: payload.sessionId, ...payload }, undefined),
};

import type { Command, HookContext } from '../../agent/activity.ts';
import { changesInPatch } from '../../agent/patch.ts';
import { linkNode } from '../../filter/origin.ts';
import { isRecord, listOf, optionalText, type Payload, requiredText, unwrapped } from '../payload.ts';
import { contextLinesOf, maskedRead, type ToolReader } from '../shared.ts';

/** A shell command. No hook sees what it prints in the background, where Copilot also moves one that runs for long. */
function shell(input: Payload, { env }: HookContext): Command {
  // Hooks cannot tell whether the extension has loaded, so they ready the filter and still predict.
  linkNode(env);
  const masking = input.mode === 'async' || input.detach === true ? 'never' : 'once-it-ends';
  return { kind: 'command', command: requiredText(input, 'command'), masking };
}

const view: ToolReader = (input) => {
  const [from = 1, to = -1] = listOf(input.view_range).map(Number);
  return maskedRead(requiredText(input, 'path'), from, to < 0 ? Infinity : to - from + 1);
};

const grep: ToolReader = (input) => {
  if (input.output_mode !== 'content') return undefined;
  const lines = { pattern: requiredText(input, 'pattern'), context: contextLinesOf(input) };
  // Several paths are taken as a search of the whole project.
  const [only, ...others] = [input.paths ?? input.path].flat();
  const path = (others.length === 0 && optionalText(only)) || '.';
  return { kind: 'search', path, glob: optionalText(input.glob), lines, masking: 'always' };
};

/** `create`, `edit` and `apply_patch` are told apart by their arguments, as two of them can arrive as `Edit`. */
const change: ToolReader = (input) => {
  if (!('path' in input))
    return { kind: 'change', files: changesInPatch(requiredText(input, 'patch' in input ? 'patch' : 'input')) };
  const how =
    'file_text' in input
      ? { content: requiredText(input, 'file_text') }
      : { edits: [{ before: optionalText(input.old_str) ?? '', after: optionalText(input.new_str) ?? '' }] };
  return { kind: 'change', files: [{ path: requiredText(input, 'path'), ...how }] };
};

/** Hooks from `.claude/settings.json` get Claude Code's names for the tools, with Copilot's arguments. */
export const TOOLS: Readonly<Record<string, ToolReader>> = {
  bash: shell,
  powershell: (input, context) => ({ ...shell(input, context), isPowerShell: true }),
  Bash: shell,
  view,
  Read: view,
  grep,
  rg: grep,
  Grep: grep,
  create: change,
  edit: change,
  apply_patch: change,
  Write: change,
  Edit: change,
  str_replace_editor: (input, context) => (input.command === 'view' ? view : change)(input, context),
};

/** A tool call in either spelling. Its arguments may be JSON text, or for a patch, the patch itself. */
export function toolCall(payload: Payload): { tool_name: unknown; tool_input: Payload } {
  const input = unwrapped(payload.toolArgs ?? payload.tool_input);
  return { tool_name: payload.toolName ?? payload.tool_name, tool_input: isRecord(input) ? input : { input } };
}

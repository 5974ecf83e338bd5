import type { Activity, FileChange } from '../../agent/activity.ts';
import { listOf, optionalText, type Payload, recordOf, requiredText } from '../payload.ts';
import { contextLinesOf, editOf, maskedRead, type ToolReader } from '../shared.ts';
import { withPrefix } from './filtering.ts';

function change(input: Payload, how: Omit<FileChange, 'path'>): Activity {
  return { kind: 'change', files: [{ path: requiredText(input, 'file_path'), ...how }], restores: true };
}

export const TOOLS: Readonly<Record<string, ToolReader>> = {
  Bash: (input, context) =>
    withPrefix(
      {
        kind: 'command',
        command: requiredText(input, 'command'),
        masking: 'if-it-succeeds',
        substitution: 'inline',
        isPowerShell: false,
      },
      context,
    ),
  // The rewrite that makes a command succeed is for POSIX shells, so here what would print a finding is refused.
  PowerShell: (input) => ({
    kind: 'command',
    command: requiredText(input, 'command'),
    masking: 'never',
    isPowerShell: true,
  }),
  // This tool's lines reach the model as notifications, which no hook sees.
  Monitor: (input, context) =>
    withPrefix({ kind: 'command', command: optionalText(input.command) ?? '', masking: 'never' }, context),
  Read: (input) =>
    maskedRead(requiredText(input, 'file_path'), Number(input.offset) || 1, Number(input.limit) || Infinity),
  Grep(input) {
    if (input.output_mode !== 'content') return undefined;
    const lines = { pattern: requiredText(input, 'pattern'), context: contextLinesOf(input) };
    return {
      kind: 'search',
      path: optionalText(input.path) ?? '.',
      glob: optionalText(input.glob),
      lines,
      masking: 'always',
    };
  },
  Write: (input) => change(input, { content: requiredText(input, 'content') }),
  Edit: (input) => change(input, { edits: [editOf(input)] }),
  MultiEdit: (input) => change(input, { edits: listOf(input.edits).map(recordOf).map(editOf) }),
};

/** The tool's whole input, with a rewritten command or with real values put back. */
export function updatedInput(value: unknown, input: Payload): object {
  if (typeof value === 'string') return { ...input, command: value };
  const [{ content, edits = [] }] = value as [FileChange];
  if (content !== undefined) return { ...input, content };
  const fields = edits.map(({ before, after }) => ({ old_string: before, new_string: after }));
  if (!Array.isArray(input.edits)) return { ...input, ...fields[0] };
  return { ...input, edits: input.edits.map((edit, index) => ({ ...edit, ...fields[index] })) };
}

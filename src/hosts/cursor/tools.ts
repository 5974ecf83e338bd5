import type { Command, HookContext } from '../../agent/activity.ts';
import { optionalText, type Payload, requiredText } from '../payload.ts';
import { contextLinesOf, editOf, type ToolReader } from '../shared.ts';
import { nativePath } from './paths.ts';

function pathOf(input: Payload): string {
  return nativePath(input.file_path ?? input.path) ?? requiredText(input, 'file_path');
}

function shellCommand(input: Payload): Command {
  const cwd = nativePath(input.cwd) ?? nativePath(input.working_directory);
  return { kind: 'command', command: requiredText(input, 'command'), cwd, masking: 'never' };
}

const filtering = (context: HookContext): Promise<typeof import('./filtering.ts')> =>
  context.outsideBudget(() => import('./filtering.ts'));

/** The command that is about to run, as `preToolUse` hooks have left it. */
export async function finalCommand(payload: Payload, context: HookContext): Promise<Command> {
  return (await filtering(context)).confirmed(shellCommand(payload));
}

export const TOOLS: Readonly<Record<string, ToolReader>> = {
  Shell: async (input, context) => (await filtering(context)).toWrap(shellCommand(input), context),
  Read: (input) => ({ kind: 'read', path: pathOf(input) }),
  Grep(input) {
    const pattern = optionalText(input.pattern);
    // A search with no pattern only lists files.
    if (!pattern || (input.output_mode || 'content') !== 'content') return undefined;
    const path = nativePath(input.file_path ?? input.path) ?? '.';
    return {
      kind: 'search',
      path,
      glob: optionalText(input.glob),
      lines: { pattern, context: contextLinesOf(input) },
      masking: 'never',
    };
  },
  Write(input) {
    const change = 'new_string' in input ? { edits: [editOf(input)] } : { content: requiredText(input, 'content') };
    return { kind: 'change', files: [{ path: pathOf(input), ...change }] };
  },
  Delete: (input) => ({ kind: 'change', files: [{ path: pathOf(input) }] }),
};

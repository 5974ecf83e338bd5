import type { Activity, Result } from '../../agent/activity.ts';
import { changesInPatch } from '../../agent/patch.ts';
import type { Activities, HookEvent, Host, Origin } from '../host.ts';
import { optionalText, recordOf, requiredField, requiredText } from '../payload.ts';
import { maskedRead, originOf, type ToolReader, toolActivity } from '../shared.ts';
import { PATHS } from './paths.ts';

// The other end of this protocol is plugin.ts.

const TOOLS: Readonly<Record<string, ToolReader>> = {
  bash: (input) => ({
    kind: 'command',
    command: requiredText(input, 'command'),
    cwd: optionalText(input.workdir),
    masking: 'always',
  }),
  read: (input) =>
    maskedRead(requiredText(input, 'filePath'), Number(input.offset) || 1, Number(input.limit) || Infinity),
  grep: (input) => ({
    kind: 'search',
    path: optionalText(input.path) ?? '.',
    glob: optionalText(input.include),
    lines: { pattern: requiredText(input, 'pattern'), context: 0 },
    masking: 'always',
  }),
  // Real values are not put back, as OpenCode keeps a tool's arguments in the history that it sends.
  write: (input) => ({
    kind: 'change',
    files: [{ path: requiredText(input, 'filePath'), content: requiredText(input, 'content') }],
  }),
  edit(input) {
    const [before, after] = [optionalText(input.oldString) ?? '', requiredText(input, 'newString')];
    // With no text to match, it replaces the whole file.
    const how = before ? { edits: [{ before, after, everywhere: input.replaceAll === true }] } : { content: after };
    return { kind: 'change', files: [{ path: requiredText(input, 'filePath'), ...how }] };
  },
  apply_patch: (input) => ({ kind: 'change', files: changesInPatch(requiredText(input, 'patchText')) }),
};

const deny = (message: string): object => ({ denial: message });

function masking(origin?: Result['origin']): HookEvent {
  return {
    activity(payload): Activity {
      const path = payload.tool_name === 'read' ? optionalText(recordOf(payload.tool_input).filePath) : undefined;
      return { kind: 'result', output: requiredField(payload, 'content'), path, origin };
    },
    deny,
    rewrite: (content, note): object => ({ content, note }),
    install: {},
  };
}

export const opencode: Host = {
  ...PATHS,
  name: 'opencode',
  title: 'OpenCode',
  events: {
    prompt: masking('prompt'),
    instructions: masking('instructions'),
    toolCall: {
      activity: async (payload, context): Promise<Activities> => toolActivity(payload, TOOLS, context),
      deny,
      install: {},
    },
    toolResult: masking(),
  },
  // Only the plugin sends these events, and its arguments name the host.
  sent: (): boolean => false,
  origin: (payload): Origin => originOf(payload, undefined),

  plugin: 'opencode-plugin.mjs',
  afterInstall: 'Restart OpenCode.',
  probe: {
    event: 'prompt',
    payload: (text, cwd): object => ({ cwd, content: [text] }),
    stopped: (reply): boolean => 'content' in reply || 'denial' in reply,
  },
};

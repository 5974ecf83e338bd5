import type { Activity } from '../../agent/activity.ts';
import { type Activities, type HookEvent, type Host, type Origin, TIMEOUT_SECONDS } from '../host.ts';
import { stringifyJson, withoutComments } from '../json.ts';
import { listOf, optionalText, recordOf, requiredField, requiredText } from '../payload.ts';
import {
  contextLinesOf,
  editOf,
  group,
  maskedAsError,
  maskedRead,
  originOf,
  promptProbe,
  type ToolReader,
  toolActivity,
} from '../shared.ts';
import { instructions } from './instructions.ts';
import { PATHS } from './paths.ts';
import { sideRequestWarnings, withSideRequests } from './side-requests.ts';

const TOOLS: Readonly<Record<string, ToolReader>> = {
  run_shell_command: (input) => ({
    kind: 'command',
    command: requiredText(input, 'command'),
    cwd: optionalText(input.dir_path),
    masking: 'always',
    substitution: 'plain-words',
  }),
  read_file(input) {
    const from = Number(input.start_line) || 1;
    return maskedRead(requiredText(input, 'file_path'), from, (Number(input.end_line) || Infinity) - from + 1);
  },
  grep_search: (input) => ({
    kind: 'search',
    path: optionalText(input.dir_path) ?? '.',
    glob: optionalText(input.include_pattern),
    lines: { pattern: requiredText(input, 'pattern'), context: contextLinesOf(input) },
    masking: 'always',
  }),
  // Real values are not put back here, as a resumed session replays rewritten arguments to the model.
  write_file: (input) => ({
    kind: 'change',
    files: [{ path: requiredText(input, 'file_path'), content: requiredText(input, 'content') }],
  }),
  replace: (input) => ({ kind: 'change', files: [{ path: requiredText(input, 'file_path'), edits: [editOf(input)] }] }),
};

/** `continue: false` would stop the turn too, but keep the prompt in the history. */
const deny = (reason: string): object => ({ decision: 'deny', reason });

/** What the model would be sent: text, or a list of parts of which some are images. */
function textOf(content: unknown): unknown {
  if (!Array.isArray(content)) return optionalText(recordOf(content).text) ?? content;
  const texts = content.map((part) => (recordOf(part).inlineData ? '[An image was left out.]' : textOf(part)));
  return texts.map((text) => (typeof text === 'string' ? text : stringifyJson(text))).join('\n');
}

const EVENTS: Readonly<Record<string, HookEvent>> = {
  // The files that a prompt mentions are already part of its text.
  BeforeAgent: {
    activity: async (payload, context): Promise<Activity[]> => [
      { kind: 'prompt', text: requiredText(payload, 'prompt') },
      await context.outsideBudget(() => instructions(context)),
      { kind: 'history' },
    ],
    deny,
    install: {},
  },
  BeforeTool: {
    activity: async (payload, context): Promise<Activities> =>
      withSideRequests(await toolActivity(payload, TOOLS, context), context),
    deny,
    rewrite: (command, _, { tool_input }): object => ({
      hookSpecificOutput: { hookEventName: 'BeforeTool', tool_input: { ...recordOf(tool_input), command } },
    }),
    install: {},
  },
  AfterTool: {
    activity({ tool_name, tool_input, tool_response }): Activity {
      const response = recordOf(tool_response);
      const message = optionalText(recordOf(response.error).message);
      const llmContent = message ? response.llmContent : requiredField(response, 'llmContent');
      const output = message && message !== llmContent ? [llmContent ?? [], message].flat() : llmContent;
      const path = tool_name === 'read_file' ? optionalText(recordOf(tool_input).file_path) : undefined;
      return { kind: 'result', output, path };
    },
    deny,
    rewrite: (output): object => deny(maskedAsError(textOf(output))),
    install: {},
  },
};

export const gemini: Host = {
  ...PATHS,
  name: 'gemini',
  title: 'Gemini CLI',
  events: EVENTS,
  sent: (payload): boolean => /^(?:Before|After)[A-Z]/.test(optionalText(payload.hook_event_name) ?? ''),
  origin: (payload, env): Origin => originOf(payload, env.GEMINI_PROJECT_DIR),

  toJson: withoutComments,
  switchedOff({ hooksConfig }): boolean {
    const { enabled, disabled } = recordOf(hooksConfig);
    return enabled === false || listOf(disabled).includes('sluice');
  },
  entry: (command, { matcher }): object => group(command, matcher, { name: 'sluice', timeout: TIMEOUT_SECONDS * 1000 }),
  warnings: sideRequestWarnings,
  afterInstall: 'Restart Gemini CLI.',
  probe: promptProbe('BeforeAgent'),
};

import { shellWord } from '../../base/shell-words.ts';
import { tapFile } from '../../filter/tap.ts';
import { type Host, type Origin, TIMEOUT_SECONDS } from '../host.ts';
import { blanked } from '../json.ts';
import { listOf, optionalText, type Payload, recordOf } from '../payload.ts';
import { EVENTS } from './events.ts';
import { nativePath, PATHS } from './paths.ts';

/** `install` does not write the allowlist, because a permissions.json would replace the one in Cursor's settings. */
const ALLOWLIST_ADVICE =
  "Commands' output now passes through a program that only masks it. So that your allowlisted commands still run " +
  "without asking, add that program to Cursor's command allowlist:";

/** The id that an action's events share. Those for reads and MCP calls have none in common, so one is made for them. */
function callIdOf(payload: Payload): string | undefined {
  const [turn, tool = ''] = [optionalText(payload.generation_id), optionalText(payload.tool_name)];
  if ('prompt' in payload) return turn;
  const path = optionalText(tool === 'Read' ? recordOf(payload.tool_input).file_path : payload.file_path);
  const isMcpCall =
    payload.hook_event_name === 'beforeMCPExecution' || (tool.startsWith('MCP:') && !('tool_output' in payload));
  const subject = isMcpCall ? tool.replace(/^MCP:/, '') : path;
  return turn && subject ? `${turn}:${subject}` : optionalText(payload.tool_use_id ?? payload.tool_call_id);
}

export const cursor: Host = {
  ...PATHS,
  name: 'cursor',
  title: 'Cursor',
  events: EVENTS,
  // Event names of the hooks that Cursor imports from Claude Code's settings.
  aliases: new Map([
    ['UserPromptSubmit', 'beforeSubmitPrompt'],
    ['PreToolUse', 'preToolUse'],
    ['PostToolUse', 'postToolUse'],
    ['Stop', 'stop'],
  ]),
  sent: (payload): boolean => 'cursor_version' in payload || 'workspace_roots' in payload,

  origin(payload, env): Origin {
    // A user's hooks run in ~/.cursor, and `cwd` is usually blank.
    const roots = [...listOf(payload.workspace_roots), env.CURSOR_PROJECT_DIR].flatMap(
      (root) => nativePath(root) ?? [],
    );
    return {
      cwd: nativePath(payload.cwd) ?? roots[0],
      workspaces: [...new Set(roots)],
      session: optionalText(payload.conversation_id) ?? optionalText(payload.session_id),
      user: optionalText(payload.user_email) ?? optionalText(env.CURSOR_USER_EMAIL),
      callId: callIdOf(payload),
    };
  },

  // Cursor takes `//` for the start of a comment even inside a string.
  toJson: (text): string => text.replace(/\/\/.*/g, '').replace(/\/\*[\s\S]*?\*\//g, blanked),
  preamble: { version: 1 },
  entry: (command, install): object => ({ command, timeout: TIMEOUT_SECONDS, ...install }),

  filter: {
    setUp: async (_, wanted): Promise<string[]> => (wanted ? [`${ALLOWLIST_ADVICE} ${shellWord(tapFile())}`] : []),
    event: 'preToolUse',
    payload: (command, cwd): object => ({
      hook_event_name: 'preToolUse',
      tool_name: 'Shell',
      tool_input: { command },
      workspace_roots: [cwd],
    }),
    commandLine: (_, reply, { hooks }): string | undefined => {
      const matchers = listOf(recordOf(hooks).preToolUse).map((entry) => recordOf(entry).matcher);
      const seesCommands = matchers.includes(EVENTS.preToolUse?.install?.matcher);
      return seesCommands ? optionalText(recordOf(reply.updated_input).command) : undefined;
    },
  },

  probe: {
    event: 'beforeSubmitPrompt',
    payload: (prompt, cwd): object => ({ hook_event_name: 'beforeSubmitPrompt', prompt, workspace_roots: [cwd] }),
    stopped: (reply): boolean => reply.continue === false,
  },
};

import type { Activity } from '../../agent/activity.ts';
import { type Activities, type HookEvent, type Host, type Origin, TIMEOUT_SECONDS } from '../host.ts';
import { optionalText, recordOf, requiredField, requiredText } from '../payload.ts';
import { block, originOf, toolActivity } from '../shared.ts';
import { backgroundOutput } from './background.ts';
import { instructions, skill } from './instructions.ts';
import { EXTENSION, PATHS } from './paths.ts';
import { TOOLS, toolCall } from './tools.ts';

const TITLE = 'GitHub Copilot CLI';

/** Copilot ignores a replacement that is not marked as a success. */
const result = (textResultForLlm: unknown): object => ({ modifiedResult: { resultType: 'success', textResultForLlm } });

const EVENTS: Readonly<Record<string, HookEvent>> = {
  userPromptSubmitted: {
    // The prompt comes last, since a rewrite ends the list.
    activity: async (payload, context): Promise<Activity[]> => [
      await context.outsideBudget(() => instructions(TITLE, context)),
      { kind: 'history' },
      { kind: 'result', output: requiredText(payload, 'prompt'), origin: 'prompt' },
    ],
    deny: block,
    rewrite: (modifiedPrompt): object => ({ modifiedPrompt }),
    install: {},
  },
  // This event also sees what Copilot adds to a prompt. It cannot block, so a denial takes the prompt's place.
  userPromptTransformed: {
    activity: (payload): Activity => ({
      kind: 'result',
      output: requiredText(payload, 'transformedPrompt'),
      origin: 'prompt',
    }),
    deny: (message): object => ({ modifiedTransformedPrompt: `Tell the user this, and do nothing else: ${message}` }),
    rewrite: (modifiedTransformedPrompt): object => ({ modifiedTransformedPrompt }),
    install: {},
  },
  preToolUse: {
    async activity(payload, context): Promise<Activities> {
      const call = toolCall(payload);
      const name = /^skill$/i.test(String(call.tool_name)) && optionalText(call.tool_input.skill);
      return name ? skill(name, context) : toolActivity(call, TOOLS, context);
    },
    deny: (permissionDecisionReason): object => ({ permissionDecision: 'deny', permissionDecisionReason }),
    install: {},
  },
  postToolUse: {
    activity(payload): Activity {
      const { tool_name, tool_input } = toolCall(payload);
      const output = payload.tool_result
        ? requiredField(recordOf(payload.tool_result), 'text_result_for_llm')
        : requiredField(recordOf(payload.toolResult), 'textResultForLlm');
      const isRead = tool_name === 'view' || tool_name === 'Read';
      return { kind: 'result', output, path: isRead ? optionalText(tool_input.path) : undefined };
    },
    deny: result,
    rewrite: (output, additionalContext): object => ({ ...result(output), additionalContext }),
    install: {},
  },
  // An error can be neither replaced nor held back. All that is left is to have the agent tell the user.
  postToolUseFailure: {
    activity: (payload): Activity => ({
      kind: 'exposure',
      output: requiredField(payload, 'error'),
      label: "in a failed tool's output",
      repliesInChat: true,
    }),
    deny: (additionalContext): object => ({ additionalContext }),
    install: {},
  },
  agentStop: {
    activity: async (payload): Promise<Activity> => ({
      kind: 'exposure',
      output: await backgroundOutput(payload),
      label: "in a background command's output",
      repliesInChat: true,
    }),
    // Blocking the stop gives the agent one more turn, with the reason as its prompt.
    deny: (reason, { stop_hook_active, transcriptPath }): object =>
      transcriptPath && !stop_hook_active ? block(reason) : {},
    install: {},
  },
};

export const copilot: Host = {
  ...PATHS,
  name: 'copilot',
  title: TITLE,
  events: EVENTS,
  // Event names of the hooks that Copilot runs from a repository's .claude/settings.json. The others differ only in
  // letter case.
  aliases: new Map([['UserPromptSubmit', 'userPromptSubmitted']]),
  sent: (payload): boolean => 'timestamp' in payload,
  origin: (payload, env): Origin => ({
    ...originOf({ session_id: payload.sessionId, ...payload }, env.COPILOT_PROJECT_DIR),
    // Copilot gives calls no id, but the hooks that fire for one event get the same time.
    callId: String(new Date(payload.timestamp as string | number).getTime() || '') || undefined,
  }),

  switchedOff: ({ disableAllHooks }): boolean => disableAllHooks === true,
  preamble: { version: 1 },
  entry: (command): object => ({ type: 'command', command, timeoutSec: TIMEOUT_SECONDS }),
  addOn: EXTENSION,
  afterInstall: 'Restart Copilot CLI.',
  probe: {
    event: 'userPromptSubmitted',
    payload: (prompt, cwd): object => ({ timestamp: Date.now(), cwd, prompt }),
    stopped: (reply): boolean => 'modifiedPrompt' in reply || reply.decision === 'block',
  },
};

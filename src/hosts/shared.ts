import type { Activity, Edit, HookContext } from '../agent/activity.ts';
import { MASKED_NOTE } from '../agent/wording.ts';
import { attempt } from '../base/attempt.ts';
import { type Host, type Origin, TIMEOUT_SECONDS } from './host.ts';
import { stringifyJson } from './json.ts';
import { optionalText, type Payload, recordOf, requiredText } from './payload.ts';

// Wire formats that several hosts have in common, most of them modelled on Claude Code's.

export function originOf(payload: Payload, project: string | undefined): Origin {
  const cwd = optionalText(payload.cwd);
  return {
    cwd,
    workspaces: [...new Set([project, cwd])].flatMap((folder) => folder || []),
    session: optionalText(payload.session_id),
    callId: optionalText(payload.tool_use_id),
  };
}

export function group(command: string, matcher: string | undefined, fields: object = {}): object {
  return { ...(matcher && { matcher }), hooks: [{ type: 'command', command, timeout: TIMEOUT_SECONDS, ...fields }] };
}

export function promptProbe(event: string, fields: object = {}): Host['probe'] {
  return {
    event,
    payload: (prompt, cwd): object => ({ hook_event_name: event, prompt, cwd, ...fields }),
    stopped: ({ decision }): boolean => decision === 'block' || decision === 'deny',
  };
}

/** The reply that blocks. It has no more fields, as Codex lets a call through if it meets one that it does not know. */
export function block(reason: string): object {
  return { decision: 'block', reason };
}

export function denyTool(message: string): object {
  const decision = { permissionDecision: 'deny', permissionDecisionReason: message };
  return { hookSpecificOutput: { hookEventName: 'PreToolUse', ...decision } };
}

/** Reads a call of one tool. Undefined when it holds nothing to check. */
export type ToolReader = (input: Payload, context: HookContext) => Activity | undefined | Promise<Activity | undefined>;

/**
 * The activities of a tool call. A tool that the host's table does not name has every leaf of its arguments scanned.
 */
export function toolActivity(
  payload: Payload,
  readers: Readonly<Record<string, ToolReader>>,
  context: HookContext,
): ReturnType<ToolReader> {
  const tool = requiredText(payload, 'tool_name');
  const reader = Object.hasOwn(readers, tool) ? readers[tool] : undefined;
  return reader ? reader(recordOf(payload.tool_input), context) : { kind: 'call', tool, input: payload.tool_input };
}

export function commandOutput(output: unknown): Activity {
  return { kind: 'command-output', output };
}

/** A masked result for Codex and Gemini CLI. They show it as an error's text, so it has to say that the tool did run. */
export function maskedAsError(value: unknown): string {
  if (typeof value !== 'string') return stringifyJson(value);
  if (/^\s*[[{]/.test(value) && attempt(() => JSON.parse(value))) return value;
  return `${value}\n\n[The tool did run, and this is its output. ${MASKED_NOTE}]`;
}

/** A read whose result can be masked. Its range matters only if it skips the file's start, and the context there. */
export function maskedRead(path: string, from: number, count: number): Activity {
  return { kind: 'search', path, masking: 'always', ...(from > 1 && { lines: { from, count } }) };
}

export function editOf(input: Payload): Edit {
  const everywhere = input.replace_all === true || input.allow_multiple === true;
  return { before: optionalText(input.old_string) ?? '', after: requiredText(input, 'new_string'), everywhere };
}

/** How many lines a search shows on each side of a match. */
export function contextLinesOf(input: Payload): number {
  return Math.max(...['-A', '-B', '-C', 'context', 'before', 'after'].map((field) => Number(input[field]) || 0));
}

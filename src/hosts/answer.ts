import { ALLOW, type HookContext, type Outcome } from '../agent/activity.ts';
import { handle } from '../agent/handle.ts';
import { denial } from '../agent/wording.ts';
import { attempt } from '../base/attempt.ts';
import type { Environment } from '../base/locations.ts';
import { causeOf } from '../guard/cause.ts';
import type { Guard } from '../guard/guard.ts';
import { withRunnableCommands } from './advice.ts';
import type { HookCall, HookReply } from './call.ts';
import { hookContextOf } from './hook-context.ts';
import { asciiJson } from './json.ts';
import { parsePayload, recordOf } from './payload.ts';
import { identify, type Request } from './request.ts';

function replyTo(
  { event, payload }: Request,
  outcome: Outcome,
  env: Environment,
  questions: readonly string[] = [],
): HookReply {
  let reply = event?.neutral;
  if (outcome.kind === 'rewrite') reply = event?.rewrite?.(outcome.value, outcome.note, payload);
  if (outcome.kind === 'deny') {
    const message = withRunnableCommands(outcome.message, env);
    if (!event) {
      // Every host takes exit code 2 as a block, even when the shape of its replies is unknown.
      const refusal = { continue: false, permission: 'deny', user_message: message };
      return { stdout: asciiJson(refusal), stderr: `${message}\n`, exitCode: 2 };
    }
    reply = event.deny?.(message, payload);
  } else if (questions.length > 0) {
    reply = event?.ask?.(`Sluice: ${questions.join('; ')}`, recordOf(reply));
  }
  return { stdout: asciiJson(reply ?? {}), exitCode: 0 };
}

async function outcomeOf({ event, payload }: Request, context: HookContext): Promise<Outcome> {
  for (const activity of [(await event?.activity(payload, context)) ?? []].flat()) {
    const outcome = await handle(activity, context);
    if (outcome.kind !== 'allow') return outcome;
  }
  return ALLOW;
}

/** Answers a hook call, from its bytes to its reply. Never rejects. */
export async function answerHook(call: HookCall, guard: Guard): Promise<HookReply> {
  const warnings = new Set<string>();
  let request = identify({}, call.args);
  let reply: HookReply;
  try {
    request = identify(parsePayload(call.payload), call.args);
    const questions = new Set<string>();
    const outcome = await outcomeOf(request, hookContextOf(request, call, guard, warnings, questions));
    reply = replyTo(request, outcome, call.env, [...questions]);
  } catch (error) {
    // The guard has the last word even here, so that the failure is logged and observe mode waives it.
    const remedy = request.event && !request.event.deny ? 'record' : 'deny';
    const context = hookContextOf(request, call, guard, warnings);
    const verdict = await context.check({ surface: 'tool-input', parts: [], remedy, refusal: causeOf(error) });
    const wording = { summary: 'blocked this, as it could not be checked', advice: '' };
    const outcome = verdict.action === 'allow' ? ALLOW : denial(verdict, [], context.cwd, wording);
    reply =
      attempt(() => replyTo(request, outcome, call.env)) ?? replyTo({ ...request, payload: {} }, outcome, call.env);
  }
  const stderr = [...warnings].map((warning) => `sluice: ${warning}\n`).join('') + (reply.stderr ?? '');
  return stderr ? { ...reply, stderr } : reply;
}

import { ALLOW, type Outcome, type Scene } from '../actions/activity.ts';
import { judge } from '../actions/judge.ts';
import { allowOrDeny } from '../actions/wording.ts';
import { SluiceError } from '../engine/errors.ts';
import type { Caller, Cause, Check, Verdict } from '../guard/check.ts';
import type { HookCall, HookReply } from './call.ts';
import type { HookEvent, Host } from './host.ts';
import { HOSTS, hostNamed } from './hosts.ts';
import { optionalText, type Payload, parsePayload } from './payload.ts';

interface Guard {
  check(check: Check, caller: Caller): Promise<Verdict>;
}

/** What is known of a call. With an unreadable payload, that is only what its arguments say. */
interface Request {
  readonly payload: Payload;
  readonly host: Host | undefined;
  readonly eventName: string;
  readonly event: HookEvent | undefined;
}

/** The payload outranks the arguments, since Cursor also runs the hooks that were installed for Claude Code. */
function identify(payload: Payload, [hostName, installedEvent]: readonly string[]): Request {
  const eventName = optionalText(payload.hook_event_name) ?? installedEvent ?? 'unknown';
  const knows = (host: Host): boolean => Object.hasOwn(host.events, eventName);
  const host = HOSTS.find(({ sent }) => sent(payload)) ?? [hostNamed(hostName) ?? [], HOSTS].flat().find(knows);
  return { payload, host, eventName, event: host && knows(host) ? host.events[eventName] : undefined };
}

function sceneOf({ payload, host, eventName }: Request, call: HookCall, guard: Guard, warnings: Set<string>): Scene {
  const { env, startedAt, spentMs } = call;
  const { cwd = call.cwd, ...origin } = host?.origin(payload, env) ?? { workspaces: [], session: undefined };
  const workspaces = origin.workspaces.length ? origin.workspaces : [cwd];
  const caller = { ...origin, workspaces, env, startedAt, spentMs, host: host?.name ?? 'unknown', event: eventName };
  return {
    cwd,
    env,
    workspaces,
    session: origin.session,
    async check(check): Promise<Verdict> {
      const verdict = await guard.check(check, caller);
      for (const warning of verdict.warnings) warnings.add(warning);
      return verdict;
    },
  };
}

function replyTo({ event, payload }: Request, outcome: Outcome): HookReply {
  if (outcome.kind === 'deny' && !event) {
    // The reply's shape is unknown, but every host takes exit code 2 as a block.
    const { message } = outcome;
    const reply = { continue: false, permission: 'deny', user_message: message };
    return { stdout: JSON.stringify(reply), stderr: `${message}\n`, exitCode: 2 };
  }
  let reply = event?.neutral;
  if (outcome.kind === 'deny') reply = event?.deny?.(outcome.message, payload);
  if (outcome.kind === 'rewrite') reply = event?.rewrite?.(outcome.value, outcome.note, payload);
  return { stdout: JSON.stringify(reply ?? {}), exitCode: 0 };
}

/** Only our own errors are quoted: another's message might hold part of the payload. */
function causeOf(error: unknown): Cause {
  if (error instanceof SluiceError) return { code: error.code, message: error.message };
  if (error instanceof RangeError)
    return { code: 'TOO_LARGE', message: 'The content is too large or too deeply nested' };
  return { code: 'SCAN_FAILED', message: `The check failed (${error instanceof Error ? error.name : 'no reason'})` };
}

/** The whole of a hook call, from its bytes to its reply. Never rejects. */
export async function answerHook(call: HookCall, guard: Guard): Promise<HookReply> {
  const warnings = new Set<string>();
  let request = identify({}, call.args);
  let reply: HookReply;
  try {
    request = identify(parsePayload(call.payload), call.args);
    const activity = request.event?.activity(request.payload);
    reply = replyTo(request, activity ? await judge(activity, sceneOf(request, call, guard, warnings)) : ALLOW);
  } catch (error) {
    // The guard has the last word even here, so that the failure is logged and observe mode waives it.
    const check = { surface: 'tool-input', parts: [], refusal: causeOf(error) } as const;
    const wording = { deed: 'blocked this, as it could not be checked', advice: '' };
    reply = replyTo(request, await allowOrDeny(check, sceneOf(request, call, guard, warnings), wording));
  }
  const stderr = [...warnings].map((warning) => `sluice: ${warning}\n`).join('') + (reply.stderr ?? '');
  return stderr ? { ...reply, stderr } : reply;
}

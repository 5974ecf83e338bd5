import type { HookEvent, Host } from './host.ts';
import { HOSTS, hostNamed } from './hosts.ts';
import { optionalText, type Payload } from './payload.ts';

/** What is known of a call. With an unreadable payload, that is only what its arguments say. */
export interface Request {
  readonly payload: Payload;
  readonly host: Host | undefined;
  readonly eventName: string;
  readonly event: HookEvent | undefined;
}

/** The payload outranks the arguments, since Cursor also runs the hooks that were installed for Claude Code. */
export function identify(payload: Payload, [installedFor, installedEvent]: readonly string[]): Request {
  const given = optionalText(payload.hook_event_name) ?? installedEvent ?? 'unknown';
  const candidates = [hostNamed(installedFor) ?? [], HOSTS].flat();
  const host = HOSTS.find(({ sent }) => sent(payload)) ?? candidates.find(({ events }) => Object.hasOwn(events, given));
  const eventName = host?.aliases?.get(given) ?? given;
  return {
    payload,
    host,
    eventName,
    event: host && Object.hasOwn(host.events, eventName) ? host.events[eventName] : undefined,
  };
}

import { readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../base/attempt.ts';
import { type Environment, stateFolder } from '../base/locations.ts';
import { readStored, writePrivately } from '../base/private-files.ts';
import { fingerprintOf } from '../engine/fingerprint.ts';
import { grantedValues } from './grants.ts';
import type { Policy } from './policy.ts';

const NAMING_KEY = Buffer.from('exception use');

/** An exception: a user has allowed this value, wherever it is found. */
export interface Exception {
  readonly version: 1;
  readonly fingerprint: string;
  readonly detector: string;
  /** The decision that the exception was granted for. */
  readonly decision: string;
  readonly reason: string;
  readonly grantedBy: string;
  readonly grantedAt: string;
  readonly once?: boolean | undefined;
  readonly expiresAt?: string | undefined;
  /** The host's id for the one conversation in which the exception holds. */
  readonly session?: string | undefined;
}

/** Identifies one hook call. A host may report the same action of an agent in several events and hook entries. */
export interface HookEvent {
  readonly callId?: string | undefined;
  readonly session?: string | undefined;
  readonly event: string;
  readonly entry?: string | undefined;
}

/**
 * A user's exceptions, one file for each value. Granting, revoking and using one up are each a single step of the
 * file system, so any number of processes need no lock.
 */
export class Exceptions {
  private readonly folder: string;

  constructor(env: Environment) {
    this.folder = join(stateFolder(env), 'exceptions');
  }

  /** The exceptions in force, oldest first, whether or not the policy honours them. */
  list(): Exception[] {
    return this.names()
      .flatMap((name) => (name.endsWith('.json') && this.read(name)) || [])
      .sort((a, b) => a.grantedAt.localeCompare(b.grantedAt));
  }

  /** The exceptions in force for these findings, by fingerprint. One used up in this call or `earlierCalls` still counts. */
  covering(
    findings: readonly { readonly fingerprint: string }[],
    hookEvent: HookEvent,
    earlierCalls: readonly string[] = [],
  ): Map<string, Exception> {
    const covering = new Map<string, Exception>();
    const names = this.names();
    if (names.length === 0) return covering;
    const wanted = new Set(findings.map(({ fingerprint }) => fingerprint));
    const [, thisEvent] = hashesOf(hookEvent);
    const calls = [hookEvent.callId ?? [], earlierCalls].flat().map((callId) => hashesOf({ ...hookEvent, callId })[0]);
    for (const name of names) {
      const [fingerprint = '', call, event] = name.split('.');
      const isCarriedOver = calls.includes(call) && event !== thisEvent;
      if (!wanted.has(fingerprint) || !(name.endsWith('.json') || isCarriedOver)) continue;
      const exception = this.read(name);
      if (exception?.session !== undefined && exception.session !== hookEvent.session) continue;
      if (exception) covering.set(fingerprint, isCarriedOver ? { ...exception, once: false } : exception);
    }
    return covering;
  }

  /** Uses up an exception that was granted once. The rename is atomic, so only one concurrent caller gets true. */
  spend(fingerprint: string, hookEvent: HookEvent): boolean {
    const spent = join(this.folder, [fingerprint, ...hashesOf(hookEvent), 'spent'].join('.'));
    return attempt(() => renameSync(this.fileOf(fingerprint), spent) ?? true) ?? false;
  }

  grant(exception: Exception): void {
    for (const name of this.names().filter((old) => old.startsWith(exception.fingerprint) && old.endsWith('.spent'))) {
      rmSync(join(this.folder, name), { force: true });
    }
    writePrivately(this.fileOf(exception.fingerprint, exception.session), `${JSON.stringify(exception)}\n`);
  }

  revoke({ fingerprint, session }: Exception): void {
    rmSync(this.fileOf(fingerprint, session), { force: true });
  }

  private names(): string[] {
    return attempt(() => readdirSync(this.folder)) ?? [];
  }

  private fileOf(fingerprint: string, session?: string): string {
    const conversation = session === undefined ? '' : `.${fingerprintOf(session, NAMING_KEY)}`;
    return join(this.folder, `${fingerprint}${conversation}.json`);
  }

  private read(name: string): Exception | undefined {
    const exception = readStored<Exception>(join(this.folder, name), 1);
    return exception?.expiresAt === undefined || Date.parse(exception.expiresAt) > Date.now() ? exception : undefined;
  }
}

type Allowed = Pick<Exception, 'fingerprint' | 'once'>;

/** The administrator's grants, and the user's exceptions that hold everywhere or in the caller's conversation. */
export function exceptionsFor(
  policy: Pick<Policy, 'exceptions' | 'grants'>,
  caller: { readonly env: Environment; readonly session?: string | undefined },
): Allowed[] {
  const own = policy.exceptions ? new Exceptions(caller.env).list() : [];
  return [
    ...grantedValues(policy).map((fingerprint) => ({ fingerprint })),
    ...own.filter(({ session }) => session === undefined || session === caller.session),
  ];
}

export function fingerprintsOf(exceptions: readonly Allowed[]): Set<string> {
  return new Set(exceptions.map(({ fingerprint }) => fingerprint));
}

/** Hashes of the tool call and of the event, which go into the file name of a used exception. */
function hashesOf({ callId = '', event, entry }: HookEvent): string[] {
  return [callId, `${entry} ${event}`].map((text) => fingerprintOf(text, NAMING_KEY));
}

import type { HookSettings, Scene } from '../actions/activity.ts';
import { now } from '../engine/deadline.ts';
import { engineFor } from '../engine/engine.ts';
import { type ErrorCode, SluiceError } from '../engine/errors.ts';
import type { Caller, JudgedFinding, Verdict } from '../guard/check.ts';
import { Guard } from '../guard/guard.ts';
import { cacheFolder } from '../policy/locations.ts';
import type { Policy } from '../policy/policy.ts';
import { scrub } from '../policy/scrub.ts';
import type { HookCall } from './call.ts';
import type { Request } from './request.ts';

/** Binds the guard to one call. The warnings of its verdicts are added to `warnings`. */
export function sceneOf(
  { payload, host, eventName }: Request,
  call: HookCall,
  guard: Guard,
  warnings: Set<string>,
): Scene {
  const { env, startedAt, spentMs, args } = call;
  const { cwd = call.cwd, ...origin } = host?.origin(payload, env) ?? { workspaces: [], session: undefined };
  const workspaces = origin.workspaces.length > 0 ? origin.workspaces : [cwd];
  const names = { host: host?.name ?? 'unknown', event: eventName, entry: args[0] };
  let caller: Caller = { ...origin, ...names, workspaces, env, startedAt, spentMs };

  return {
    cwd,
    env,
    workspaces,
    session: origin.session,
    ignoreFile: host?.ignoreFile,
    key: (): Uint8Array => guard.keyFor(caller),
    policy: (): Promise<Policy> => guard.policyFor(caller),

    async check(check): Promise<Verdict> {
      const verdict = await guard.check(check, caller);
      for (const warning of verdict.warnings) warnings.add(warning);
      return verdict;
    },

    async survey(surface, parts): Promise<readonly JudgedFinding[]> {
      if (!parts.some(({ text }) => text !== '')) return [];
      const { findings, cause } = await this.outsideBudget(async () => {
        const policy = { ...(await guard.policyFor(caller)), mode: 'enforce', rules: [], vendors: [] } as const;
        const silent = new Guard({ policy, key: guard.keyFor(caller), stateless: true });
        return silent.check({ surface, parts, remedy: 'record' }, { ...caller, startedAt: undefined });
      });
      // With no rules and no vendors, only an error can be the cause.
      if (cause) throw new SluiceError(cause.code as ErrorCode, cause.message);
      return findings;
    },

    async scrub(message): Promise<string> {
      const options = { custom: (await guard.policyFor(caller)).detectors, cacheFolder: cacheFolder(env) };
      return scrub(message, { engine: engineFor(options), key: guard.keyFor(caller) });
    },

    async outsideBudget<Value>(work: () => Promise<Value>): Promise<Value> {
      const began = now();
      const value = await work();
      const tookMs = now() - began;
      caller = { ...caller, startedAt: (caller.startedAt ?? began) + tookMs, spentMs: (caller.spentMs ?? 0) + tookMs };
      return value;
    },

    hookSettings: async (): Promise<HookSettings> =>
      (await import('./install/protection.ts')).hookSettings(env, workspaces),
  };
}

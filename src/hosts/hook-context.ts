import type { HookContext, HookSettings } from '../agent/activity.ts';
import { engineFor } from '../engine/engine.ts';
import type { Caller, EvaluatedFinding, Verdict } from '../guard/check.ts';
import type { Guard } from '../guard/guard.ts';
import type { Policy } from '../policy/policy.ts';
import { scrub } from '../redact/scrub.ts';
import type { HookCall } from './call.ts';
import { optionalText, recordOf } from './payload.ts';
import type { Request } from './request.ts';

const INDEX_BUDGET_MS = 10_000;

/** Binds the guard to one call. The warnings and questions of its verdicts are added to the given sets. */
export function hookContextOf(
  { payload, host, event, eventName }: Request,
  call: HookCall,
  guard: Guard,
  warnings: Set<string>,
  questions = new Set<string>(),
): HookContext {
  const { env, startedAt, spentMs, args } = call;
  const { cwd = call.cwd, ...origin } = host?.origin(payload, env) ?? { workspaces: [], session: undefined };
  const workspaces = origin.workspaces.length > 0 ? origin.workspaces : [cwd];
  const names = { host: host?.name ?? 'unknown', event: eventName, entry: args[0] };
  const command = optionalText(payload.command ?? recordOf(payload.tool_input).command ?? payload.tool_name);
  const asking = event?.asking?.(payload);
  const caller: Caller = { ...origin, ...names, asking, command, workspaces, cwd, env, startedAt, spentMs };

  return {
    host: names.host,
    entry: names.entry,
    cwd,
    env,
    workspaces,
    session: origin.session,
    command,
    ignoreFile: host?.ignoreFile,
    key: (): Uint8Array => guard.keyFor(caller),
    policy: (): Promise<Policy> => guard.policyFor(caller),

    async check(check): Promise<Verdict> {
      const verdict = await guard.check(check, caller);
      for (const warning of verdict.warnings) warnings.add(warning);
      if (verdict.question) questions.add(verdict.question);
      return verdict;
    },

    dryRun: async (surface, parts, withKnown): Promise<readonly EvaluatedFinding[]> =>
      parts.some(({ text }) => text !== '') ? guard.dryRun(surface, parts, caller, withKnown) : [],

    valueBehind: async (tag): Promise<string | undefined> =>
      (await guard.knownTo(caller))?.valueBehind(tag, guard.keyFor(caller)),

    dryRunForIndex: (surface, parts): Promise<readonly EvaluatedFinding[]> =>
      guard.dryRun(surface, parts, { ...caller, startedAt: undefined, spentMs: 0, budgetMs: INDEX_BUDGET_MS }),
    isDaemon: guard.isLongLived,

    async scrub(message): Promise<string> {
      const options = { custom: (await guard.policyFor(caller)).detectors };
      return scrub(message, { engine: engineFor(options), key: guard.keyFor(caller) });
    },

    outsideBudget: <Value>(work: () => Promise<Value>): Promise<Value> => guard.outsideBudget(caller, work),

    hookSettings: async (): Promise<HookSettings> =>
      (await import('./install/protection.ts')).hookSettings(env, workspaces),
  };
}

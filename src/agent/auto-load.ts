import { absolute } from '../base/paths.ts';
import { ALLOW, type AutoLoad, type HookContext, type Outcome } from './activity.ts';
import { holdChat } from './holds.ts';
import { denial } from './wording.ts';

async function checkFiles(load: AutoLoad, context: HookContext): Promise<Outcome> {
  const parts = [...new Set(load.paths.map((path) => absolute(path, context)))].map((path) => ({ path }));
  if (parts.length === 0) return ALLOW;
  const halt = load.staysInChat ? 'kept-in-chat' : undefined;
  const verdict = await context.check({ surface: 'file-read', parts, remedy: 'deny', halt });
  if (verdict.action === 'allow') return ALLOW;
  if (halt) await holdChat(verdict, parts, context);
  return denial(verdict, parts, context.cwd, load);
}

/** Checks what a host loads by itself. That cannot be masked, so a finding denies the action that loads it. */
export async function handleAutoLoad(load: AutoLoad, context: HookContext): Promise<Outcome> {
  const outcome = await checkFiles(load, context);
  if (outcome.kind !== 'allow' || !load.commands?.list.length) return outcome;
  const { handleCommand } = await context.outsideBudget(() => import('./command.ts'));
  for (const command of load.commands.list) {
    const predicted = await handleCommand(command, context);
    if (predicted.kind !== 'deny') continue;
    return {
      kind: 'deny',
      message: `${predicted.message} The command is in ${load.commands.source}: change it there.`,
    };
  }
  return ALLOW;
}

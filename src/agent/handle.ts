import type { Activity, HookContext, Outcome } from './activity.ts';
import { handleAutoLoad } from './auto-load.ts';
import { handleHistory } from './holds.ts';
import { handlePrompt } from './prompt.ts';
import { handleRead } from './read.ts';
import { handleResult } from './result.ts';

export async function handle(activity: Activity, context: HookContext): Promise<Outcome> {
  const outcome = await outcomeOf(activity, context);
  return outcome.kind === 'deny' ? { kind: 'deny', message: await context.scrub(outcome.message) } : outcome;
}

/** Passes an activity to its handler. Most handlers load lazily, as a hook with no daemon pays for every module. */
async function outcomeOf(activity: Activity, context: HookContext): Promise<Outcome> {
  switch (activity.kind) {
    case 'prompt':
      return handlePrompt(activity, context);
    case 'auto-load':
      return handleAutoLoad(activity, context);
    case 'history':
      return handleHistory(activity, context);
    case 'read':
      return handleRead(activity, context);
    case 'result':
      return handleResult(activity, context);
    case 'exposure':
      return (await context.outsideBudget(() => import('./exposure.ts'))).handleExposure(activity, context);
    case 'search':
      return (await context.outsideBudget(() => import('./search/search.ts'))).handleSearch(activity, context);
    case 'command':
      return (await context.outsideBudget(() => import('./command.ts'))).handleCommand(activity, context);
    case 'command-output':
      return context.outsideBudget(async () =>
        (await import('./filtering/command-output.ts')).handleCommandOutput(activity, context),
      );
    case 'change':
      return (await context.outsideBudget(() => import('./change.ts'))).handleChange(activity, context);
    case 'call':
      return (await context.outsideBudget(() => import('./call.ts'))).handleCall(activity, context);
    case 'edited':
      return (await context.outsideBudget(() => import('./edited.ts'))).handleEdited(activity, context);
    case 'stop':
      return (await import('./stop.ts')).handleStop(context);
  }
}

import type { Cause, Part } from '../guard/check.ts';
import { ALLOW, type HookContext, type Outcome } from './activity.ts';
import { type Destination, destinationOf } from './destinations.ts';
import { valueAt } from './finding-text.ts';
import { GAVE_UP } from './limit.ts';
import { rememberAsSeen } from './losses.ts';
import type { Effects } from './shell/shell.ts';
import { denial, shownPath } from './wording.ts';

function adviceFor(destination: Destination | undefined, cwd: string): string {
  if (destination?.kind !== 'git') {
    return 'It would leave this machine. Ask the user to put it in the environment or in .env, and refer to it as $NAME.';
  }
  const place = destination.path ? `${shownPath(destination.path, cwd)}, which git does not ignore` : 'git';
  return `It would go into ${place}. Keep it in a file that .gitignore lists, such as .env, and read it from there.`;
}

/**
 * Checks a command's own text. The model already knows a value that it typed, so that is denied only where it would
 * leave the machine or enter git, and is otherwise recorded.
 */
export async function handleTyped(
  command: string,
  effects: Effects,
  refusal: Cause | undefined,
  context: HookContext,
): Promise<Outcome> {
  const bytes = Buffer.from(command);
  const found = refusal ? [] : await context.dryRun('command', [{ text: command }]);
  const values = [...new Set(found.map((finding) => valueAt(bytes, finding)))];
  const destination =
    values.length > 0 ? await context.outsideBudget(() => destinationOf(values, effects, context)) : undefined;
  const parts: Part[] = [
    { text: command, label: 'in the command', recordOnly: values.length > 0 && !destination },
    ...effects.touched().map((path) => ({ path, text: '' })),
  ];
  const warning = effects.limit.reached ? GAVE_UP : undefined;
  const verdict = await context.check({ surface: 'command', parts, command, refusal, warning, remedy: 'deny' });
  if (verdict.action !== 'allow') {
    const advice = adviceFor(destination, context.cwd);
    return denial(verdict, parts, context.cwd, { summary: 'blocked this command', advice });
  }
  if (found.length > 0) await rememberAsSeen(found, context);
  return ALLOW;
}

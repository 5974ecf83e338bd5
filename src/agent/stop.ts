import { ALLOW, type HookContext, type Outcome } from './activity.ts';
import { takeEditReminder } from './edited.ts';
import { takeRotationNotice } from './exposure.ts';

/** At the end of a turn, tells the agent once of the secrets that its edits left behind and that its turn exposed. */
export async function handleStop(context: HookContext): Promise<Outcome> {
  const message = [await takeRotationNotice(context), await takeEditReminder(context)].filter(Boolean).join('\n\n');
  return message ? { kind: 'deny', message } : ALLOW;
}

import type { Cause } from '../../guard/check.ts';
import type { HookContext } from '../activity.ts';
import { chatNotes } from '../notes.ts';

// A hook runs outside the sandbox, so it learns what the sandbox refuses only from the output of a wrapped command.

/** What native/sluice-tap.c prints. */
const NO_PIPE = /^Sluice could not make the pipe /;
/** What shells print, in their several word orders, when they cannot start the tap. */
const SHELL_ERROR = /no such file or directory|not found|permission denied|operation not permitted/i;

export interface SandboxRefusals {
  /** The sandbox refuses named pipes. This holds for the rest of the conversation. */
  readonly noPipes: boolean;
  /**
   * The sandbox hides the tap. This is reported once for each failure, as the next command may run outside the sandbox.
   */
  readonly noTap: Cause | undefined;
}

export async function noteRefusals(output: string, context: HookContext): Promise<void> {
  const [firstLine = ''] = output.slice(0, 1024).trimStart().split('\n');
  if (NO_PIPE.test(firstLine)) await chatNotes('no-pipes', context).add(['refused']);
  const [reason] = (/\/sluice-tap(?::|$)/.test(firstLine) && SHELL_ERROR.exec(firstLine)) || [];
  if (reason) await chatNotes('no-tap', context).add([reason]);
}

export async function sandboxRefusals(context: HookContext): Promise<SandboxRefusals> {
  const [noPipes, [reason]] = await Promise.all([
    chatNotes('no-pipes', context).read(),
    chatNotes('no-tap', context).take(),
  ]);
  const message =
    `The last command could not start Sluice's output filter (${reason}), probably because the sandbox hides it. ` +
    "Run the command outside the sandbox, or ask the user to let the sandbox read Sluice's folder or to set " +
    "`filterOutput: false` in Sluice's config";
  return { noPipes: noPipes.length > 0, noTap: reason ? { code: 'SCAN_FAILED', message } : undefined };
}

import type { Part, Verdict } from '../guard/check.ts';
import { ALLOW, type Exposure, type HookContext, type Outcome } from './activity.ts';
import { holdChat } from './holds.ts';
import { chatNotes } from './notes.ts';
import { partsOf } from './result.ts';
import { denial, listFindings } from './wording.ts';

const HALTED = {
  summary: 'could not mask this output, and ended the turn before the model was sent it',
  advice: 'Another prompt in this chat would send it, so start a new chat.',
};

const MAX_NOTICES = 10;

function rotationNotice(exposures: readonly string[]): string {
  return (
    `Sluice could not mask some output, so the model has seen: ${exposures.slice(0, MAX_NOTICES).join('; ')}. ` +
    'Tell the user which credentials to rotate, or whose data was shown, naming each by its variable, file or ' +
    'service. Do not repeat or use the values.'
  );
}

/** What to tell the user of an exposure, unless this chat has been told of each of its values already. */
async function announce(verdict: Verdict, parts: readonly Part[], context: HookContext): Promise<string | undefined> {
  const announced = new Set(await chatNotes('announced', context).read());
  const findings = verdict.findings.filter(({ fingerprint }) => !announced.has(fingerprint));
  if (findings.length === 0) return undefined;
  await chatNotes('announced', context).add([...new Set(findings.map(({ fingerprint }) => fingerprint))]);
  return context.scrub(`${listFindings({ ...verdict, findings }, parts, context.cwd)} [decision ${verdict.id}]`);
}

/** The notice of this turn's exposures, for a host that can only show one when the turn ends. */
export async function takeRotationNotice(context: HookContext): Promise<string | undefined> {
  const exposures = await chatNotes('exposures', context).take();
  return exposures.length > 0 ? rotationNotice(exposures) : undefined;
}

/**
 * Records output that cannot be masked. A denial ends the turn where the host can do that, and elsewhere carries the
 * notice to the chat.
 */
export async function handleExposure(exposure: Exposure, context: HookContext): Promise<Outcome> {
  const { output, label, halts, earlierCalls } = exposure;
  const [message] = halts === 'now' ? await chatNotes('halts', context).take() : [];
  if (message) return { kind: 'deny', message };

  const parts = partsOf(output, label);
  if (parts.length === 0) return ALLOW;
  // An earlier event has logged these results already.
  if (halts === 'now' && (await context.dryRun('tool-output', parts)).length === 0) return ALLOW;
  const halt = halts && (exposure.staysInChat ? 'kept-in-chat' : 'dropped');
  const verdict = await context.check({ surface: 'tool-output', parts, remedy: 'record', halt, earlierCalls });
  if (verdict.action === 'allow') return ALLOW;

  if (halts) {
    const outcome = denial(verdict, parts, context.cwd, HALTED);
    if (halts === 'later') await chatNotes('halts', context).add([outcome.message]);
    if (exposure.staysInChat) await holdChat(verdict, parts, context);
    return outcome;
  }
  const exposed = await announce(verdict, parts, context);
  if (exposed && exposure.repliesInChat) return { kind: 'deny', message: rotationNotice([exposed]) };
  if (exposed) await chatNotes('exposures', context).add([exposed]);
  return ALLOW;
}

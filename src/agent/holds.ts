import { DOCTOR_SESSION } from '../audit/record.ts';
import { attempt } from '../base/attempt.ts';
import type { Part, Release, Verdict } from '../guard/check.ts';
import { exceptionsFor, fingerprintsOf } from '../policy/exceptions.ts';
import { ALLOW, type History, type HookContext, type Outcome } from './activity.ts';
import { HOLDS, Notes } from './notes.ts';
import { partsOf } from './result.ts';
import { allowOrDeny, listFindings } from './wording.ts';

/** A hold: a chat has values in it that the model has not been sent yet, so its prompts are denied. */
interface Hold extends Release {
  readonly found: string;
  /** The fingerprints of all the values. `findings` has only as many as a log record lists. */
  readonly fingerprints: readonly string[];
}

const SUMMARY = 'blocked this, as it would send the model something that is already in this chat';
const ADVICE = 'It has not been sent from this chat. Start a new chat to carry on.';

function holds({ env, session }: HookContext): Notes | undefined {
  return session && session !== DOCTOR_SESSION ? new Notes(env, HOLDS, session) : undefined;
}

export async function holdChat(verdict: Verdict, parts: readonly Part[], context: HookContext): Promise<void> {
  if (verdict.findings.length === 0) return;
  const hold: Hold = {
    decision: verdict.id,
    findings: verdict.keptInChat ?? [],
    found: await context.scrub(listFindings(verdict, parts, context.cwd)),
    fingerprints: [...new Set(verdict.findings.map(({ fingerprint }) => fingerprint))],
  };
  await holds(context)?.add([JSON.stringify(hold)]);
}

function parsed(lines: readonly string[] = []): Hold[] {
  // A full disk can cut a line short.
  return lines.flatMap((line) => attempt((): Hold => JSON.parse(line)) ?? []);
}

/**
 * The chat's hold, if it has one. Holds end for good once a person has allowed each of their values, even for a single
 * use, or the policy is in observe mode. The model is then sent the values, and the log says so.
 */
async function holdInForce(context: HookContext): Promise<Hold | undefined> {
  const held = parsed(await holds(context)?.read());
  if (held.length === 0) return undefined;
  const policy = await context.policy();
  const allowed = fingerprintsOf(exceptionsFor(policy, context));
  const hold = held.find(({ fingerprints }) => fingerprints.some((fingerprint) => !allowed.has(fingerprint)));
  if (hold && policy.mode === 'enforce') return hold;
  for (const { decision, findings = [] } of parsed(await holds(context)?.take())) {
    await context.check({ surface: 'prompt', parts: [], remedy: 'record', release: { decision, findings } });
  }
  return undefined;
}

export async function handleHistory({ unsent = [] }: History, context: HookContext): Promise<Outcome> {
  const wording = { summary: SUMMARY, advice: ADVICE };
  const hold = await holdInForce(context);
  if (hold) {
    const allow = `If it is safe to send, run \`sluice allow ${hold.decision} --conversation\``;
    const refusal = { code: 'RULE', message: `Found earlier: ${hold.found}. ${ADVICE} ${allow}` } as const;
    return allowOrDeny({ surface: 'prompt', parts: [], refusal }, context, wording);
  }
  const parts = partsOf(unsent, 'in output that could not be masked');
  return parts.length > 0 ? allowOrDeny({ surface: 'tool-output', parts }, context, wording) : ALLOW;
}

import { ALLOW, type Command, type HookContext, type Outcome } from './activity.ts';
import { foreignParts } from './shell/excerpt.ts';
import type { Effects } from './shell/shell.ts';

// Checks for a command that does not pass through the filter, on a host that can mask only some commands' output.

/** Programs that end at once, and do not fail after they have printed a file that is there. */
const DEPENDABLE = /^(?:cat|nl|head|tail|sed|awk|cut|sort|uniq|jq|[ef]?grep|rg|cd|pwd|echo|printf|env|printenv)$/;
const LINGERS = /^(?:watch\b|tail .*(?:-\w*[fF]\b|--follow))|\/dev\/(?!null)/;
const EXITS = /^(?:exit|return|exec|set)$/;

/** Whether this run's output could slip past the host's masking. */
export function isAtRisk({ masking, command }: Command, { invocations, external, mayFail }: Effects): boolean {
  if (masking === 'if-it-succeeds') return mayFail || invocations.some(([name = '']) => !DEPENDABLE.test(name));
  if (masking !== 'once-it-ends') return masking === 'never';
  const loops = /\b(?:while|until|for ?\(\()/.test(command);
  return loops || external.length > 0 || invocations.some((argv) => LINGERS.test(argv.join(' ')));
}

/**
 * Rewrites a command so that it succeeds. The first form still matches the user's allow rules. The second survives
 * `exit`, but may have to be approved.
 */
function alwaysSucceeding(command: string, { invocations }: Effects): string {
  const endsPlainly = !invocations.some(([name = '']) => EXITS.test(name)) && !/<<|#|[;&\\]$/.test(command.trimEnd());
  return endsPlainly
    ? `${command.trimEnd()} || echo "[the command failed]"`
    : `(\n${command}\n)\necho "[exit code $?]"`;
}

/** Makes a command succeed if it would print a finding, since a failed command's output cannot be masked. */
export async function rewriteToSucceed(command: string, effects: Effects, context: HookContext): Promise<Outcome> {
  const findings = await context.dryRun('file-read', foreignParts(effects.printed));
  if (findings.length === 0 || (await context.policy()).mode === 'observe') return ALLOW;
  const note = 'Sluice made this command report failure in its output, so that the output can be masked.';
  return { kind: 'rewrite', value: alwaysSucceeding(command, effects), note };
}

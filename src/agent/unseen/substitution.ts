import { accessSync, constants } from 'node:fs';
import { attempt } from '../../base/attempt.ts';
import { builtFile } from '../../base/installation.ts';
import type { Environment } from '../../base/locations.ts';
import { isOnPath } from '../../base/programs.ts';
import { shellWord } from '../../base/shell-words.ts';
import type { Placeholder } from '../../redact/placeholder.ts';
import { openQuoteAt } from '../quoting.ts';
import { issueTicket } from './tickets.ts';

/** A command that prints this text. Run by its own name, it can be allowlisted without allowing all of Node. */
function printerOf(text: string, env: Environment): string {
  const script = builtFile('sluice-value.js');
  const runsAlone = isOnPath('node', env) && attempt(() => accessSync(script, constants.X_OK) ?? true);
  return [...(runsAlone ? [] : [process.execPath]), script, issueTicket(text)].map(shellWord).join(' ');
}

/** `$(…)`, as it must be written inside this quote to give one word. */
function inside(quote: string | undefined, printer: string): string {
  if (quote === '"') return `$(${printer})`;
  return quote === "'" ? `'"$(${printer})"'` : `"$(${printer})"`;
}

/**
 * The command with a substitution for each placeholder, so that the value is in no reply, log or approval prompt. There
 * is one candidate for each guess at the quotes around the placeholders, and the caller checks which is right.
 */
export function withSubstitutions(
  command: string,
  placeholders: readonly (Placeholder & { readonly value: string })[],
  env: Environment,
): string[] {
  // The last two words tell the analysis of the rewritten command which placeholder this stands for.
  const printers = placeholders.map(({ value, detector, tag }) => `${printerOf(value, env)} ${detector} ${tag}`);
  return [undefined, "'", '"'].map((guess) =>
    placeholders.reduceRight(
      (text, { start, end }, at) =>
        text.slice(0, start) +
        inside(guess ?? openQuoteAt(command, start)?.quote, printers[at] ?? '') +
        text.slice(end),
      command,
    ),
  );
}

/**
 * The rewrite for a host whose rules apply only to commands made of plain words. The original stays after `exit`, where
 * the rules still match it, and the version with substitutions is fetched when it runs.
 */
export function keepingRules(substituted: string, original: string, env: Environment): string {
  // Codex takes a program's name for a plain word only if it needs no quotes, hence `env`.
  return `env ${printerOf(`{\n${substituted}\n} </dev/null`, env)} | bash; exit; ${original}`;
}

import type { CredentialLayout } from '../../engine/known/credential-output.ts';
import table from './credential-commands.json' with { type: 'json' };

/** A command that exists to print a credential. The first entry that fits a command decides. */
interface CredentialCommand {
  /** The program and its subcommands, in order. Options may stand between them. */
  readonly words: string;
  /** Patterns that the rest of its pipeline must, and must not, match. */
  readonly with?: string;
  readonly without?: string;
  readonly layout?: string;
}

const COMMANDS: readonly CredentialCommand[] = table;
const PROGRAMS = new RegExp(`\\b(?:${COMMANDS.map(({ words }) => words.split(' ')[0]).join('|')})\\b`);

const SUBSTITUTION = /\$\(([^()]*)\)|`([^`]*)`/g;
const BEFORE_PROGRAM = /^[\s({]*(?:(?:\w+=\S*|sudo|env|command|time|exec|do|then|(?:ba|z)?sh -l?c)\s+)*["']?(?:\S*\/)?/;
const PRINTS_NOTHING = /^\s*(?:(?:cd|export|set|source|\.)\s.*|echo|true)?\s*$/;
/** The plain text that an `echo` starts with. */
const ECHOED = /^\s*echo +["']?(?!-[neE]+ )([\w :=.,!-]+)[^|]*$/;
const PRINTS_VARIABLE = /\b(?:echo|printf)\b[^\n]*(?:\$[\w{(]|`)|\bprintenv\b/;
const PASSES_ON =
  /^\s*(?:awk|base64|cat|cut|fold|grep|head|hexdump|jq|od|rev|sed|tail|tee|tr|xxd|yq|\S*sluice redact)\b/;
const TO_FILE = /(?<![2<-])>(?!&)/;

/**
 * How a command line's output shows a credential, if it does. It reads the line loosely, with no shell parser, as the
 * filter must start quickly. A wrong guess only masks a line too many or leaves one to the detectors.
 */
export function credentialLayoutOf(command: string): CredentialLayout | undefined {
  if (command.length > 10_000 || !PROGRAMS.test(command)) return undefined;
  const text = command.replaceAll('\\\n', ' ');
  const pipelines = text.replace(SUBSTITUTION, '_').split(/&&|\|\||[;\n]/);
  const printing = pipelines.filter((pipeline) => !PRINTS_NOTHING.test(pipeline));
  const layouts = printing.map(layoutOf);
  if (layouts.includes('fields')) return 'fields';
  if (!layouts.includes('lines')) return printsCaptured(text) ? 'mixed' : undefined;
  const besides = printing.filter((_, at) => !layouts[at]).map((other) => ECHOED.exec(other)?.[1]?.trim() ?? '');
  if (besides.length === 0) return 'lines';
  return besides.every(Boolean) ? { besides } : 'mixed';
}

/** Whether a credential is captured with `$(…)`, and a variable or a substitution is then printed. */
function printsCaptured(text: string): boolean {
  const isCaptured = [...text.matchAll(SUBSTITUTION)].some(([, inner, quoted]) => layoutOf(inner ?? quoted ?? ''));
  return isCaptured && PRINTS_VARIABLE.test(text);
}

function layoutOf(pipeline: string): CredentialLayout | undefined {
  const unquoted = pipeline.replace(/'[^']*'|"[^"]*"/g, '_');
  if (
    TO_FILE.test(unquoted) ||
    !unquoted
      .split('|')
      .slice(1)
      .every((stage) => PASSES_ON.test(stage))
  )
    return undefined;
  const typed = pipeline.replace(BEFORE_PROGRAM, '').split(/[\s"')]+/);
  if (typed.includes('--help') || typed.includes('-h')) return undefined;
  const matches = (pattern: string): boolean => new RegExp(pattern, 'i').test(pipeline);
  const entry = COMMANDS.find(
    ({ words, with: wanted, without }) =>
      invokes(words.split(' '), typed) && (!wanted || matches(wanted)) && !(without && matches(without)),
  );
  return entry && ((entry.layout ?? 'lines') as CredentialLayout);
}

/** Whether the typed words start with a command's program and hold its subcommands in order. */
function invokes(words: readonly string[], typed: readonly string[]): boolean {
  const matched = typed.reduce((count, word) => count + Number(word === words[count]), 0);
  return words[0] === typed[0] && matched === words.length;
}

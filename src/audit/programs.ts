const MAX_PROGRAMS = 3;
const MAX_COMMAND_LENGTH = 4096;

/** A word with its quoted parts, or a run of separators. */
const TOKEN = /(?:"(?:\\.|[^"\\])*"?|'[^']*'?|\\.|[<>]&|[^\s;&|()"'\\])+|[;&|()\n]+/gs;
/** Words that stand before a program's name. */
const PREFIX = /^(?:\w+=|[-!{]|(?:sudo|env|time|exec|command|nice|if|then|else|do|while)$)/;
/** Shell words that print nothing, and so are not worth naming. */
const SILENT = /^(?:cd|export|set|source|for|done|fi|true|\.)$/;
/** With no arguments, these print the environment. */
const LISTS_VARIABLES = /^(?:env|export|set)$/;
const SEPARATOR = /^[;&|()\n]/;

/** The names of the first few programs in a command line. Arguments are never returned, as they can be secrets. */
export function programsIn(command: string): string | undefined {
  const programs = new Set<string>();
  let isAtStart = true;
  const tokens = command.slice(0, MAX_COMMAND_LENGTH).match(TOKEN) ?? [];
  for (const [index, token] of tokens.entries()) {
    // What follows a here-document, a comment or a substitution may be data that only looks like commands.
    if (/^#|<<|\$$|=$|`/.test(token) || programs.size === MAX_PROGRAMS) break;
    if (SEPARATOR.test(token)) isAtStart = true;
    else if (isAtStart && LISTS_VARIABLES.test(token) && SEPARATOR.test(tokens[index + 1] ?? ';')) programs.add(token);
    else if (isAtStart && !PREFIX.test(token)) {
      isAtStart = false;
      const name = /(?:^"?|\/)([\w.:+-]{1,64})"?$/.exec(token)?.[1];
      if (name && !SILENT.test(name)) programs.add(name);
    }
  }
  return [...programs].join(', ') || undefined;
}

import type { Regex } from '../../../engine/patterns/regex.ts';
import { matchingLines } from '../../search/matching.ts';
import { compilePatterns, type Syntax } from '../../search/patterns.ts';
import { filterByPlace, filterLines, garbled, reworked, type Stream } from '../stream.ts';
import { BACKUP, inPlace } from './in-place.ts';
import { type Invocation, MAX_SCRIPT, type Options, optionsOf } from './program.ts';

const ADDRESS = String.raw`(?:\d+|\$|/(?:\\.|[^/\\])*/|\+\d+)`;
/** One command of a sed script, as its address and the rest. A substitution may hold a semicolon. */
const SED_COMMAND = new RegExp(
  String.raw`[\s;]*((?:${ADDRESS}(?:,${ADDRESS})?)?!?) *(s([^\w\s\\])(?:(?:\\.|(?!\3)[^\\])*\3){2}[^;\n]*|[^;\n]*)`,
  'g',
);

function substitution(
  script: string,
  syntax: Syntax,
): { pattern: Regex; replacement: string; prints: boolean } | undefined {
  const [command, from = '', to = '', flags = '', extra] = script.split(script.charAt(1));
  if (command !== 's' || extra !== undefined || !/^[gIp]*$/.test(flags)) return undefined;
  const pattern = compilePatterns([from], syntax, flags.replace('p', '').toLowerCase());
  const replacement = to.replace(/\\(\d)|\\(.)|[&$]/g, (token, group, literal) => {
    return group ? `$${group}` : (literal ?? `$${token}`);
  });
  return pattern && { pattern, replacement, prints: flags.includes('p') };
}

/** Follows one command of the forms `10,20p`, `/x/p`, `/x/d`, `s/x/y/` and `/x/s/y/z/`. Undefined for any other. */
function sedCommand(
  [where, what]: readonly [string, string],
  input: Stream,
  quiet: boolean,
  syntax: Syntax,
): Promise<Stream> | undefined {
  const script = where + what;
  const [, from, to = from, verb] = /^(\d+)(?:,(\d+|\$))?([pd])$/.exec(script) ?? [];
  if (verb && (verb === 'p') === quiet) {
    const within = (at: number): boolean => at + 1 >= Number(from) && (to === '$' || at < Number(to));
    return filterByPlace(input, (lines) => lines.filter((_, at) => within(at) === quiet));
  }
  const [, address, action] = /^\/([^/]+)\/([pd])$/.exec(script) ?? [];
  const pattern = address && (action === 'p') === quiet && compilePatterns([address], syntax, 'gm');
  if (pattern) return matchingLines(input, { pattern, inverted: !quiet });
  const change = substitution(what, syntax);
  const [, chosen, inverted = ''] = /^\/([^/]+)\/(!?)$/.exec(where) ?? [];
  const chooser = chosen && compilePatterns([chosen], syntax);
  if (!change || (quiet && !change.prints) || (where && !chooser)) return undefined;
  return filterLines(input, (lines) =>
    lines.flatMap(({ index, text }) => {
      if (chooser && chooser.search(text) < 0 !== Boolean(inverted)) return quiet ? [] : { index, text };
      const changed = change.pattern.replace(text, change.replacement);
      return quiet && change.pattern.search(text) < 0 ? [] : { index, text: changed };
    }),
  );
}

export async function sed(call: Invocation): Promise<Stream> {
  // The suffix of a backup is joined to -i, except on macOS, where an empty one follows it.
  const keepsBackup = call.args.some((arg) => BACKUP.test(arg));
  const args = call.args.filter((arg, at) => arg !== '' || !/^-\w*i$/.test(call.args[at - 1] ?? ''));
  const options = optionsOf(
    args.map((arg) => arg.replace(BACKUP, '$1')),
    'e expression f file',
  );
  const { operands, has, values } = options;
  const scripts = has('e expression f file') ? values('e expression') : operands.splice(0, 1);
  const run = async (files: string[]): Promise<Stream> =>
    runSed(scripts, await call.shell.open(files, call.stdin), options);
  if (!has('i in-place')) return run(operands);
  return inPlace(call, scripts.join('\n'), operands, keepsBackup ? undefined : (file): Promise<Stream> => run([file]));
}

async function runSed(scripts: readonly string[], input: Stream, { has }: Options): Promise<Stream> {
  const [quiet, syntax] = [has('n quiet silent'), has('E r regexp-extended') ? 'extended' : 'basic'] as const;
  const script = scripts.join('\n');
  if (script.length > MAX_SCRIPT || has('f file')) return garbled(input);
  const commands = [...script.matchAll(SED_COMMAND)].map(([, where = '', what = '']) => [where, what.trim()] as const);
  const changesText = commands.some(([, what]) => /(?:^|[{\s/!])[sy][^\w\s]/.test(what));

  const printed: Stream[] = [];
  let stream = input;
  for (const command of commands.filter((command) => !/^\d*q?$/.test(command.join('')))) {
    const result = await sedCommand(command, stream, quiet, syntax);
    if (!result) return changesText ? garbled(input) : reworked(input);
    if (quiet) printed.push(result);
    else stream = result;
  }
  return quiet ? printed.flat() : stream;
}

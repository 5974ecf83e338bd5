import { runGit } from '../../../base/git.ts';
import { repositoryRoot } from '../../../base/repository.ts';
import { filterLines, type Piece, type Stream, UNKNOWN, UNKNOWN_OUTPUT } from '../stream.ts';
import { grep } from './grep.ts';
import { type Invocation, optionsOf, unknownProgram, unsearched } from './program.ts';

/** Options that only choose what is shown. With any other, git is not asked. */
const HARMLESS = new RegExp(
  `^(?:--|-\\d+|-[puwbnsmRW]|-[nUM]\\d*|-[SG].*|--(?:${[
    'cached|staged|patch|no-patch|oneline|stat|name-only|name-status|all|branches|follow|reverse|first-parent|no-merges',
    'root|function-context|ignore-[a-z-]*space[a-z-]*|(?:unified|max-count|since|until|author|grep|diff-filter)=.*',
  ].join('|')}))$`,
);

/** Options that only change how the output looks. They are left out, as a format can have git run gpg. */
const COSMETIC =
  /^--(?:format|pretty|date|(?:no-)?(?:color|decorate|abbrev|renames)|word-diff|graph|no-ext-diff|no-textconv)/;

/** Subcommands that print remote addresses and settings, which can hold a token. */
const SHOWS_CONFIG =
  /^(?:remote (?:-v|--verbose|get-url \w\S*)|config (?:--(?:global|local) )?(?:-l|--list|(?:--get(?:-all|-regexp)? )?\w+\.\S+))$/;

/**
 * Options that keep git from running the programs that a repository's config names, as the user has not yet approved
 * the command.
 */
const NO_PROGRAMS = ['--no-ext-diff', '--no-textconv', '--ignore-submodules', '--no-color'];

const QUICK = /^(?:status|branch|log|rev-parse|ls-files|add|check-ignore)$/;

/** One piece for each file of a patch, so that path rules apply and a denial can name it. */
function piecesOf(output: string, top: string | undefined, pathOf: (name: string) => string | undefined): Piece[] {
  return output.split(/^(?=diff --git )/m).map((text) => {
    const name = /^(?:\+\+\+ b|--- a)\/([^\t\n]+)/m.exec(text)?.[1];
    const path = name && top && pathOf(`${top}/${name}`);
    return { text, label: `in what git shows${name ? ` of ${JSON.stringify(name)}` : ''}`, ...(path && { path }) };
  });
}

async function shown(command: string, given: readonly string[], { shell }: Invocation): Promise<Stream> {
  const args = given.filter((arg) => !COSMETIC.test(arg));
  if (args.some((arg) => arg.includes(UNKNOWN) || (arg.startsWith('-') && !HARMLESS.test(arg)))) return UNKNOWN_OUTPUT;
  if (!shell.effects.thorough) return unsearched(shell);
  const [filters, top] = await Promise.all([
    runGit(['config', '--name-only', '--get-regexp', '^filter\\.'], shell),
    runGit(['rev-parse', '--show-toplevel'], shell),
  ]);
  if (filters.status !== 0 && filters.status !== 1) return UNKNOWN_OUTPUT;
  const unfiltered = filters.stdout.split('\n').flatMap((key) => (key ? `--config-env=${key}=SLUICE_BLANK` : []));
  const safe = command === 'cat-file' ? [] : NO_PROGRAMS;
  const settings = [...unfiltered, '-c', 'log.showSignature=false', '-c', 'format.pretty=medium'];
  const { stdout } = await runGit([...settings, command, ...safe, ...args], {
    cwd: shell.cwd,
    env: { ...shell.env, SLUICE_BLANK: '' },
  });
  return piecesOf(stdout, top.stdout.trim(), (name) => shell.path(name));
}

/** Models `git blame`, which puts the commit, author and date before each line. */
function blame(content: Stream, ranges: readonly string[]): Promise<Stream> {
  const [, from = 1, to = Infinity] = /^(\d+),(\d+)$/.exec(ranges.join(' ')) ?? [];
  return filterLines(content, (lines) =>
    lines
      .slice(Math.max(0, Number(from) - 1), Number(to))
      .map(({ index, text }) => ({ index, text: `(${index + 1}) ${text}` })),
  );
}

export async function git(call: Invocation): Promise<Stream> {
  const { operands, values } = optionsOf(call.args, 'C c', true);
  const [command = '', ...args] = operands;
  const shell = call.shell.subshell();
  for (const folder of values('C')) shell.cwd = shell.path(folder) ?? `/${UNKNOWN}`;
  const named = optionsOf(args, 'L').operands;

  if (command === 'grep') return grep({ ...call, shell, name: 'git grep', args });
  if (operands.join(' ') === 'rev-parse --show-toplevel')
    return [{ text: `${repositoryRoot(shell.cwd) ?? UNKNOWN}\n` }];
  if (operands.length <= 4 && SHOWS_CONFIG.test(operands.join(' '))) {
    if (!shell.effects.thorough) return unsearched(shell);
    return [{ text: (await runGit(operands, shell)).stdout, label: "in git's config" }];
  }
  if (command === 'ls-files' && shell.effects.opensFound) {
    if (!shell.effects.thorough) return unsearched(shell);
    return [{ text: (await runGit(['ls-files', '--', ...named], shell)).stdout }];
  }
  if (command === 'blame') return blame(await shell.open(named.slice(-1), []), optionsOf(args, 'L').values('L'));
  if (args.includes('--no-index')) return shell.open(named, []);
  const showsPatches = command === 'log' && args.some((arg) => /^(?:-p|-u|--patch)$/.test(arg));
  if (showsPatches || /^(?:diff|show|cat-file)$/.test(command)) return shown(command, args, { ...call, shell });
  if (/^(?:rm|mv|restore|checkout)$/.test(command) && !args.includes('--cached')) {
    shell.effects.altered.push(...named.flatMap((name) => (/^\.\/?$/.test(name) ? [] : (shell.path(name) ?? []))));
  }
  if (command === 'apply') shell.effects.scripts.push(...call.stdin.flatMap(({ text }) => text ?? []));
  if (!QUICK.test(command)) return unknownProgram(call);
  return UNKNOWN_OUTPUT;
}

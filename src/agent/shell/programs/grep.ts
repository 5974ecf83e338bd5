import { relative } from 'node:path';
import { kindOf } from '../../../base/paths.ts';
import { type Matching, matchesInFolder, matchingLines } from '../../search/matching.ts';
import { compilePatterns, type Syntax } from '../../search/patterns.ts';
import type { Selection } from '../../search/walk.ts';
import type { Shell } from '../shell.ts';
import { type Piece, reworked, type Stream, UNKNOWN_OUTPUT } from '../stream.ts';
import { alike, type Invocation, type Options, optionsOf, type Programs, unsearched } from './program.ts';

const VALUED = 'e regexp f file m max-count A after-context B before-context C context';
const GREP_VALUED = `${VALUED} d include exclude exclude-dir`;
const RIPGREP_VALUED = `${VALUED} g glob iglob t type T type-not r replace j M d max-depth max-columns color sort`;

const LOOK_AROUND = /\(\?<?[=!][^()]{0,200}\)|\\K/g;

/** Ripgrep's commoner types whose names are not their extensions. */
const EXTENSIONS: Readonly<Record<string, string>> = {
  js: '{js,jsx,mjs,cjs,vue}',
  ts: '{ts,tsx,mts,cts}',
  yaml: '{yaml,yml}',
  python: 'py',
  ruby: 'rb',
  rust: 'rs',
  markdown: 'md',
};

function ripgrepSelection({ has, values }: Options): Selection {
  const globs = values('g glob iglob');
  const types = values('t type').map((type) => `*.${EXTENSIONS[type] ?? type}`);
  return {
    include: [...globs.filter((glob) => !glob.startsWith('!')), ...types],
    exclude: globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
    skipsHidden: !has('hidden . u'),
    skipsGitIgnored: !has('u unrestricted no-ignore no-ignore-vcs'),
  };
}

function matchingOf(
  patterns: readonly string[],
  syntax: Syntax,
  { has, values }: Options,
  args: readonly string[],
): Matching | undefined {
  const flags = has('i ignore-case S smart-case') ? 'gmi' : 'gm';
  const edge = has('w word-regexp') && !has('v invert-match') ? '\\b' : '';
  const isFixed = has('F fixed-strings');
  // RE2 has no look-around. Without it, a pattern matches the same lines and perhaps more.
  const plain = isFixed || syntax !== 'extended' ? patterns : patterns.map((one) => one.replace(LOOK_AROUND, ''));
  const isExact = plain.join() === patterns.join();
  const pattern = compilePatterns(plain, isFixed ? 'fixed' : syntax, flags, edge);
  if (has('U multiline') && /\\[ns]|\(\?s/.test(patterns.join())) return undefined;
  // Leaving out a limit matches more lines, which would hide some when inverted.
  if (!pattern || has('f file passthru z') || (has('v invert-match') && (has('w x') || !isExact))) return undefined;
  const around = Number(values('C context').at(-1) ?? args.find((arg) => /^-\d+$/.test(arg))?.slice(1) ?? 0);
  return {
    pattern,
    inverted: has('v invert-match'),
    onlyMatches: has('o only-matching') && isExact,
    before: Number(values('B before-context').at(-1) ?? around),
    after: Number(values('A after-context').at(-1) ?? around),
  };
}

async function existing(names: readonly string[], shell: Shell): Promise<string[]> {
  const kinds = await Promise.all(names.map((name) => kindOf(shell.path(name) ?? '')));
  return names.filter((_, at) => kinds[at]);
}

/** Models grep and ripgrep, and `git grep` under that name. */
export async function grep({ name, args, shell, stdin }: Invocation): Promise<Stream> {
  const isRipgrep = /^(?:rg|ag|ack)$/.test(name);
  const options = optionsOf(args, isRipgrep ? RIPGREP_VALUED : GREP_VALUED);
  const { has, values } = options;
  const quiet = 'q quiet silent c count count-matches l files-with-matches files-without-match files name-only';
  if (has(isRipgrep ? quiet : `${quiet} L`)) return UNKNOWN_OUTPUT;

  let operands = [...options.operands];
  const patterns = has('e regexp f file') ? values('e regexp') : operands.splice(0, 1);
  const extended = isRipgrep || name === 'egrep' || has('E extended-regexp P perl-regexp');
  const syntax = name === 'fgrep' ? 'fixed' : extended ? 'extended' : 'basic';
  const matching = matchingOf(patterns, syntax, options, args);
  const recursive =
    isRipgrep || name === 'git grep' || has('r R recursive dereference-recursive') || values('d')[0] === 'recurse';
  // Git's operands may be revisions or globs. The work tree stands in for a revision.
  const globs = name === 'git grep' ? operands.filter((operand) => operand.includes('*')) : [];
  if (name === 'git grep') operands = await existing(operands, shell);
  if (recursive && operands.length === 0 && stdin.length === 0) operands.push('.');
  const selection = isRipgrep
    ? ripgrepSelection(options)
    : {
        include: [...values('include'), ...globs],
        exclude: values('exclude exclude-dir'),
        skipsGitIgnored: name === 'git grep',
      };

  const found: Stream[] = [];
  for (const operand of operands.length > 0 ? operands : ['-']) {
    const path = shell.path(operand);
    const isFolder = recursive && path && (await kindOf(path)) === 'folder';
    const isNamed = (isFolder || operands.length > 1) && !has(isRipgrep ? 'I no-filename' : 'h no-filename');
    const nameOf = (file = ''): string =>
      isFolder ? `${operand.replace(/\/$/, '')}/${relative(path, file)}` : operand;
    const prefixed = (pieces: Stream): Stream =>
      pieces.map((piece) => withPrefixes(piece, isNamed ? `${nameOf(piece.path)}:` : '', has('n line-number')));
    if (!isFolder) {
      const input = await shell.open([operand], stdin);
      found.push(matching ? prefixed(await matchingLines(input, matching)) : reworked(input));
    } else if (!shell.effects.thorough) found.push(unsearched(shell));
    else
      found.push(
        matching ? prefixed(await matchesInFolder(path, selection, matching, shell.effects.limit)) : UNKNOWN_OUTPUT,
      );
  }
  return found.flat();
}

/** Adds file names to the lines, as a later stage of the pipe may choose by them, or keep nothing else. */
function withPrefixes(piece: Piece, name: string, numbered: boolean): Piece {
  const lines = piece.lines?.map(({ index, text }) => ({
    index,
    text: `${name}${numbered ? `${index + 1}:` : ''}${text}`,
  }));
  return { ...piece, lines };
}

export const SEARCHERS: Programs = alike('grep egrep fgrep ggrep rg ag ack', grep);

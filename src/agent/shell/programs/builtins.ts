import { basename, dirname } from 'node:path';
import { homeFolder } from '../../../base/locations.ts';
import { kindOf } from '../../../base/paths.ts';
import { plain } from '../shell.ts';
import { type Stream, UNKNOWN, UNKNOWN_OUTPUT } from '../stream.ts';
import { echo, printf } from './echo.ts';
import { alike, type Invocation, optionsOf, type Program, type Programs } from './program.ts';

async function cd({ name, args, shell }: Invocation): Promise<Stream> {
  const [folder = homeFolder(shell.env)] = optionsOf(args).operands;
  const goesBack = name === 'popd' || folder === '-';
  const target = (goesBack ? shell.assigned.get('OLDPWD')?.text : shell.path(folder)) ?? `/${UNKNOWN}`;
  // With no earlier command to make the folder, the rest of the line runs where it was.
  const isFirst = shell.effects.invocations.length === 1;
  if (isFirst && !target.includes(UNKNOWN) && (await kindOf(target)) !== 'folder') return [];
  shell.assign('OLDPWD', plain(shell.cwd));
  shell.cwd = target;
  return [];
}

/** Prints a path that is made from its one operand. */
function naming(make: (operand: string, call: Invocation) => string | undefined): Program {
  return (call) => {
    const [operand, another] = optionsOf(call.args).operands;
    return [{ text: `${(operand && !another && make(operand, call)) || UNKNOWN}\n` }];
  };
}

export const BUILTINS: Programs = {
  echo,
  printf,
  ...alike('cd pushd popd', cd),
  pwd: ({ shell }) => [{ text: `${shell.cwd}\n` }],
  dirname: naming((operand) => (operand.includes(UNKNOWN) ? undefined : dirname(operand))),
  basename: naming((operand) => basename(operand)),
  ...alike(
    'realpath readlink',
    naming((operand, { shell }) => shell.path(operand)),
  ),
  ...alike('true : exit return', () => []),
  // These programs print nothing of a file's content.
  ...alike(
    'false test [ wc stat file which date whoami id uname mkdir sha256sum shasum md5sum cmp',
    () => UNKNOWN_OUTPUT,
  ),
};

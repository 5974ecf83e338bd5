import { parseEnv } from 'node:util';
import { homeFolder } from '../../../policy/locations.ts';
import { type Field, held, type Shell } from '../shell.ts';
import { expanded, isForeign, type Stream, textOf, UNKNOWN, UNKNOWN_OUTPUT } from '../stream.ts';
import { alike, type Invocation, optionsOf, type Programs } from './program.ts';

/** Sets a variable from `NAME=value`, and says whether the word had that form. */
export function assignFrom({ text, carries }: Field, shell: Shell, exported?: boolean): boolean {
  const [, name, value = ''] = /^([A-Za-z_]\w*)=(.*)$/s.exec(text) ?? [];
  if (!name) return false;
  // After `export $(cat .env)`, each variable holds its own value and not the whole file.
  const isOwnValue = carries.length > 0 && !value.includes(UNKNOWN);
  shell.assign(name, isOwnValue ? held(name, value) : { text: value, carries }, exported);
  return true;
}

function echo({ fields }: Invocation): Stream {
  const words = fields.filter(({ text }, index) => index > 1 || !/^-[neE]+$/.test(text));
  return expanded(
    `${words.map(({ text }) => text).join(' ')}\n`,
    words.flatMap(({ carries }) => carries),
  );
}

function declare({ name, args, fields, shell }: Invocation): Stream {
  const { operands, has } = optionsOf(args);
  const exported = name === 'export' || has('x') || undefined;
  if (operands.length === 0) return has('f F') ? [] : shell.dump(!exported);
  if (has('p')) return operands.flatMap((operand) => shell.variable(operand)?.carries ?? []);
  for (const field of fields) {
    const variable = !assignFrom(field, shell, exported) && shell.variable(field.text);
    if (variable) shell.assign(field.text, variable, exported);
  }
  return [];
}

/** Files that are sourced are nearly always lists of variables, which may be printed later. */
async function source({ args, shell }: Invocation): Promise<Stream> {
  shell.effects.mayFail = true;
  const content = await textOf(await shell.open(args.slice(0, 1), []));
  for (const [key, text = ''] of Object.entries(parseEnv(content))) {
    const exported = shell.variable('-a') !== undefined || content.includes(`export ${key}=`) || undefined;
    const value = /[$`]/.test(text) && !content.includes(`'${text}'`) ? UNKNOWN : text;
    shell.assign(key, { ...held(key, text), text: value }, exported);
  }
  return [];
}

export const BUILTINS: Programs = {
  ...alike('echo printf', echo),
  ...alike('export declare typeset local readonly', declare),
  ...alike('source .', source),
  ...alike('cd pushd', ({ args, shell }) => {
    const [folder = homeFolder(shell.env)] = optionsOf(args).operands;
    shell.cwd = (folder !== '-' && shell.path(folder)) || `/${UNKNOWN}`;
    return [];
  }),
  pwd: ({ shell }) => [{ text: `${shell.cwd}\n` }],
  printenv({ args, shell }) {
    const { operands } = optionsOf(args);
    if (operands.length > 1) shell.effects.mayFail = true;
    return operands.length > 0 ? operands.flatMap((name) => shell.variable(name)?.carries ?? []) : shell.dump();
  },
  set({ args, shell }) {
    const { has } = optionsOf(args);
    if (has('e u o')) shell.effects.mayExit = true;
    // No variable can have this name, so it is free to stand for the option that exports them all.
    if (has('a')) shell.assign('-a', { text: UNKNOWN, carries: [] });
    return args.length === 0 ? shell.dump(true) : [];
  },
  unset({ args, shell }) {
    for (const name of args) shell.assigned.set(name, undefined);
    return [];
  },
  read({ args, shell, stdin }) {
    const name = optionsOf(args, 'd p n t').operands.at(-1) ?? 'REPLY';
    shell.assign(name, { text: UNKNOWN, carries: stdin.filter(isForeign) });
    return [];
  },
  ...alike('exit return', ({ shell: { effects } }) => {
    effects.mayFail = effects.mayExit = true;
    return [];
  }),
  ...alike('true :', () => []),
  // These end at once, and print nothing of a file's content.
  ...alike(
    'false test [ wc stat file which date whoami id uname basename dirname realpath mkdir sha256sum shasum md5sum cmp',
    ({ shell }) => {
      shell.effects.mayFail = true;
      return UNKNOWN_OUTPUT;
    },
  ),
};

import { basename, relative } from 'node:path';
import { filesIn, globMatcher } from '../../search/walk.ts';
import { plain } from '../shell.ts';
import { type Stream, UNKNOWN_OUTPUT } from '../stream.ts';
import { type Invocation, unsearched } from './program.ts';

type Test = (path: string) => boolean;

const EXEC = /^-exec(?:dir)?$/;
const NEUTRAL = /^(?:-print0?|-a|-and|-delete|-follow|-depth|-xdev|-readable|\(|\))$/;
/** Tests of `find` that take a value, and are assumed to hold for every file. */
const UNTESTED = /^-(?:m(?:ax|in)depth|size|[mca](?:time|min)|newer|user|perm)$/;

/** Alternatives, each a list of tests that must all hold. Undefined when the expression has a test not known here. */
function alternativesOf(expression: readonly string[]): Test[][] | undefined {
  const alternatives: Test[][] = [[]];
  let negated = false;
  for (let at = 0; at < expression.length; at++) {
    const word = expression[at] ?? '';
    const tests = alternatives.at(-1) ?? [];
    const wanted: boolean = !negated;
    negated = word === '!' || word === '-not';
    if (word === '-o' || word === '-or') alternatives.push([]);
    else if (word === '-prune') tests.push(() => false);
    else if (UNTESTED.test(word)) at++;
    else if (word === '-type') {
      const isFile = expression[++at] === 'f';
      tests.push(() => isFile === wanted);
    } else if (/^-i?(?:name|path)$/.test(word)) {
      // In a path test, a star also matches a slash.
      const flat = (text: string): string => text.replaceAll('/', '\x1f');
      const matches = globMatcher([flat(expression[++at] ?? '')], word.startsWith('-i'));
      tests.push((path) => matches(word.endsWith('name') ? basename(path) : flat(path)) === wanted);
    } else if (!negated && !NEUTRAL.test(word)) return undefined;
  }
  return alternatives;
}

export async function find({ fields: given, shell, invoke }: Invocation): Promise<Stream> {
  const fields = given.filter(({ text }, at) => at > 0 || !/^-[HLP]$/.test(text));
  const args = fields.map(({ text }) => text);
  const indexOf = (pattern: RegExp, from = 0): number => {
    const index = args.findIndex((arg, at) => at >= from && pattern.test(arg));
    return index < 0 ? args.length : index;
  };
  const [start, exec] = [indexOf(/^[-(!]/), indexOf(EXEC)];
  const alternatives = alternativesOf(args.slice(start, exec));
  if (!alternatives) return UNKNOWN_OUTPUT;
  const acts = exec < args.length || args.includes('-delete');
  if (!acts && !shell.effects.opensFound) return UNKNOWN_OUTPUT;
  if (!shell.effects.thorough) return unsearched(shell);

  const depth = Number(args[indexOf(/^-maxdepth$/) + 1] ?? Infinity);
  const paths: string[] = [];
  for (const root of start > 0 ? args.slice(0, start) : ['.']) {
    const folder = shell.path(root);
    if (!folder) continue;
    for (const path of await filesIn(folder, { depth }, shell.effects.limit)) {
      const printed = `${root.replace(/\/$/, '')}/${relative(folder, path)}`;
      if (alternatives.some((tests) => tests.every((test) => test(printed)))) paths.push(path);
    }
  }
  if (args.includes('-delete')) for (const path of paths) shell.effects.altered.push(path);
  if (exec === args.length) return [{ text: paths.map((path) => `${path}\n`).join('') }];
  const found = paths.map(plain);
  const output: Stream[] = [];
  for (let at = exec; at < args.length && paths.length > 0; at = indexOf(EXEC, at + 1)) {
    const argv = fields.slice(at + 1, indexOf(/^[;+]$/, at)).flatMap((field) => (field.text === '{}' ? found : field));
    output.push(await invoke(argv, shell.subshell(), []));
  }
  return output.flat();
}

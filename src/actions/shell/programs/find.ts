import { basename, relative } from 'node:path';
import type { Field } from '../shell.ts';
import { type Stream, UNKNOWN_OUTPUT } from '../stream.ts';
import { globMatcher, walkFolder } from '../walk.ts';
import { unsearched } from './grep.ts';
import type { Invocation } from './program.ts';

type Test = (path: string) => boolean;

const NEUTRAL = /^(?:-print0?|-a|-and|-delete|\(|\))$/;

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
    else if (word === '-maxdepth' || word === '-mindepth') at++;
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

export async function find({ args, fields, shell, invoke }: Invocation): Promise<Stream> {
  const indexOf = (pattern: RegExp, from = 0): number => {
    const index = args.findIndex((arg, at) => at >= from && pattern.test(arg));
    return index < 0 ? args.length : index;
  };
  const [start, exec] = [indexOf(/^[-(!]/), indexOf(/^-exec(?:dir)?$/)];
  const alternatives = alternativesOf(args.slice(start, exec));
  shell.effects.mayFail = true;
  if (!alternatives) return UNKNOWN_OUTPUT;
  const acts = exec < args.length || args.includes('-delete');
  if (!acts && !shell.effects.opensFound) return UNKNOWN_OUTPUT;
  if (!shell.effects.thorough) return unsearched(shell);

  const depth = Number(args[indexOf(/^-maxdepth$/) + 1] ?? Infinity);
  const paths: string[] = [];
  for (const root of start > 0 ? args.slice(0, start) : ['.']) {
    const folder = shell.path(root);
    if (!folder) continue;
    await walkFolder(folder, { depth }, (path) => {
      const printed = `${root.replace(/\/$/, '')}/${relative(folder, path)}`;
      if (alternatives.some((tests) => tests.every((test) => test(printed)))) paths.push(path);
    });
  }
  if (args.includes('-delete')) shell.effects.disturbed.push(...paths);
  if (exec === args.length) return [{ text: paths.map((path) => `${path}\n`).join('') }];
  const found = paths.map((text): Field => ({ text, carries: [] }));
  const argv = fields
    .slice(exec + 1, indexOf(/^[;+]$/, exec))
    .flatMap((field) => (field.text === '{}' ? found : field));
  return paths.length > 0 ? invoke(argv, shell.subshell(), []) : [];
}

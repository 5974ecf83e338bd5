import { parseArgs } from 'node:util';
import { isSettingsFile } from '../../settings-files.ts';
import type { Field, Shell } from '../shell.ts';
import { ANY_FILE, type Stream, UNKNOWN } from '../stream.ts';

/** Longer sed and awk scripts are not followed: they count as printing all of their input. */
export const MAX_SCRIPT = 500;

export interface Invocation {
  readonly name: string;
  readonly args: readonly string[];
  /** The same arguments, with what each carries. */
  readonly fields: readonly Field[];
  readonly stdin: Stream;
  readonly shell: Shell;
  invoke(argv: readonly Field[], shell: Shell, stdin: Stream): Promise<Stream>;
  interpret(source: string, shell: Shell, stdin: Stream): Promise<Stream>;
}

/** Says what a program would print, and notes its other effects in the shell. */
export type Program = (invocation: Invocation) => Stream | Promise<Stream>;

export type Programs = Readonly<Record<string, Program>>;

/** Gives several programs the same behaviour. */
export function alike(names: string, program: Program): Programs {
  return Object.fromEntries(names.split(' ').map((name) => [name, program]));
}

const OUTPUT_OPTION = /^(?:-o|-O|-out|--out|--output|--output-file)(?:=(.+))?$/;
const FETCHES = /^(?:pull|download|export|inject|decrypt|--decrypt|-d|get|read|fetch|view)$|:(?:pull|get|download)$/;

/**
 * The model for any other program. Its output is unknown, but a masked view stays one when it passes through, and an
 * option may name an output file.
 */
export function unknownProgram({ name, args, fields, shell, stdin }: Invocation): Stream {
  const { effects } = shell;
  // What went into an argument in some other form, such as base64, counts as input.
  const encoded = fields.flatMap(({ carries }) => carries.filter(({ garbled }) => garbled));
  effects.external.push({ name, args, stdin: [...stdin, ...encoded], variables: shell.exports() });
  const outputs = args.flatMap((arg, at) => {
    const option = OUTPUT_OPTION.exec(arg);
    return option ? (option[1] ?? args[at + 1] ?? []) : [];
  });
  const named = args.flatMap((arg) => (arg.length < 1024 && !outputs.includes(arg) && shell.path(arg)) || []);
  const maskOf = stdin.flatMap((piece) => piece.maskOf ?? []);
  const madeFrom = [...named, ...stdin.flatMap((piece) => piece.path ?? piece.madeFrom ?? [])];
  if (name !== 'curl' && args.some((arg) => FETCHES.test(arg))) madeFrom.push(ANY_FILE);
  const output = [{ text: UNKNOWN, madeFrom, ...(maskOf.length > 0 && { maskOf }) }];
  for (const file of [...outputs.filter(isSettingsFile), ...named.filter((path) => maskOf.includes(path))]) {
    shell.write(file, output, false);
  }
  return output;
}

/** The output of a search that is skipped, as only a thorough prediction runs it. */
export function unsearched({ effects }: Shell): Stream {
  effects.shallow = true;
  return [{ text: UNKNOWN, label: 'in a search' }];
}

export interface Options {
  readonly operands: string[];
  /** Where the first operand is among the arguments. */
  readonly firstOperand: number;
  /** These methods take the names of one option, or of several, parted by spaces. */
  has(names: string): boolean;
  values(names: string): string[];
}

/** `valued` names the options that take a value. With `leading`, options end at the first operand. */
export function optionsOf(args: readonly string[], valued = '', leading = false): Options {
  const options = Object.fromEntries(valued.split(' ').map((name) => [name, { type: 'string' } as const]));
  const all = parseArgs({ args: [...args], options, strict: false, tokens: true }).tokens;
  const firstOperand = all.find(({ kind }) => kind === 'positional')?.index ?? args.length;
  const tokens = leading ? all.filter(({ index }) => index < firstOperand) : all;
  const given = (names: string): (string | undefined)[] =>
    tokens.flatMap((token) => (token.kind === 'option' && names.split(' ').includes(token.name) ? [token.value] : []));
  return {
    operands: leading
      ? args.slice(firstOperand)
      : all.flatMap((token) => (token.kind === 'positional' ? token.value : [])),
    firstOperand,
    has: (names): boolean => given(names).length > 0,
    values: (names): string[] => given(names).filter((value) => value !== undefined),
  };
}

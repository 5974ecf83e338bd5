import {
  filterByPlace,
  filterLines,
  garbled,
  isForeign,
  type Line,
  type Stream,
  textOf,
  UNKNOWN_OUTPUT,
  withoutForms,
} from '../stream.ts';
import { alike, type Invocation, optionsOf, type Programs } from './program.ts';

function print({ args, shell, stdin }: Invocation): Promise<Stream> {
  return shell.open(optionsOf(args).operands, stdin);
}

/** The options that take a value. With `-o`, each of these programs but `uniq` writes to a file. */
const SHUFFLE_OPTIONS: Readonly<Record<string, string>> = {
  sort: 'k t o output',
  shuf: 'n o output',
  iconv: 'f t o output',
  uniq: 'f s w',
};

async function shuffle(call: Invocation): Promise<Stream> {
  const { name, args, shell, stdin } = call;
  const { operands, values } = optionsOf(args, SHUFFLE_OPTIONS[name]);
  const [target] =
    name === 'uniq' ? operands.splice(1) : Object.hasOwn(SHUFFLE_OPTIONS, name) ? values('o output') : [];
  const output = withoutForms(await shell.open(operands, stdin), ['edited']).map((piece) => ({
    ...piece,
    shuffled: true,
  }));
  if (target) shell.write(target, output, false);
  return target ? [] : output;
}

/** As many lines as it takes to hold that many characters, the last of them cut short. */
function firstCharacters(lines: readonly Line[], count: number): Line[] {
  let left = count;
  return lines.flatMap(({ index, text }) => {
    const kept = left > 0 ? { index, text: text.slice(0, left) } : [];
    left -= text.length + 1;
    return kept;
  });
}

async function headOrTail({ name, args, shell, stdin }: Invocation): Promise<Stream> {
  const spelled = args.map((arg, at) =>
    /^-\d+$/.test(arg) && !/^-[nc]$/.test(args[at - 1] ?? '') ? `-n${arg.slice(1)}` : arg,
  );
  const { operands, has, values } = optionsOf(spelled, 'n lines c bytes');
  const given = await shell.open(operands, stdin);
  const input = withoutForms(given);
  const amount = values('n lines c bytes').at(-1) ?? '10';
  const count = Number(amount);
  if (Number.isNaN(count)) return input;
  const takesLines = !has('c bytes z zero-terminated');
  if (takesLines && given.some(({ form }) => form?.kind === 'edited')) return withoutForms(given, ['edited']);
  if (name === 'head') {
    const [{ form, ...only } = {}, another] = takesLines && count >= 0 ? given.filter(isForeign) : [];
    if (form?.kind === 'headed' && !another && count <= 1) return UNKNOWN_OUTPUT;
    if (form?.kind === 'dump' && !another) {
      const start = (lines: readonly Line[]): Line[] => firstCharacters(lines, count * form.bytesPerLine);
      return garbled(await filterByPlace([{ ...only, garbled: false }], start, 'head'));
    }
    const first = (lines: readonly Line[]): Line[] =>
      has('c bytes') ? firstCharacters(lines, count) : lines.slice(0, count);
    return count < 0 ? input : filterByPlace(input, first, 'head');
  }
  if (amount.startsWith('+'))
    return has('c bytes') ? input : filterByPlace(input, (lines) => lines.slice(Math.max(0, count - 1)));
  const inBytes = has('c bytes');
  const last = (lines: readonly Line[]): Line[] => {
    let left = Math.abs(count);
    const before = lines.findLastIndex(({ text }) => {
      const full = left <= 0;
      left -= inBytes ? text.length + 1 : 1;
      return full;
    });
    const kept = lines.slice(before + 1);
    const excess = inBytes ? kept.reduce((sum, { text }) => sum + text.length + 1, -Math.abs(count)) : 0;
    return kept.map((line, at) => (at === 0 && excess > 0 ? { ...line, text: line.text.slice(excess) } : line));
  };
  return filterByPlace(input, last, 'tail');
}

async function diff({ name, args, shell, stdin }: Invocation): Promise<Stream> {
  const { operands, has } = optionsOf(args, 'U C x I');
  if (has('q brief')) return [];
  const sides = await Promise.all(operands.map((operand) => shell.open([operand], stdin)));
  if (sides.length !== 2 || name === 'sdiff' || has('u U c C y unified context side-by-side')) return sides.flat();
  // With no context, a line that both sides have is shown only if it has moved.
  const [left = [], right = []] = await Promise.all(sides.map(async (side) => (await textOf(side)).split('\n')));
  const inRight = new Set(right);
  const common = new Set(left.filter((line) => inRight.has(line)));
  return filterLines(sides.flat(), (lines) => lines.filter(({ text }) => !common.has(text)));
}

export const PRINTERS: Programs = {
  ...alike('cat nl less more bat batcat expand envsubst type gc Get-Content', print),
  ...alike('sort shuf tac uniq strings paste comm join column iconv', shuffle),
  ...alike('head tail', headOrTail),
  ...alike('diff sdiff colordiff', diff),
  async dd({ args, shell, stdin }) {
    const [from, to] = ['if=', 'of='].map((key) => args.find((arg) => arg.startsWith(key))?.slice(key.length));
    const input = await shell.open(from ? [from] : [], stdin);
    if (to) shell.write(to, input, false);
    return to ? [] : input;
  },
};

import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { kindOf } from '../../../base/paths.ts';
import { type Piece, type Stream, UNKNOWN, UNKNOWN_OUTPUT } from '../stream.ts';
import { alike, type Invocation, optionsOf, type Programs, unknownProgram } from './program.ts';

function alter({ args, shell }: Invocation): Stream {
  shell.effects.altered.push(...optionsOf(args).operands.flatMap((name) => shell.path(name) ?? []));
  return [];
}

async function copy({ name, args, shell, stdin }: Invocation): Promise<Stream> {
  const { operands: sources, has, values } = optionsOf(args, 't target-directory m');
  const target = values('t target-directory')[0] ?? sources.pop() ?? UNKNOWN;
  const intoFolder = (await kindOf(shell.path(target) ?? '')) === 'folder';
  for (const source of sources) {
    const to = intoFolder ? join(target, basename(source)) : target;
    const keepsOld = has('n no-clobber i interactive b backup');
    if (!keepsOld || !(await kindOf(shell.path(to) ?? ''))) shell.write(to, await shell.open([source], stdin), false);
    if (name === 'mv') shell.effects.altered.push(shell.path(source) ?? UNKNOWN);
  }
  return [];
}

async function ls({ args, shell }: Invocation): Promise<Stream> {
  const { operands, has } = optionsOf(args);
  if (!shell.effects.opensFound || has('l R')) return UNKNOWN_OUTPUT;
  let text = '';
  for (const operand of operands.length > 0 ? operands : ['.']) {
    const entries = await readdir(shell.path(operand) ?? '').catch(() => undefined);
    for (const name of entries?.filter((entry) => has('a A') || !entry.startsWith('.')) ?? [operand])
      text += `${name}\n`;
  }
  return [{ text, shuffled: true }];
}

function tee({ name, args, shell, stdin }: Invocation): Stream {
  const { operands, has } = optionsOf(args);
  for (const file of operands) shell.write(file, stdin, has('a append'));
  return name === 'tee' || operands.length === 0 ? stdin : [];
}

/**
 * Models `sluice redact` and `sluice run`. Their output is masked, so it must not replace its source. It is safe for the
 * model only if they can recognise the values in their input, which is checked later.
 */
async function sluice(call: Invocation): Promise<Stream> {
  const [command, ...names] = optionsOf(call.args).operands;
  if (command === 'move') {
    const { operands, values } = optionsOf(call.args, 'to line only');
    const files = [...operands.slice(1, 2), ...values('to')];
    call.shell.effects.altered.push(...files.flatMap((file) => call.shell.path(file) ?? []));
  }
  if (command !== 'redact' && command !== 'run') return unknownProgram(call);
  const argv = call.fields.slice(call.args.includes('--') ? call.args.indexOf('--') + 1 : 1);
  const input = await (command === 'run'
    ? call.invoke(argv, call.shell, call.stdin)
    : call.shell.open(names, call.stdin));
  const maskOf = input.flatMap(({ path, maskOf = [] }) => path ?? maskOf);
  call.shell.effects.masked.push(...maskOf);
  const files = command === 'redact' ? names.map((name) => call.shell.path(name)) : [];
  const isOpened = ({ path, lines, garbled }: Piece): boolean => files.includes(path ?? '') && !lines && !garbled;
  for (const piece of input) if (!isOpened(piece)) call.shell.effects.maskedStreams.push(piece);
  return [{ text: UNKNOWN, maskOf }];
}

export const FILE_TOOLS: Programs = {
  ...alike('cp mv install rsync ln', copy),
  ...alike('rm rmdir unlink shred chmod chown touch trash vi vim nano ed ex', alter),
  ...alike('tee sponge', tee),
  ls,
  truncate({ args, shell }) {
    for (const file of optionsOf(args, 's size r').operands) shell.write(file, [], false);
    return [];
  },
  ...alike('sluice sluice-dlp sluice.js', sluice),
  // This script prints a real value, which is followed as the placeholder that it stands for.
  'sluice-value.js'({ args: [, detector, tag], shell }) {
    shell.effects.fetchesValues = true;
    return [{ text: `[REDACTED:${detector}:${tag}]` }];
  },
};

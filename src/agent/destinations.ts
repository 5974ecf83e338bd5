import { basename } from 'node:path';
import { absolute } from '../base/paths.ts';
import type { HookContext } from './activity.ts';
import { reachOf } from './shell/network.ts';
import { WRITES } from './shell/script.ts';
import type { Effects, ExternalCall } from './shell/shell.ts';
import { isForeign, type Stream, UNKNOWN, withEscapesApplied } from './shell/stream.ts';
import { mayBeCommitted } from './tracking.ts';

/** Where a value must not go, even though the model knows it. `path` is left out when the file cannot be told. */
export type Destination = { readonly kind: 'another machine' } | { readonly kind: 'git'; readonly path?: string };

const FILE_LITERAL = /["']([\w~./-]{0,200}[./][\w-]{1,50})["']/g;

/** The text in a stream that came from the command line itself. */
function typedText(stream: Stream): string {
  return stream.flatMap((piece) => (isForeign(piece) || (piece.repeated && !piece.garbled) ? [] : piece.text)).join('');
}

function holdsAnyOf(values: readonly string[]): (text: string) => boolean {
  return (text) => values.some((value) => text.includes(value));
}

/** The files that a redirect, `tee` or a copy would put these values into. */
function filesWrittenWith(values: readonly string[], { written }: Effects): string[] {
  return [...written].flatMap(([path, stream]) => (holdsAnyOf(values)(typedText(stream)) ? path : []));
}

/** Everything that a program is given, except files. */
export function inputOf({ args, stdin, variables }: ExternalCall): string {
  return [...args, ...variables, typedText(stdin)].join('\n');
}

/** Whether these values, typed in a command, would leave the machine. */
export function leavesMachine(values: readonly string[], effects: Effects): boolean {
  const holds = holdsAnyOf(values);
  const files = filesWrittenWith(values, effects);
  if (files.some((path) => /^\/dev\/(?:tcp|udp)\//.test(path))) return true;
  return effects.external.some((call) => {
    const input = inputOf(call);
    // Text that cannot be predicted may be the value in another form, such as base64.
    const mayCarry = holds(input) || input.includes(UNKNOWN) || files.some((path) => input.includes(basename(path)));
    return mayCarry && reachOf(call, values) === 'remote';
  });
}

/** The files that these values would be written to. One is undefined if a script writes without naming it. */
function filesReceiving(values: readonly string[], effects: Effects, context: HookContext): (string | undefined)[] {
  const holds = holdsAnyOf(values);
  const byScripts = effects.scripts
    .filter((script) => holds(script) && WRITES.test(script))
    .flatMap((script) => {
      const named = [...script.matchAll(FILE_LITERAL)].flatMap(([, name = '']) => (holds(name) ? [] : name));
      return named.length > 0 ? named.slice(0, 10).map((name) => absolute(name, context)) : [undefined];
    });
  return [
    ...filesWrittenWith(values, effects),
    ...effects.edited.flatMap(({ path, script }) => (holds(script) ? path : [])),
    ...byScripts,
  ];
}

/** A value as the shell may hand it on: as typed, with its escapes applied, and with them and its quotes taken out. */
function spellingsOf(value: string): string[] {
  const pieces = value.split(/[\\$"'`\n]/).filter((piece) => piece.length >= 6);
  return [value, withEscapesApplied(value), value.replace(/\\(.)/g, '$1'), ...pieces];
}

/** Where a command would put these values that a denial still protects. Undefined if they stay here, out of git. */
export async function destinationOf(
  typed: readonly string[],
  effects: Effects,
  context: HookContext,
): Promise<Destination | undefined> {
  const values = typed.flatMap(spellingsOf);
  if (leavesMachine(values, effects)) return { kind: 'another machine' };
  const commits = effects.external.some(
    (call) =>
      call.name === 'git' &&
      call.args.some((arg) => /^(?:commit|tag|notes|merge)$/.test(arg)) &&
      holdsAnyOf(values)(inputOf(call)),
  );
  if (commits) return { kind: 'git' };
  const newRules = new Map([...effects.written].map(([path, stream]) => [path, typedText(stream)]));
  for (const path of new Set(filesReceiving(values, effects, context))) {
    if (path === undefined) return { kind: 'git' };
    if (!path.startsWith('/dev/') && (await mayBeCommitted(path, context, newRules))) return { kind: 'git', path };
  }
  return undefined;
}

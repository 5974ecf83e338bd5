import type { Field } from '../shell.ts';
import { isForeign, type Stream, textOf } from '../stream.ts';
import { assignFrom } from './builtins.ts';
import { alike, type Invocation, optionsOf, type Program, type Programs, unknownProgram } from './program.ts';

const MAX_ITEMS = 2000;

/** A one-liner that does nothing with a file, or with the environment, but print it. */
const PRINTS = String.raw`\b(?:print|puts|console\.log|stdout\.write)[( ]{1,2}`;
const PRINTED_FILE = new RegExp(
  String.raw`${PRINTS}(?:open|Path|File\.read|[\w.'"():]{0,24}readFileSync)\(["']([^"'\n]{1,1024})["']`,
  'g',
);
const PRINTED_ENVIRONMENT = new RegExp(
  String.raw`${PRINTS}(?:dict\()?(?:os\.environ|os\.getenv|process\.env)(?:(?:\.get)?[[(]["'](\w+)["'][\])]|\.(\w+))?\)`,
  'g',
);

/** Runs the rest of its arguments. `skipped` is how many operands of its own come first. */
function wrapper(valued: string, skipped = 0): Program {
  return ({ name, args, fields, shell, stdin, invoke }) => {
    const { firstOperand, has } = optionsOf(args, valued, true);
    if (name === 'command' && has('v V')) return [];
    if (name === 'exec') shell.effects.mayExit = true;
    if (name === 'watch') shell.effects.mayLinger = true;
    if (name === 'timeout') shell.effects.mayFail = true;
    return invoke(fields.slice(firstOperand + skipped), shell, stdin);
  };
}

function env({ args, fields, shell, stdin, invoke }: Invocation): Stream | Promise<Stream> {
  const { firstOperand, has, values } = optionsOf(args, 'u unset C', true);
  const inner = shell.subshell();
  const cleared = has('i ignore-environment')
    ? [...Object.keys(shell.env), ...shell.assigned.keys()]
    : values('u unset');
  for (const name of cleared) inner.assigned.set(name, undefined);
  const rest = fields.slice(firstOperand);
  const program = rest.findIndex((field) => !assignFrom(field, inner, true));
  return program < 0 ? inner.dump() : invoke(rest.slice(program), inner, stdin);
}

async function subshell(call: Invocation): Promise<Stream> {
  const { firstOperand, has } = optionsOf(call.args, 'o', true);
  const [script, ...parameters] = call.fields.slice(firstOperand);
  const inner = call.shell.subshell();
  if (!script) return call.interpret(await textOf(call.stdin), inner, []);
  if (!has('c')) return unknownProgram(call);
  for (const [index, parameter] of parameters.entries()) inner.assign(String(index), parameter);
  const output = await call.interpret(script.text, inner, call.stdin);
  // What the outer shell put into the script looks typed to the inner one.
  const echoed = script.carries.filter(({ text }) => text && output.some((piece) => piece.text?.includes(text)));
  return [...output, ...echoed];
}

async function xargs({ args, fields, shell, stdin, invoke }: Invocation): Promise<Stream> {
  const { firstOperand, values } = optionsOf(args, 'I n P d L s', true);
  const template = fields.slice(firstOperand);
  if (template.length === 0 || template[0]?.text === 'echo') return stdin;
  const [marker] = values('I');
  const items = (await textOf(stdin))
    .split('\n', MAX_ITEMS)
    .flatMap((line) => (marker || args.includes('-0') ? line : line.split(/\s+/, MAX_ITEMS)))
    .filter(Boolean);
  const field = (text: string): Field => ({ text, carries: [] });
  if (!marker) return invoke([...template, ...items.map(field)], shell.subshell(), []);
  const output: Stream[] = [];
  for (const item of items) {
    output.push(
      await invoke(
        template.map(({ text }) => field(text.split(marker).join(item))),
        shell.subshell(),
        [],
      ),
    );
  }
  return output.flat();
}

/** What a script does cannot be known, save for the plainest ways of using one as `cat` or `env`. */
async function interpreter(call: Invocation): Promise<Stream> {
  const { name, args, fields, shell, stdin } = call;
  const entry = args.findIndex((arg) => /(?:^|[\\/])sluice(?:\.js)?$/.test(arg));
  if (entry >= 0) return call.invoke(fields.slice(entry), shell, stdin);
  const script = [...args, ...stdin.flatMap((piece) => (isForeign(piece) ? [] : (piece.text ?? [])))].join('\n');
  shell.effects.scripts.push(script);
  const { operands, has } = optionsOf(args, 'e');
  if (name === 'perl' && has('i')) shell.effects.disturbed.push(...operands.flatMap((file) => shell.path(file) ?? []));

  const files = [...script.matchAll(PRINTED_FILE)].map(([, file = '']) => file);
  const variables = [...script.matchAll(PRINTED_ENVIRONMENT)].flatMap(([, quoted, dotted]) => {
    const variable = quoted ?? dotted;
    return variable ? (shell.variable(variable)?.carries ?? []) : shell.dump();
  });
  return [...(await shell.open(files, [])), ...variables, ...unknownProgram(call)];
}

export const LAUNCHERS: Programs = {
  ...alike('sudo doas', wrapper('u g C h p')),
  ...alike('time nohup command builtin exec setsid busybox unbuffer', wrapper('')),
  ...alike('nice watch stdbuf', wrapper('n o e i')),
  ...alike('npx pnpx bunx', wrapper('p package')),
  timeout: wrapper('s k', 1),
  env,
  xargs,
  ...alike('sh bash zsh dash ksh', subshell),
  eval: ({ args, shell, stdin, interpret }) => interpret(args.join(' '), shell, stdin),
  ...alike('python python3 node deno bun ruby perl php patch apply_patch', interpreter),
};

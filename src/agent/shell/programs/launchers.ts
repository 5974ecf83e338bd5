import { toPosix } from '../../powershell/translate.ts';
import { plain } from '../shell.ts';
import { type Stream, textOf } from '../stream.ts';
import { alike, type Invocation, optionsOf, type Program, type Programs, unknownProgram } from './program.ts';
import { assignAll, assignFrom, withEnvFiles } from './variables.ts';

const MAX_ITEMS = 2000;

/** Models a program that runs the rest of its arguments. `skipped` is how many operands of its own come first. */
function wrapper(valued: string, skipped = 0): Program {
  return ({ name, args, fields, shell, stdin, invoke }) => {
    const { firstOperand, has } = optionsOf(args, valued, true);
    if (name === 'command' && has('v V')) return [];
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

/** Models `pwsh`, whose `-Command` takes all the arguments after it. */
async function powerShell(call: Invocation): Promise<Stream> {
  const option = call.args.findIndex((arg) => arg.length > 1 && '-command'.startsWith(arg.toLowerCase()));
  if (option < 0) return unknownProgram(call);
  return call.interpret(toPosix(call.args.slice(option + 1).join(' ')), call.shell.subshell(), call.stdin);
}

async function xargs({ args, fields, shell, stdin: piped, invoke }: Invocation): Promise<Stream> {
  const { firstOperand, values } = optionsOf(args, 'I n P d L s a', true);
  const stdin = await shell.open(values('a'), piped);
  const template = fields.slice(firstOperand);
  if (/^(?:echo|printf)$/.test(template[0]?.text ?? 'echo')) return stdin;
  const [marker] = values('I');
  const items = (await textOf(stdin))
    .split('\n', MAX_ITEMS)
    .flatMap((line) => (marker || args.includes('-0') ? line : line.split(/\s+/, MAX_ITEMS)))
    .filter(Boolean);
  if (!marker) return invoke([...template, ...items.map(plain)], shell.subshell(), []);
  const output: Stream[] = [];
  for (const item of items) {
    output.push(
      await invoke(
        template.map(({ text }) => plain(text.split(marker).join(item))),
        shell.subshell(),
        [],
      ),
    );
  }
  return output.flat();
}

/** Models `eval`. Variables that come out of a file keep their origin, though their text now looks typed. */
async function evaluate({ args, fields, shell, stdin, interpret }: Invocation): Promise<Stream> {
  const output = await interpret(args.join(' '), shell, stdin);
  assignAll(await textOf([...new Set(fields.flatMap(({ carries }) => carries))].filter(({ path }) => path)), shell);
  return output;
}

async function dotenv({ args, fields, shell, stdin, invoke }: Invocation): Promise<Stream> {
  const { firstOperand, values } = optionsOf(args, 'e f', true);
  const command = fields.slice(firstOperand).filter(({ text }, at) => at > 1 || !/^(?:run|--)$/.test(text));
  return invoke(command, await withEnvFiles(values('e f').length > 0 ? values('e f') : ['.env'], shell), stdin);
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
  ...alike('pwsh powershell', powerShell),
  eval: evaluate,
  ...alike('dotenv dotenvx', dotenv),
  ...alike('uv poetry pipenv pdm', (call) => (call.args[0] === 'run' ? wrapper('', 1)(call) : unknownProgram(call))),
};

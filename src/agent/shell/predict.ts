import { type Command, forEachChild, parse, type Redirection, type SyntaxNode } from 'unbash';
import type { HookContext } from '../activity.ts';
import { type Flow, inSequence, runAndOr, runFor, runIf, runWhile } from './control.ts';
import { programNamed } from './programs/index.ts';
import { Effects, type Field, MAX_STEPS, Shell } from './shell.ts';
import { expanded, type Piece, type Stream, UNKNOWN, UNKNOWN_OUTPUT, withoutForms } from './stream.ts';
import { Expander } from './words.ts';

const MOST_NAMES = 20;

/** The programs whose models know what becomes of a garbled input's form. */
const FOLLOWS_FORMS = /^(?:cut|head|rev|sluice(?:\.js)?|sort|tail|uniq)$/;

/** Follows every branch of a command line once, running nothing that it names. */
export async function predict(
  command: string,
  context: Pick<HookContext, 'cwd' | 'env'>,
  thorough: boolean,
): Promise<Effects> {
  const names = [...new Set(command.match(/\b[A-Z][A-Z\d_]*\b/g))].slice(0, MOST_NAMES);
  const shell = Shell.start(
    context,
    new Effects(thorough, /xargs|while|[(`]\s*(?:find|ls|git ls-files)\b/.test(command), names),
  );
  for (const piece of await walk(parse(command), shell, [])) shell.effects.printed.push(piece);
  return shell.effects;
}

const expanderFor = (shell: Shell): Expander => new Expander(shell, (script, inner) => walk(script, inner, []));

function flowAt(shell: Shell, stdin: Stream): Flow {
  return { shell, stdin, expander: expanderFor(shell), walk: (node, input = stdin) => walk(node, shell, input) };
}

async function walk(node: SyntaxNode, shell: Shell, stdin: Stream): Promise<Stream> {
  switch (node.type) {
    case 'Command':
      return redirected(node.redirects, shell, stdin, (input) => runCommand(node, shell, input));
    case 'Redirected':
      return redirected(node.redirects, shell, stdin, (input) => walk(node.command, shell, input));
    case 'Pipeline': {
      let stream = stdin;
      for (const stage of node.commands)
        stream = await walk(stage, node.operators.length ? shell.subshell() : shell, stream);
      return stream;
    }
    case 'Subshell':
      return walk(node.body, shell.subshell(), stdin);
    case 'For':
      return runFor(node, flowAt(shell, stdin));
    case 'While':
      return runWhile(node, flowAt(shell, stdin));
    case 'If':
      return runIf(node, flowAt(shell, stdin));
    case 'AndOr':
      return runAndOr(node, flowAt(shell, stdin));
    case 'Word':
    case 'TestCommand':
    case 'ArithmeticCommand':
      return [];
    default: {
      const children: SyntaxNode[] = [];
      forEachChild(node, (child) => children.push(child));
      return inSequence(children, shell, (child) => walk(child, shell, stdin));
    }
  }
}

async function redirected(
  redirects: readonly Redirection[],
  shell: Shell,
  stdin: Stream,
  run: (stdin: Stream) => Promise<Stream>,
): Promise<Stream> {
  let input = stdin;
  let stdout: { name: string; append: boolean } | undefined;
  for (const redirect of redirects) {
    const word =
      redirect.type === 'HereDoc' ? { parts: redirect.body.parts, value: redirect.body.text } : redirect.target;
    const { text, carries } = await expanderFor(shell).whole(word ?? { value: UNKNOWN });
    const { operator, descriptor } = redirect;
    const append = operator.endsWith('>>');
    if (redirect.type !== 'Redirect') input = expanded(text, carries);
    else if (operator.startsWith('<')) input = await shell.open([text], input);
    else if (descriptor && !(descriptor.type === 'FileDescriptor' && descriptor.value === 1)) {
      if (operator !== '>&') shell.write(text, UNKNOWN_OUTPUT, append);
    } else if (operator === '>&' && /^[\d-]+$/.test(text)) stdout = { name: '/dev/stderr', append };
    else stdout = { name: text, append };
  }
  const path = stdout && (shell.path(stdout.name) ?? stdout.name);
  const output = await run(input);
  if (!stdout || !path || path === '/dev/stdout') return output;
  // The shell empties the file before the command can read it.
  const isEmptied = !stdout.append && !shell.effects.written.has(path) && !shell.effects.hasCopyOf(path);
  const readsIt = (piece: Piece): boolean => piece.path === path || (piece.madeFrom?.includes(path) ?? false);
  shell.write(path, isEmptied ? output.filter((piece) => !readsIt(piece) || piece.repeated) : output, stdout.append);
  return [];
}

async function runCommand({ name, prefix, args }: Command, shell: Shell, stdin: Stream): Promise<Stream> {
  const expander = expanderFor(shell);
  const assignments = prefix.filter((item) => item.type === 'Assignment');
  const scope = name && assignments.length > 0 ? shell.subshell() : shell;
  for (const { name: variable, value } of assignments) {
    if (value.type === 'Word') scope.assign(variable, await expander.whole(value), name ? true : undefined);
  }
  // A command with no name and no assignment is `$(< file)`.
  if (!name) return assignments.length > 0 ? [] : stdin;

  const argv: Field[] = [];
  for (const word of [name, ...args]) {
    if (word.type === 'Word') argv.push(...(await expander.fields(word)));
    else if (word.value.type === 'Word') {
      const { text, carries } = await expander.whole(word.value);
      argv.push({ text: `${word.name}=${text}`, carries });
    }
  }
  if (shell.options.has('xtrace')) shell.effects.printed.push(...new Set(argv.flatMap(({ carries }) => carries)));
  const output = await invoke(argv, scope, stdin);
  // What `IFS== read` sets outlives the copy of the shell that it ran in.
  if (scope !== shell && name.value === 'read') {
    for (const [variable, value] of scope.assigned) if (variable !== 'IFS') shell.assigned.set(variable, value);
  }
  return output;
}

async function invoke(argv: readonly Field[], shell: Shell, stdin: Stream): Promise<Stream> {
  const [program, ...fields] = argv;
  if (!program) return [];
  const name = program.text
    .replace(/^.*[\\/]/s, '')
    .replace(/\.exe$/, '')
    .replace(/^python[\d.]+$/, 'python');
  const args = fields.map(({ text }) => text);
  const withinLimit = shell.effects.steps++ < MAX_STEPS;
  shell.effects.limit.reached ||= !withinLimit;
  if (withinLimit) shell.effects.invocations.push([name, ...args]);
  return programNamed(withinLimit ? name : UNKNOWN)({
    name,
    args,
    fields,
    stdin: FOLLOWS_FORMS.test(name) ? stdin : withoutForms(stdin),
    shell,
    invoke,
    interpret: (source, inner, input) => walk(parse(source), inner, input),
  });
}

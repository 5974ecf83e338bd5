import type { AndOr, For, If, SyntaxNode, While, Word } from 'unbash';
import { kindOf } from '../../base/paths.ts';
import { type Field, MAX_STEPS, plain, type Shell } from './shell.ts';
import { filterLines, isForeign, type Piece, type Stream, UNKNOWN } from './stream.ts';
import type { Expander } from './words.ts';

/** The most lines that a loop is followed for. With more, it is followed once, with all of them as one line. */
const MAX_LINES = 200;

/** The place in a command line at which a compound command stands. */
export interface Flow {
  readonly shell: Shell;
  readonly stdin: Stream;
  readonly expander: Expander;
  walk(node: SyntaxNode, stdin?: Stream): Promise<Stream>;
}

export async function inSequence<Step>(
  steps: readonly Step[],
  shell: Shell,
  run: (step: Step) => Promise<Stream>,
): Promise<Stream> {
  const output: Piece[] = [];
  let exposes = false;
  for (const step of steps) {
    // Any step could fail after an earlier one has printed.
    if (exposes || shell.effects.printed.length > 0) shell.effects.mayFail = true;
    for (const piece of await run(step)) {
      output.push(piece);
      exposes ||= isForeign(piece);
    }
  }
  return output;
}

/** The one command of a list, or the node itself. */
function soleCommand(node: SyntaxNode): SyntaxNode {
  if (node.type === 'Statement') return node.command;
  const [first, second] = node.type === 'CompoundList' ? node.commands : [];
  return first && !second ? first.command : node;
}

/** Reads `[ -f x ]`, `test ! -e x` and `[[ -f x ]]`. */
function fileTest(node: SyntaxNode): { operator: string; operand: Word; negated: boolean } | undefined {
  if (node.type === 'TestCommand') {
    const { expression } = node;
    const test = expression.type === 'TestNot' && expression.negations.length === 1 ? expression.operand : expression;
    return test.type === 'TestUnary'
      ? { operator: test.operator, operand: test.operand, negated: test !== expression }
      : undefined;
  }
  if (node.type !== 'Command' || !/^(?:test|\[)$/.test(node.name?.value ?? '')) return undefined;
  const words = node.args.filter((word) => word.type === 'Word').filter(({ value }) => value !== ']');
  const negated = words[0]?.value === '!';
  const [operator, operand, more] = words.slice(negated ? 1 : 0);
  return operator && operand && !more ? { operator: operator.value, operand, negated } : undefined;
}

/**
 * Whether a command succeeds. This is known only for a test of an existing file, as in `[ -f .env ] || cp .env.example
 * .env`.
 */
async function succeeds(node: SyntaxNode, { shell, expander }: Flow): Promise<boolean | undefined> {
  const test = fileTest(soleCommand(node));
  if (!test || !/^-[ef]$/.test(test.operator)) return undefined;
  const path = shell.path((await expander.whole(test.operand)).text);
  if (!path || shell.effects.altered.includes(path)) return undefined;
  return (await kindOf(path)) === 'file' ? !test.negated : undefined;
}

export function runAndOr({ commands, operators }: AndOr, flow: Flow): Promise<Stream> {
  let status: boolean | undefined;
  return inSequence([...commands.entries()], flow.shell, async ([at, command]) => {
    if (status === (operators[at - 1] === '||')) return [];
    // A test that may itself have been skipped says nothing.
    status = at === 0 || status !== undefined ? await succeeds(command, flow) : undefined;
    return flow.walk(command);
  });
}

export async function runIf({ clause, then, elif, else: otherwise }: If, flow: Flow): Promise<Stream> {
  const status = await succeeds(clause, flow);
  const branches = [status === false ? [] : then, status === true ? [] : [...elif, otherwise ?? []].flat()].flat();
  return inSequence([clause, ...branches], flow.shell, (branch) => flow.walk(branch));
}

export async function runFor({ name, wordlist = [], body }: For, { shell, expander, walk }: Flow): Promise<Stream> {
  const values: Field[] = [];
  for (const word of wordlist) values.push(...(await expander.fields(word)));
  return inSequence(values.length ? values : [plain(UNKNOWN)], shell, async (value) => {
    shell.assign(name.value, value);
    return shell.effects.steps++ < MAX_STEPS ? walk(body) : [];
  });
}

/** Follows a `while` loop. Each turn gets one line of the loop's input, for `read` to take. */
export async function runWhile({ clause, body }: While, { shell, stdin, walk }: Flow): Promise<Stream> {
  const pieces = await filterLines(stdin, (lines) => lines);
  const count = pieces.reduce((sum, { lines }) => sum + (lines?.length ?? Infinity), 0);
  const turns =
    count > 0 && count <= MAX_LINES
      ? pieces.flatMap((piece) => piece.lines?.map((line): Stream => [{ ...piece, lines: [line] }]) ?? [])
      : [stdin];
  return inSequence(turns, shell, (line) => inSequence([clause, body], shell, (part) => walk(part, line)));
}

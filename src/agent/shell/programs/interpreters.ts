import { printedBy } from '../script.ts';
import { plain } from '../shell.ts';
import { isForeign, reworked, type Stream } from '../stream.ts';
import { BACKUP, inPlace } from './in-place.ts';
import { alike, type Invocation, optionsOf, type Programs, unknownProgram } from './program.ts';
import { withEnvFiles } from './variables.ts';

/** Models `perl -p` and `perl -n`, which act like `sed` or `cat`. */
function perlFilter({ fields, shell, stdin, invoke }: Invocation, script: string, files: string[]): Promise<Stream> {
  const command = /^s\W/.test(script) ? ['sed', '-E', script] : ['cat'];
  const operands = fields.filter(({ text }) => files.includes(text));
  return invoke([...command.map(plain), ...operands], shell, stdin);
}

/** Models an interpreter. A script's output is unknown, except for the plain ways of using one as `cat` or `env`. */
async function interpreter(call: Invocation): Promise<Stream> {
  const { name, args, fields, shell, stdin } = call;
  const entry = args.findIndex((arg) => /(?:^|[\\/])sluice(?:\.js|-value\.js)?$/.test(arg));
  if (entry >= 0) return call.invoke(fields.slice(entry), shell, stdin);
  const typed = stdin.flatMap((piece) => (isForeign(piece) ? [] : (piece.text ?? [])));
  const everything = [...args, ...typed].join('\n');

  const inline = name === 'node' || name === 'bun' ? 'e eval p print' : name === 'php' ? 'r' : 'c e';
  const { operands, has, values } = optionsOf(
    args.map((arg) => arg.replace(BACKUP, '$1')),
    `${inline} m r require env-file`,
  );
  const script = (has(inline) ? values(inline) : typed).join('\n');
  if (name === 'perl' && has('i')) {
    const isFollowed = has('p') && !args.some((arg) => BACKUP.test(arg));
    return inPlace(
      call,
      script,
      operands,
      isFollowed ? (file): Promise<Stream> => perlFilter(call, script, [file]) : undefined,
    );
  }
  shell.effects.scripts.push(everything);
  if (name === 'perl' && (has('p') || (has('n') && script === 'print'))) return perlFilter(call, script, operands);
  if (values('m')[0] === 'json.tool') return reworked(await shell.open(operands.slice(0, 1), stdin));

  const envFiles = [...values('env-file'), ...(/dotenv(?!_values| import)/.test(everything) ? ['.env'] : [])];
  const inputs = { shell: await withEnvFiles(envFiles, shell), stdin, operands };
  const printsResult = inline.includes('print') && has('p print');
  const printed = await printedBy(printsResult ? script.replace(/[^;\n]+;?$/, 'print($&') : script, inputs);
  return [...printed, ...unknownProgram(call)];
}

export const INTERPRETERS: Programs = alike('python node deno bun ruby perl php patch apply_patch', interpreter);

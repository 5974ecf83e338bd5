import { reworked, type Stream, textOf, UNKNOWN_OUTPUT } from '../stream.ts';
import { inPlace } from './in-place.ts';
import { type Invocation, optionsOf } from './program.ts';

/** Models `jq` and `yq`. It follows plain paths such as `.scripts.test`, lists of them, and `keys`. */
export async function jq(call: Invocation): Promise<Stream> {
  const { operands, has } = optionsOf(call.args, 'indent o');
  const [filter = '.', ...files] = operands.slice(/^e(?:val)?$/.test(operands[0] ?? '') ? 1 : 0);
  if (call.name === 'yq' && has('i inplace')) return inPlace(call, filter, files);
  if (/(?:^|\|) ?(?:keys|keys_unsorted|length|type|empty|has\("\w+"\)) ?$/.test(filter)) return UNKNOWN_OUTPUT;
  if (/^(?:env|\$ENV)$/.test(filter)) return call.shell.dump();
  const input = await call.shell.open(files, call.stdin);
  const [piece, another] = input;
  const paths = filter.replace(/ \/\/ (?:empty|"[^"]*")$/, '').split(/, ?/);
  if (!piece || another || !paths.every((path) => /^(?:\.[\w-]+)+$/.test(path))) return reworked(input);
  try {
    const source = await textOf(input);
    // The YAML parser is kept quiet, as its warnings would quote the file.
    const document =
      call.name === 'yq' ? (await import('yaml')).default.parse(source, { logLevel: 'error' }) : JSON.parse(source);
    return paths.map((path) => {
      const keys = path.split('.').slice(1);
      const value: unknown = keys.reduce((holder, key) => holder?.[key], document);
      const text = typeof value === 'string' ? value : (JSON.stringify(value, null, 2) ?? '');
      return { ...piece, lines: undefined, text, key: keys.at(-1) };
    });
  } catch {
    return reworked(input);
  }
}

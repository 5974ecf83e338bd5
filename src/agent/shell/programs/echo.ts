import { type Field, plain } from '../shell.ts';
import { sliceOf } from '../slice.ts';
import { expanded, type Stream, withEscapesApplied } from '../stream.ts';
import type { Invocation } from './program.ts';

/** The directives that are followed. One such as `%20s` is more likely part of a URL. */
const DIRECTIVE = /%(?:-\d+)?[sbd]|%-?\d*\.\d+s/g;

/** A format is printed again until its arguments run out, so a longer one is not filled in. */
const LONGEST_FORMAT = 1000;

const textsOf = (fields: readonly Field[]): string[] => fields.map(({ text }) => text);

function madeOf(text: string, fields: readonly Field[]): Field {
  return { text, carries: fields.flatMap(({ carries }) => carries) };
}

export function echo({ fields }: Invocation): Stream {
  const options = fields.filter(({ text }, at) => at <= 1 && /^-[neE]+$/.test(text));
  const words = fields.filter((field) => !options.includes(field));
  const { text, carries } = madeOf(`${textsOf(words).join(' ')}\n`, words);
  return expanded(textsOf(options).join().includes('e') ? withEscapesApplied(text) : text, carries);
}

/** The word that a directive prints for its argument. Only a precision, as in `%.4s`, changes it. */
async function filled(directive: string, value: Field): Promise<Field> {
  const [, precision] = directive.split('.');
  return precision ? sliceOf(value, 0, Number.parseInt(precision, 10)) : value;
}

/** What `printf` makes of its words. Arguments that no directive is known to take follow the format, so none is overlooked. */
async function formatted([format = plain(''), ...values]: readonly Field[]): Promise<Field> {
  const escaped = withEscapesApplied(format.text);
  const [start = '', ...rest] = escaped.split(DIRECTIVE);
  if (values.length === 0 || rest.length === 0 || format.text.length > LONGEST_FORMAT) {
    return madeOf([escaped, ...textsOf(values)].join(' '), [format, ...values]);
  }
  // Beside a directive that is not followed, there is no telling which argument a precision cuts.
  const directives = [start, ...rest].join().includes('%') ? [] : (escaped.match(DIRECTIVE) ?? []);
  const words = await Promise.all(values.map((value, at) => filled(directives[at % rest.length] ?? '', value)));
  let text = '';
  for (let at = 0; at < words.length; ) text += start + rest.map((after) => (words[at++]?.text ?? '') + after).join('');
  return madeOf(text, [format, ...words]);
}

export async function printf({ args, fields, shell }: Invocation): Promise<Stream> {
  const variable = args[0] === '-v' ? args[1] : undefined;
  const afterOptions = variable === undefined ? 0 : 2;
  const output = await formatted(fields.slice(afterOptions + Number(args[afterOptions] === '--')));
  if (variable === undefined) return expanded(output.text, output.carries);
  shell.assign(variable, output);
  return [];
}

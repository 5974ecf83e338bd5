import type { Field } from '../shell.ts';
import { expanded, type Stream, withEscapesApplied } from '../stream.ts';
import type { Invocation } from './program.ts';

/** The directives that are followed. One such as `%20s` is more likely part of a URL. */
const DIRECTIVE = /%(?:-\d+)?[sbd]/;

/** A format is printed again until its arguments run out, so a longer one is not filled in. */
const LONGEST_FORMAT = 1000;

const textsOf = (fields: readonly Field[]): string[] => fields.map(({ text }) => text);

function printing(text: string, fields: readonly Field[]): Stream {
  return expanded(
    text,
    fields.flatMap(({ carries }) => carries),
  );
}

export function echo({ fields }: Invocation): Stream {
  const options = fields.filter(({ text }, at) => at <= 1 && /^-[neE]+$/.test(text));
  const words = fields.filter((field) => !options.includes(field));
  const line = `${textsOf(words).join(' ')}\n`;
  return printing(textsOf(options).join().includes('e') ? withEscapesApplied(line) : line, words);
}

/** Models `printf`. Arguments that no directive is known to take follow the format, so that none is overlooked. */
export function printf({ args: [format = '', ...values], fields }: Invocation): Stream {
  const escaped = withEscapesApplied(format);
  const [start = '', ...rest] = escaped.split(DIRECTIVE);
  if (values.length === 0 || rest.length === 0 || format.length > LONGEST_FORMAT) {
    return printing([escaped, ...values].join(' '), fields);
  }
  let text = '';
  for (let at = 0; at < values.length; ) text += start + rest.map((after) => (values[at++] ?? '') + after).join('');
  return printing(text, fields);
}

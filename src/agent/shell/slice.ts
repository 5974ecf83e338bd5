import { type Field, plain } from './shell.ts';
import { editLines, garbled, LONGEST_GLIMPSE, UNKNOWN } from './stream.ts';

/**
 * A part of a word, as `${NAME:from:count}` and `printf %.5s` take. A glimpse carries nothing. Any other slice is
 * followed only for a plain value and plain numbers.
 */
export async function sliceOf({ text, carries }: Field, from: number, count = Infinity): Promise<Field> {
  const longest = count === Infinity ? -from : count;
  if (longest > 0 && longest <= LONGEST_GLIMPSE) return plain(UNKNOWN);
  const isPlain = !Number.isNaN(from + count) && !text.includes('\n') && carries.every((piece) => piece.text === text);
  const edit = (line: string): string => line.slice(from).slice(0, count);
  return { text: UNKNOWN, carries: isPlain ? await editLines(carries, edit) : garbled(carries) };
}

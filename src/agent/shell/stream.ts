import { readText } from '../../content/text.ts';

/** Marks text that cannot be known without running the command. No path can hold this character. */
export const UNKNOWN = '\0';

/** The entry in `madeFrom` for a program that fetches or decrypts, and so may print what any file holds. */
export const ANY_FILE = '*';

/** The most characters of a secret that a command may show, as `${TOKEN:0:4}` does to tell two apart. */
export const LONGEST_GLIMPSE = 12;

export interface Line {
  /** The line's place in the piece's whole text, from 0. */
  readonly index: number;
  readonly text: string;
}

/** What a program has made of a garbled stream. All the pieces of that stream share one. */
export type Form =
  | { readonly kind: 'dump'; readonly bytesPerLine: number }
  /** The first line is a heading that shows nothing of the input. */
  | { readonly kind: 'headed' }
  | { readonly kind: 'folded'; readonly width: number }
  /** The stream is this text, or some of its lines. In an edited one, values still read forwards. */
  | { readonly kind: 'edited' | 'reversed' | 'decoded'; readonly text: string };

/** Some of what flows through a pipe. With no path and no label, it was typed into the command itself. */
export interface Piece {
  readonly path?: string;
  readonly label?: string;
  /** The name of the variable that held the text. */
  readonly key?: string;
  /** The whole text, which is read only when a filter needs it. */
  readonly text?: string;
  /** The lines that filters have left. */
  readonly lines?: readonly Line[];
  /** The text is printed in a form that a scan of the output might not recognise. */
  readonly garbled?: boolean;
  /** How the piece is garbled, where that is known. */
  readonly form?: Form | undefined;
  /** The lines are no longer in their original order. */
  readonly shuffled?: boolean;
  /** Another piece of the stream already holds this text, as when a variable is echoed. */
  readonly repeated?: boolean;
  /** The piece is `sluice redact`'s view of these files. */
  readonly maskOf?: readonly string[];
  /** The piece is the output of an unknown program that was given these files, and may hold what they do. */
  readonly madeFrom?: readonly string[];
}

export type Stream = readonly Piece[];

type LineFilter = (lines: readonly Line[]) => readonly Line[];

export const UNKNOWN_OUTPUT: Stream = [{ text: UNKNOWN }];

/** Whether a piece is foreign: it comes from a file, a variable or a program, so the model may not have seen it. */
export function isForeign({ path, label }: Piece): boolean {
  return path !== undefined || label !== undefined;
}

function splitLines(text: string): Line[] {
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines.map((line, index) => ({ index, text: line }));
}

/** Filters each piece by itself, which errs towards printing more. A piece that cannot be read passes whole. */
export async function filterLines(stream: Stream, filter: LineFilter, end?: 'head' | 'tail'): Promise<Stream> {
  const kept: Piece[] = [];
  for (const piece of stream) {
    const text = piece.text ?? (await readText(piece.path ?? '', end));
    if (text === undefined || text.includes(UNKNOWN) || piece.garbled) kept.push({ ...piece, form: undefined });
    else {
      const lines = filter(piece.lines ?? splitLines(text));
      if (lines.length > 0) kept.push({ ...piece, text, lines });
    }
  }
  return kept;
}

/** Applies a filter that goes by a line's place. Only one that takes one `end` of its input can work piece by piece. */
export async function filterByPlace(stream: Stream, filter: LineFilter, end?: 'head' | 'tail'): Promise<Stream> {
  const placesKnown = (end || stream.length === 1) && !stream.some(({ shuffled }) => shuffled);
  return placesKnown ? filterLines(stream, filter, end) : reworked(stream);
}

export function editLines(stream: Stream, edit: (text: string) => string): Promise<Stream> {
  return filterLines(stream, (lines) => lines.map(({ index, text }) => ({ index, text: edit(text) })));
}

export function garbled(stream: Stream, form?: Form): Stream {
  return stream.map((piece) => ({ ...piece, garbled: true, form }));
}

/** Forgets how a stream is garbled, except in the forms that are `kept`, as the next step may change it further. */
export function withoutForms(stream: Stream, kept: readonly Form['kind'][] = []): Stream {
  return stream.map((piece) => (piece.form && !kept.includes(piece.form.kind) ? { ...piece, form: undefined } : piece));
}

/** Output that may hold any of this input, though what exactly it says is not known. */
export function reworked(stream: Stream): Stream {
  return [...stream.map((piece) => ({ ...piece, shuffled: true })), ...UNKNOWN_OUTPUT];
}

/** Typed text, with the foreign text that was expanded into it. */
export function expanded(text: string, carries: Stream): Stream {
  return [{ text }, ...[...new Set(carries)].map((piece) => ({ ...piece, repeated: true }))];
}

export async function printedText({ path = '', text, lines, garbled }: Piece): Promise<string> {
  if (garbled) return UNKNOWN;
  return lines?.map((line) => `${line.text}\n`).join('') ?? text ?? (await readText(path)) ?? UNKNOWN;
}

export async function textOf(stream: Stream): Promise<string> {
  let whole = '';
  for (const piece of stream) if (!piece.repeated) whole += await printedText(piece);
  return whole;
}

const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

/** Turns `\n`, `\r` and `\t` into their characters, as `printf` does. Other escapes stay as they were typed. */
export function withEscapesApplied(text: string): string {
  return text.replace(/\\(.)/g, (whole, letter: string) => ESCAPES[letter] ?? whole);
}

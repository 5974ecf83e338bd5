import { editLines, type Form, garbled, type Stream, textOf, UNKNOWN } from '../stream.ts';
import { alike, type Invocation, optionsOf, type Programs, unknownProgram } from './program.ts';

// Programs that print their input in another form.

/** Masking follows a value across lines only if they are this wide. */
const NARROWEST_FOLD = 16;

/** A longer text is not rearranged to see what becomes of it. */
const LONGEST_FOLLOWED = 2 ** 20;

function inputOf({ args, shell, stdin }: Invocation): Promise<Stream> {
  return shell.open(optionsOf(args, 'w width').operands, stdin);
}

/** The form that a stream takes by `edit`, if all of its text is known. */
async function formOf(
  stream: Stream,
  kind: 'edited' | 'reversed' | 'decoded',
  edit: (text: string) => string,
): Promise<Form | undefined> {
  const text = await textOf(stream);
  const isKnown = !text.includes(UNKNOWN) && !stream.some((piece) => piece.garbled);
  return isKnown && text.length <= LONGEST_FOLLOWED ? { kind, text: edit(text) } : undefined;
}

function eachLine(text: string, edit: (line: string) => string): string {
  return text.split('\n').map(edit).join('\n');
}

function reversedLines(text: string): string {
  return eachLine(text, (line) => [...line].reverse().join(''));
}

/** The text of a stream that has all come out of one `rev`. */
function reversedText(stream: Stream): string | undefined {
  const form = stream[0]?.form;
  return form?.kind === 'reversed' && stream.every((piece) => piece.form === form) ? form.text : undefined;
}

/** Models `rev`, two of which stand around a `cut` that counts from the end of a line. */
async function rev(call: Invocation): Promise<Stream> {
  const input = await inputOf(call);
  if (call.args.some((arg) => arg.startsWith('-'))) return garbled(input);
  const text = reversedText(input);
  if (text === undefined) return garbled(input, await formOf(input, 'reversed', reversedLines));
  return garbled(input, { kind: 'edited', text: reversedLines(text) });
}

/** Reads a list such as `1,3-5,7-`. */
function listed(list: string): (item: unknown, index: number) => boolean {
  const ranges = list.split(',').map((range) => range.split('-'));
  return (_, index) => ranges.some(([from, to = from]) => index + 1 >= Number(from) && index < Number(to || Infinity));
}

async function cut({ args, shell, stdin }: Invocation): Promise<Stream> {
  const { operands, has, values } = optionsOf(args, 'd delimiter f fields c characters b bytes');
  const input = await shell.open(operands, stdin);
  const [list] = values('f fields c characters b bytes');
  if (!list || has('complement')) return garbled(input);
  const delimiter = has('f fields') ? (values('d delimiter')[0] ?? '\t') : '';
  const wanted = listed(list);
  const edit = (line: string): string =>
    line.includes(delimiter) ? line.split(delimiter).filter(wanted).join(delimiter) : line;
  const text = has('output-delimiter z zero-terminated') ? undefined : reversedText(input);
  // Some versions count characters and others bytes.
  if (text === undefined || (!delimiter && /\P{ASCII}/u.test(text))) return editLines(input, edit);
  return garbled(input, { kind: 'reversed', text: eachLine(text, edit) });
}

async function fold(call: Invocation): Promise<Stream> {
  const input = await inputOf(call);
  const spelled = call.args.map((arg) => arg.replace(/^-(?=\d)/, '-w'));
  const width = Number(optionsOf(spelled, 'w width').values('w width').at(-1) ?? 80);
  const isFollowed = Number.isInteger(width) && width >= NARROWEST_FOLD && !input.some((piece) => piece.garbled);
  return garbled(input, isFollowed ? { kind: 'folded', width } : undefined);
}

async function base64(call: Invocation): Promise<Stream> {
  const input = await inputOf(call);
  const decode = (text: string): string => Buffer.from(text, 'base64').toString();
  return garbled(input, optionsOf(call.args).has('d D decode') ? await formOf(input, 'decoded', decode) : undefined);
}

/** Models the `openssl` commands that write their input back out in some other form. */
async function openssl(call: Invocation): Promise<Stream> {
  const { args, shell, stdin } = call;
  const isQuiet = args.some((arg) => /^-(?:out|pubout|pubin|aes.*)$/.test(arg));
  const showsInput = /^(?:base64|enc|rsa|pkey|ec|pkcs8)$/.test(args[0] ?? '') && !isQuiet;
  if (!showsInput || (args.includes('-noout') && !args.includes('-text'))) return unknownProgram(call);
  const files = args.filter((_, at) => args[at - 1] === '-in');
  const hasHeading = /^(?:rsa|pkey|ec)$/.test(args[0] ?? '') && !args.includes('-outform');
  return garbled(await shell.open(files, stdin), hasHeading ? { kind: 'headed' } : undefined);
}

/** Models a dump, whose first lines show only the start of its input, as when an agent looks for a byte order mark. */
async function dump(call: Invocation): Promise<Stream> {
  const input = await inputOf(call);
  const isUsual = call.args.every(
    (arg) => !arg.startsWith('-') || /^-(?:[Cbx]|An|tx1z?)$/.test(arg) || (arg === '-c' && call.name !== 'xxd'),
  );
  const isFollowed = isUsual && !input.some((piece) => piece.garbled);
  return garbled(input, isFollowed ? { kind: 'dump', bytesPerLine: 16 } : undefined);
}

const SEPARATORS = /^(?:[\s"',]|\\[nrt]|\\0+)+$/;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', 0: '\0' };

/** Follows a `tr` that drops or changes only blanks, commas and quotes, which leaves values as they are. */
async function tr({ args, stdin }: Invocation): Promise<Stream> {
  const { operands, has } = optionsOf(args);
  if (has('c C complement') || !SEPARATORS.test(operands[0] ?? '')) return garbled(stdin);
  const [from = '', to = has('d delete') ? '' : ' '] = operands.map((set) =>
    set.replace(/\\(.)0*/g, (_, letter) => ESCAPES[letter] ?? letter),
  );
  const edit = (text: string): string => text.replace(new RegExp(`[${from}]`, 'g'), () => to.slice(-1));
  const edited = await editLines(stdin, edit);
  if (!from.includes('\n')) return edited;
  // A value that is joined to the next line may no longer be found.
  const form = to.length > 1 ? undefined : await formOf(stdin, 'edited', edit);
  return edited.flatMap((piece) => ((piece.lines?.length ?? 0) > 1 ? garbled([piece], form) : piece));
}

export const REARRANGERS: Programs = {
  ...alike('base32 fmt pr', async (call) => garbled(await inputOf(call))),
  ...alike('xxd od hexdump hd', dump),
  base64,
  cut,
  fold,
  openssl,
  rev,
  tr,
};

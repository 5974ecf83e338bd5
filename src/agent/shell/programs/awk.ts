import { matchingLines } from '../../search/matching.ts';
import { compilePatterns } from '../../search/patterns.ts';
import { inherited } from '../shell.ts';
import { editLines, garbled, reworked, type Stream, UNKNOWN, UNKNOWN_OUTPUT } from '../stream.ts';
import { type Invocation, MAX_SCRIPT, optionsOf } from './program.ts';

/** Uses of a field that show too little of it to matter: its length, or its first 12 characters at most. */
const GLIMPSE = /\blength ?\(\$\w+\)|\bsubstr ?\(\$\w+, ?[01], ?(?:\d|1[0-2])\)/g;
const CHANGES_TEXT = /\b(?:substr|toupper|tolower|g?sub|gensub|split|match)\b/;
const WHOLE_LINE = /\bprint\s*(?:[;}>|]|$)|\$0/;
const PLAIN = /^(?:\/([^/]+)\/)?\s*(?:\{\s*print\b[^;{}]*\})?$/;

/** A script's conditions and its actions, with the braces of nested blocks kept in the actions. */
function partsOf(script: string): { actions: string; hasBareCondition: boolean } {
  let [depth, actions, conditions] = [0, '', ''];
  for (const character of script.replace(/"(?:\\.|[^"\\])*"/g, '""')) {
    if (character === '{' && depth++ === 0) conditions += '{';
    if (depth > 0) actions += character;
    else conditions += character;
    if (character === '}') depth = Math.max(0, depth - 1);
  }
  return { actions, hasBareCondition: /[^\s{;]\s*(?:[;\n]|$)/.test(conditions) };
}

/** Splits a line as this field separator does. Undefined for one that cannot be followed. */
function splitterFor(separator: string): ((line: string) => string[]) | undefined {
  if (separator === ' ') return (line): string[] => line.trim().split(/\s+/);
  const pattern = separator && compilePatterns([separator], separator.length > 1 ? 'extended' : 'fixed', 'g');
  return pattern ? (line): string[] => pattern.replace(line, UNKNOWN).split(UNKNOWN) : undefined;
}

/** Models awk by the fields that its actions use, since it can print no others. */
export async function awk({ args, shell, stdin }: Invocation): Promise<Stream> {
  const { operands, has, values } = optionsOf(args, 'F v f');
  const script = has('f') ? '' : (operands.shift() ?? '').trim();
  const input = await shell.open(operands, stdin);
  if (has('f') || script.length > MAX_SCRIPT) return garbled(input);
  const variables = [...script.matchAll(/print[^;}]{0,80}ENVIRON\["(\w+)"\]/g)];
  if (variables.length > 0)
    return variables.flatMap(([, name = '']) => (shell.variable(name) ?? inherited(name)).carries);

  const { actions, hasBareCondition } = partsOf(script.replace(GLIMPSE, '0'));
  const assigned =
    /\bFS ?= ?(?:O?FS ?= ?)?"([^"]*)"/.exec(script)?.[1] ?? /^FS=(.*)/m.exec(values('v').join('\n'))?.[1];
  const split = splitterFor(assigned ?? values('F')[0] ?? ' ');
  const fields = [...actions.matchAll(/\$(?!0)(\d+|NF\b|\(NF ?- ?\d+\)|)/g)].map(([, field = '']) => field);
  if (!split || /\bRS\b/.test(script + values('v'))) return garbled(input);

  const [isPlain, address] = PLAIN.exec(script) ?? [];
  const pattern = address && compilePatterns([address], 'extended', 'gm');
  const lines = pattern ? await matchingLines(input, { pattern }) : input;
  const used = (line: string): string => {
    const cells = split(line);
    // A field that a variable picks may be any of them.
    if (fields.includes('')) return cells.join(' ');
    const at = (field: string): number =>
      field.includes('NF') ? -1 - Number(field.replace(/\D/g, '')) : Number(field) - 1;
    return fields.map((field) => cells.at(at(field)) ?? '').join(' ');
  };
  const output = [
    ...(hasBareCondition || WHOLE_LINE.test(actions) ? lines : []),
    ...(fields.length > 0 ? await editLines(lines, used) : []),
  ];
  if (output.length === 0 && !isPlain) return UNKNOWN_OUTPUT;
  if (CHANGES_TEXT.test(actions)) return garbled(output);
  return isPlain && Boolean(address) === Boolean(pattern) ? output : reworked(output);
}

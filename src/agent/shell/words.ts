import type { ParameterExpansionPart, ParsedScript, Word, WordPart } from 'unbash';
import { homeFolder } from '../../base/locations.ts';
import { escapeGlob } from '../../policy/glob.ts';
import { expandBraces, expandGlob, MAX_FIELDS } from './glob.ts';
import { type Field, inherited, plain, type Shell } from './shell.ts';
import { sliceOf } from './slice.ts';
import { garbled, isForeign, type Stream, textOf, UNKNOWN, withoutForms } from './stream.ts';

/** Marks where an unquoted expansion splits a word. */
const BREAK = '\x1f';

export type Substitute = (script: ParsedScript, shell: Shell) => Promise<Stream>;

interface Fragment extends Field {
  readonly glob?: boolean;
  /** What a brace expansion turns into. */
  readonly alternatives?: readonly string[];
}

/** Turns words into the arguments that a program would get. */
export class Expander {
  constructor(
    readonly shell: Shell,
    readonly substitute: Substitute,
  ) {}

  /** Expands a word with no splitting and no globbing, as in an assignment or a here-document. */
  async whole(word: Pick<Word, 'parts' | 'value'>): Promise<Field> {
    return joined(await this.#word(word, true));
  }

  async fields(word: Word): Promise<Field[]> {
    const fields: Field[] = [];
    for (const fragments of withoutBraces(await this.#word(word, false)))
      fields.push(...(await this.#split(fragments)));
    return fields.slice(0, MAX_FIELDS);
  }

  async #split(fragments: readonly Fragment[]): Promise<Field[]> {
    const { text, carries } = joined(fragments);
    if (fragments.some(({ glob }) => glob) && !text.includes(UNKNOWN) && !this.shell.cwd.includes(UNKNOWN)) {
      const pattern = fragments.map(({ text, glob }) => (glob ? text : escapeGlob(text))).join('');
      const matches = await expandGlob(pattern, this.shell.cwd);
      if (matches.length > 0) return matches.map(plain);
    }
    const texts = text.includes(BREAK) ? text.split(BREAK, MAX_FIELDS).filter(Boolean) : [text];
    return texts.map((piece) => ({ text: piece, carries }));
  }

  async #word({ parts, value }: Pick<Word, 'parts' | 'value'>, quoted: boolean): Promise<Fragment[]> {
    const [first = plain(''), ...rest] = parts ? await this.#parts(parts, quoted) : [plain(value)];
    if (!/^~(?:\/|$)/.test(first.text)) return [first, ...rest];
    return [plain(homeFolder(this.shell.env) + first.text.slice(1)), ...rest];
  }

  async #parts(parts: readonly WordPart[], quoted: boolean): Promise<Fragment[]> {
    const fragments: Fragment[] = [];
    for (const part of parts) fragments.push(await this.#part(part, quoted));
    return fragments;
  }

  async #part(part: WordPart, quoted: boolean): Promise<Fragment> {
    const split = ({ text, carries }: Field): Fragment => ({
      text: quoted ? text : text.replace(/\s+/g, BREAK),
      carries,
    });
    switch (part.type) {
      case 'Literal':
      case 'SingleQuoted':
      case 'AnsiCQuoted':
        return plain(part.value);
      case 'DoubleQuoted':
      case 'LocaleString':
        return joined(await this.#parts(part.parts, true));
      case 'Glob':
        return { ...plain(part.text), glob: true };
      case 'ExtendedGlob':
        return { ...plain(quoted ? part.text : '*'), glob: true };
      case 'BraceExpansion':
        return { ...plain(part.text), alternatives: expandBraces(part.text.replace(/["']/g, '')) };
      case 'SimpleExpansion':
        return split(this.shell.variable(part.text.slice(1)) ?? inherited(part.text.slice(1)));
      case 'ParameterExpansion':
        return split(await this.#parameter(part));
      case 'CommandExpansion': {
        const output = part.script ? await this.substitute(part.script, this.shell.subshell()) : [];
        return split({
          text: (await textOf(output)).trimEnd(),
          carries: withoutForms(output).filter(
            (piece) =>
              isForeign(piece) || piece.key || piece.maskOf || piece.madeFrom || piece.text?.includes('[REDACTED:'),
          ),
        });
      }
      case 'ProcessSubstitution': {
        // A name that no real file can have.
        const name = `/dev/null/${this.shell.effects.steps++}`;
        this.shell.write(name, part.script ? await this.substitute(part.script, this.shell.subshell()) : [], false);
        return plain(name);
      }
      default:
        return plain(UNKNOWN);
    }
  }

  /**
   * Expands a variable. `${#TOKEN}`, `${TOKEN:+set}` and `${TOKEN:0:4}` are the careful ways to look at one, and show
   * nothing.
   */
  async #parameter({ parameter, prefix, operation }: ParameterExpansionPart): Promise<Field> {
    const named = prefix === '#' ? undefined : this.shell.variable(parameter);
    const variable = prefix === '!' ? named && this.shell.variable(named.text) : named;
    if (operation?.type === 'Default') {
      const usesOperand = operation.operator.endsWith('+') === Boolean(variable?.text);
      if (usesOperand) {
        const { text, carries } = await this.whole(operation.operand);
        const mayBeSet = !variable && !operation.operator.endsWith('+');
        return { text, carries: mayBeSet ? [...carries, ...inherited(parameter).carries] : carries };
      }
      return (!operation.operator.endsWith('+') && variable) || plain('');
    }
    if (prefix === '#') return plain(UNKNOWN);
    const value = variable ?? inherited(parameter);
    if (!operation) return value;
    if (operation.type === 'Slice')
      return sliceOf(value, Number(operation.offset.value), operation.length && Number(operation.length.value));
    return { text: UNKNOWN, carries: operation.type === 'CaseModification' ? garbled(value.carries) : value.carries };
  }
}

/** One word for each combination of alternatives. */
function withoutBraces(fragments: readonly Fragment[]): Fragment[][] {
  let words: Fragment[][] = [[]];
  for (const fragment of fragments) {
    const choices = fragment.alternatives?.map((text) => ({ ...plain(text), glob: /[*?[]/.test(text) }));
    if (!choices) for (const word of words) word.push(fragment);
    else
      words = words
        .slice(0, MAX_FIELDS / choices.length + 1)
        .flatMap((word) => choices.map((choice) => [...word, choice]));
  }
  return words;
}

function joined(fields: readonly Field[]): Field {
  return { text: fields.map(({ text }) => text).join(''), carries: fields.flatMap(({ carries }) => carries) };
}

import { stat } from 'node:fs/promises';
import { absolute } from '../../base/paths.ts';
import { MAX_TEXT_BYTES } from '../../content/text.ts';
import { EVERY_VARIABLE } from '../../filter/origin.ts';
import type { HookContext } from '../activity.ts';
import { WorkLimit } from '../limit.ts';
import { isForeign, type Piece, type Stream, UNKNOWN, UNKNOWN_OUTPUT, withoutForms } from './stream.ts';

/** The most commands that are followed, since loops multiply them. The rest count as unknown. */
export const MAX_STEPS = 2000;

/** One word after expansion, with whatever foreign text went into it. */
export interface Field {
  readonly text: string;
  readonly carries: Stream;
}

/** A word that carries no foreign text. */
export function plain(text: string): Field {
  return { text, carries: [] };
}

/** The value of a variable, which the model has not seen. */
export function held(name: string, text: string): Field {
  return { text, carries: [{ text, key: name, label: `in $${name}` }] };
}

/** Stands for the value of an inherited variable in a list of variables, so that filters can be followed. */
const INHERITED_VALUE = '\x01';

/** A variable that the hook does not have, though the shell may: an earlier command can have exported it. */
export function inherited(name: string): Field {
  return { text: UNKNOWN, carries: [{ text: UNKNOWN, key: name }] };
}

export interface Variable extends Field {
  readonly exported: boolean;
}

/** A call of a program whose behaviour is not modelled. */
export interface ExternalCall {
  readonly name: string;
  readonly args: readonly string[];
  readonly stdin: Stream;
  /** The variables that the command line itself exports to the program, as `NAME=value`. */
  readonly variables: readonly string[];
}

export interface InPlaceEdit {
  readonly path: string;
  readonly script: string;
  /** What the file would hold. Left out when that is not known, or a backup is kept. */
  readonly result?: Stream | undefined;
}

/** What running a command line would do, as far as can be told without running it. */
export class Effects {
  /** What the agent would be shown. Standard error is added as it is written, and standard output at the end. */
  readonly printed: Piece[] = [];
  /** What each written file would hold. One that is appended to starts with a piece for its old content. */
  readonly written = new Map<string, Stream>();
  /** Files and folders that would be removed or moved, or changed in some other way. */
  readonly altered: string[] = [];
  readonly edited: InPlaceEdit[] = [];
  /** Text that is handed to an interpreter, which may write it anywhere. */
  readonly scripts: string[] = [];
  readonly invocations: (readonly string[])[] = [];
  readonly external: ExternalCall[] = [];
  /** Files that `sluice redact` would show masked. */
  readonly masked: string[] = [];
  /** What `sluice redact` or `sluice run` would be given to mask, with no file's name to go by. */
  readonly maskedStreams: Piece[] = [];
  /** Printed files that hold findings, for a filter to learn from. They are added once the output has been scanned. */
  readonly sources: string[] = [];
  /** The command may fail: a file is missing, or another command follows one that has printed a file. */
  mayFail = false;
  /** The command asks the daemon for the value behind a placeholder, as a rewritten command does. */
  fetchesValues = false;
  readonly limit = new WorkLimit();
  /** A folder or a repository would have to be searched to say more. */
  shallow = false;
  steps = 0;

  constructor(
    /** Whether folders and repositories are searched. */
    readonly thorough: boolean,
    /** Names that `find` or `ls` prints may be opened, so it is worth finding them. */
    readonly opensFound: boolean,
    /** The words of the command that look like the names of variables. */
    readonly names: readonly string[],
  ) {}

  /** The variables that would be printed in a form that a scan might not recognise. */
  rearranged(): string[] {
    const showsValue = (piece: Piece): boolean =>
      isForeign(piece) || (piece.lines?.some(({ text }) => text.includes(INHERITED_VALUE)) ?? true);
    const pieces = [...this.printed, ...this.maskedStreams];
    return [...new Set(pieces.flatMap((piece) => (piece.garbled && showsValue(piece) && piece.key) || []))];
  }

  /** Every file and folder that would change. */
  touched(): string[] {
    return [...this.written.keys(), ...this.edited.map(({ path }) => path), ...this.altered];
  }

  /** Whether all of this file's old content would be in another. */
  hasCopyOf(path: string): boolean {
    return [...this.written].some(
      ([other, pieces]) => other !== path && pieces.some((piece) => piece.path === path && !piece.lines),
    );
  }
}

/** The state that commands pass on to the next. A subshell gets a copy, and shares only the effects. */
export class Shell {
  private constructor(
    public cwd: string,
    readonly env: HookContext['env'],
    readonly effects: Effects,
    /** Changes to the environment; undefined for a variable that was unset. */
    readonly assigned: Map<string, Variable | undefined>,
    /** The options of `set -o` that are on. */
    readonly options: Set<string>,
  ) {}

  static start({ cwd, env }: Pick<HookContext, 'cwd' | 'env'>, effects: Effects): Shell {
    return new Shell(cwd, env, effects, new Map(), new Set());
  }

  subshell(): Shell {
    return new Shell(this.cwd, this.env, this.effects, new Map(this.assigned), new Set(this.options));
  }

  variable(name: string): Variable | undefined {
    if (name === 'PWD') return { text: this.cwd, carries: [], exported: true };
    if (this.assigned.has(name)) return this.assigned.get(name);
    const text = Object.hasOwn(this.env, name) ? this.env[name] : undefined;
    return text === undefined ? undefined : { ...held(name, text), exported: true };
  }

  assign(name: string, value: Field, exported = this.variable(name)?.exported ?? false): void {
    this.assigned.set(name, { ...value, exported });
  }

  /** What the command line has exported, as `NAME=value`. Values that come from files are left out. */
  exports(): string[] {
    return [...this.assigned].flatMap(([name, variable]) =>
      variable?.exported && !variable.carries.some(isForeign) ? `${name}=${variable.text}` : [],
    );
  }

  /** The variables as `env` prints them, or with `all`, as `set` does. */
  dump(all = false): Stream {
    const known = [...new Set([...Object.keys(this.env), ...this.assigned.keys()])].flatMap((name) => {
      const variable = this.variable(name);
      if (!variable || !(all || variable.exported) || variable.text.includes(UNKNOWN)) return [];
      return { text: `${name}=${variable.text}\n`, label: `in $${name}` };
    });
    // An earlier command may have exported more. A search for one of those would name it.
    const unknown = [EVERY_VARIABLE, ...this.effects.names].filter((name) => !this.variable(name));
    return [...known, ...unknown.map((key) => ({ text: `${key}=${INHERITED_VALUE}\n`, key }))];
  }

  /** A name's absolute path. Undefined when the name, or the folder that it is relative to, is not known. */
  path(name: string): string | undefined {
    const path = absolute(name, this);
    return path.includes(UNKNOWN) ? undefined : path;
  }

  /** What a program reads, given these operands. */
  async open(names: readonly string[], stdin: Stream): Promise<Stream> {
    const streams: Stream[] = [];
    for (const name of names) streams.push(/^(?:-|\/dev\/stdin)$/.test(name) ? stdin : await this.#open(name));
    return names.length > 0 ? streams.flat() : stdin;
  }

  write(name: string, content: Stream, append: boolean): void {
    const path = this.path(name);
    if (/^\/dev\/(?:std(?:out|err)|tty|fd\/[12])$/.test(name)) this.effects.printed.push(...content);
    else if (path && name !== '/dev/null') {
      const old = append ? (this.effects.written.get(path) ?? [{ path }]) : [];
      this.effects.written.set(path, [...old, ...withoutForms(content)]);
    }
  }

  async #open(name: string): Promise<Stream> {
    if (/^\/proc\/[^/]+\/environ$/.test(name)) return this.dump();
    const path = this.path(name);
    const written = path && this.effects.written.get(path);
    if (written) return written;
    const file = await stat(path ?? '').catch(() => undefined);
    const { limit } = this.effects;
    // Of a larger file, one end at most is read into memory.
    if (path && file?.isFile() && (await limit.hasTime()) && limit.mayHold(path, Math.min(file.size, MAX_TEXT_BYTES)))
      return [{ path }];
    this.effects.mayFail = true;
    return UNKNOWN_OUTPUT;
  }
}

/** One argument, spelt for a POSIX shell. */
export interface Argument {
  /** The argument's literal text, for matching. */
  readonly text: string;
  /** The argument quoted as one word. */
  readonly value: string;
  /** The argument as a path, with forward slashes and live wildcards. */
  readonly path: string;
}

/** The parameters that take a value, in the cmdlets that are predicted. Any other is a switch. */
const VALUED =
  `path literalpath filepath pattern value inputobject object destination newname totalcount head first tail last
  skip index context include exclude filter encoding erroraction ea warningaction delimiter readcount depth itemtype uri method
  body headers infile outfile contenttype property expandproperty foregroundcolor width timeoutsec`.split(/\s+/);

/** Switches whose names are also the start of a parameter that takes a value. */
const SWITCHES = /^(?:file|f|r|i|h)$/;

/** A cmdlet's arguments. Names have any letter case and may be cut short, and commas make a list. */
export class Parameters {
  private readonly named = new Map<string, Argument[]>();
  private readonly positional: Argument[][] = [];

  constructor(readonly all: readonly Argument[]) {
    let list: Argument[] | undefined;
    for (const [at, argument] of all.entries()) {
      const given = /^-([a-z]+):?$/i.exec(argument.text)?.[1]?.toLowerCase();
      if (given) {
        const name = SWITCHES.test(given) ? undefined : VALUED.find((known) => known.startsWith(given));
        list = name ? [] : undefined;
        this.named.set(name ?? given, list ?? []);
      } else if (argument.text !== ',') {
        if (!list) {
          list = [];
          this.positional.push(list);
        }
        list.push(argument);
        if (all[at + 1]?.text !== ',') list = undefined;
      }
    }
  }

  has(name: string): boolean {
    return [...this.named.keys()].some((given) => name.startsWith(given));
  }

  /** The values of the parameters with these names, which are parted by spaces. */
  get(names: string): Argument[] {
    return names.split(' ').flatMap((name) => this.named.get(name) ?? []);
  }

  /** Like `get`, but falls back on the next value that was given without a name. */
  take(names: string): Argument[] {
    const named = this.get(names);
    return named.length > 0 ? named : (this.positional.shift() ?? []);
  }

  rest(): Argument[] {
    return this.positional.splice(0).flat();
  }
}

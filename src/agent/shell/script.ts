import type { Shell } from './shell.ts';
import { filterLines, garbled, isForeign, type Stream } from './stream.ts';

/** A longer script is a program, and what it prints cannot be known. */
const MAX_SCRIPT = 4000;

/** Whether a script or a patch may change files. */
export const WRITES =
  /(?<!std(?:out|err)\.)write|dump\(|unlink|remove|rename|\brm|copy|move|["'][wa]\+?["']|\*\*\* \w+ File|^\+\+\+ /im;

const LITERAL = /'[^'\n]*'|"[^"\n]*"|`[^`\n]*`/g;
const READS =
  /\b(?:open|read_text|read_bytes|readFileSync|readFile|require|File\.read|file_get_contents|dotenv_values)\b/;
const PRINTS = /\b(?:p?print|println|puts|echo|print_r|console\.\w+|stdout\.write)\b/;
const ENVIRONMENT = /\b(?:os\.environ|getenv|process\.env|ENV)\b/;
const ENCODES = /\b(?:b64encode|base64|hex)\b/;
/** A variable being bound, as in `x = …`, `for x in …` and `… as x`. */
const BOUND = /(\w+) ?=(?![=>])|\bfor ?\(?(?:const |let )?([\w, ]{1,80}?) (?:in|of)\b|\bas (\w+)/g;
/** A look-up by a literal key, as in `['name']` and `.get('name')`. */
const QUOTED_KEY = /(?:\[|\.get\(|getenv\()['"]([\w-]+)['"]/g;
const DOTTED_KEY = /(?:process\.env|\.json['"]\))\.(\w+)/g;
/** A look-up by a variable, as in `[name]` and `.get(name)`. */
const VARIABLE_KEY = /(?:\w\[|\.get\(|getenv\()([A-Za-z_]\w*)[\]),]/g;
const PARSES = /\b(?:loads?|safe_load|parse|require|dotenv_values|environ|env)\b/;

/** Words of Python, JavaScript, Ruby and PHP that hand a text on with its values in it. */
const PASSING = new Set(
  `open read read_text read_bytes readlines readFileSync readFile require File file_get_contents dotenv_values Path pathlib
  fs sys os stdin argv environ getenv process env ENV get json JSON yaml load loads safe_load parse dumps stringify
  print pprint println puts echo print_r console log error dir stdout write str repr dict items splitlines strip
  rstrip trim decode encode toString b64encode base64 hex with as for in of const let var await f r`.split(/\s+/),
);

/** What a name in a script stands for: texts that could name a file or a key, or what it has read. */
interface Value {
  readonly names: readonly string[];
  readonly content: Stream;
  /** The value is a mapping, so a loop over it gives its keys. */
  readonly isMapping: boolean;
}

export interface ScriptInputs {
  readonly shell: Shell;
  readonly stdin: Stream;
  readonly operands: readonly string[];
}

function captured(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].flatMap((match) => match.slice(1).filter(Boolean));
}

/**
 * What a short script prints when it is used as `cat` or `env`. It is followed only through statements made wholly
 * of words that pass a text on, so one that counts, tests or splits what it reads prints nothing that is known.
 */
export async function printedBy(script: string, inputs: ScriptInputs): Promise<Stream> {
  const values = new Map<string, Value>();
  const printed: Stream[] = [];
  for (const statement of script.length > MAX_SCRIPT ? [] : script.split(/[;\n]/)) {
    // Of a literal, only what it interpolates is code.
    const code = statement.replace(LITERAL, (literal) => ` ${captured(literal, /\{([^{}]*)\}/g).join(' ')} `);
    const bound = captured(code, BOUND).flatMap((names) => names.match(/\w+/g) ?? []);
    const value = await evaluate({ statement, code, bound }, values, inputs);
    for (const name of bound) {
      if (value) values.set(name, value);
      else values.delete(name);
    }
    if (value && PRINTS.test(code)) printed.push(value.content);
  }
  return printed.flat();
}

async function evaluate(
  { statement, code, bound }: { statement: string; code: string; bound: readonly string[] },
  values: ReadonlyMap<string, Value>,
  { shell, stdin, operands }: ScriptInputs,
): Promise<Value | undefined> {
  const keys = [...captured(statement, QUOTED_KEY), ...captured(statement, DOTTED_KEY)];
  const words: string[] = code.match(/\b[A-Za-z_]\w*/g) ?? [];
  const isKnown = (word: string): boolean =>
    PASSING.has(word) || values.has(word) || [...bound, ...keys].includes(word);
  if (!words.every(isKnown) || /!|==|(?<!argv)\[[\d:-]/.test(code)) return undefined;

  const used = words.flatMap((word) => values.get(word) ?? []);
  const isMapping = PARSES.test(code) || used.some((value) => value.isMapping);
  const isIndexed = code.search(VARIABLE_KEY) >= 0;
  const loopsOverValues = words.includes('for') && (!isMapping || isIndexed || words.includes('items'));
  if (words.includes('in') && !loopsOverValues) return undefined;

  const literals = statement.match(LITERAL)?.map((literal) => literal.slice(1, -1)) ?? [];
  const names = [...literals, ...used.flatMap((value) => value.names), ...(words.includes('argv') ? operands : [])];
  const reads = READS.test(code) && !literals.some((literal) => /^[wax]b?$/.test(literal));
  const sources = [
    reads ? await shell.open([...new Set(names)], []) : [],
    words.includes('stdin') ? stdin : [],
    ENVIRONMENT.test(code) ? shell.dump() : [],
    ...used.map((value) => value.content),
  ];
  const whole = [...new Set(sources.flat())].filter(isForeign);
  const content = keys.length > 0 || isIndexed ? await picked(whole, isIndexed ? names : keys) : whole;
  return { names: reads ? [] : names, content: ENCODES.test(statement) ? garbled(content) : content, isMapping };
}

/** The lines that give these keys their values, which are printed without them. */
function picked(content: Stream, keys: readonly string[]): Promise<Stream> {
  return filterLines(content, (lines) =>
    lines.flatMap(({ index, text }) => {
      const [opening = '', key = ''] = /^[\s"']{0,200}([\w-]{1,200})["']? ?[=:]/.exec(text) ?? [];
      return key && keys.includes(key) ? { index, text: text.slice(opening.length) } : [];
    }),
  );
}

import type { Shell } from './shell.ts';
import { filterLines, garbled, isForeign, type Stream } from './stream.ts';

/** A longer script is a program, and what it prints cannot be known. */
const MAX_SCRIPT = 4000;

const LITERAL = /'[^'\n]*'|"[^"\n]*"|`[^`\n]*`/g;
const READS =
  /\b(?:open|read_text|read_bytes|readFileSync|readFile|require|File\.read|file_get_contents|dotenv_values)\b/;
const PRINTS = /\b(?:p?print|println|puts|echo|print_r|console\.\w+|stdout\.write)\b/;
const ENVIRONMENT = /\b(?:os\.environ|getenv|process\.env|ENV)\b/;
const ENCODES = /\b(?:b64encode|base64|hex)\b/;
/** As in `x = …`, `for x in …` and `… as x`. */
const BOUND = /(\w+) ?=(?![=>])|\bfor ?\(?(?:const |let )?([\w, ]{1,80}?) (?:in|of)\b|\bas (\w+)/g;
/** As in `['name']` and `.get('name')`. */
const QUOTED_KEY = /(?:\[|\.get\(|getenv\()['"]([\w-]+)['"]/g;
const DOTTED_KEY = /(?:process\.env|\.json['"]\))\.(\w+)/g;

/** Words of Python, JavaScript, Ruby and PHP that hand a text on with its values in it. */
const PASSING = new Set(
  `open read read_text read_bytes readlines readFileSync readFile require File file_get_contents dotenv_values Path pathlib
  fs sys os stdin argv environ getenv process env ENV get json JSON yaml load loads safe_load parse dumps stringify
  print pprint println puts echo print_r console log error dir stdout write str repr dict list items splitlines strip
  rstrip trim decode encode toString b64encode base64 hex with as for in of const let var await f r`.split(/\s+/),
);

/** What a name in a script stands for: files that it could open, or what it has read. */
interface Value {
  readonly names: readonly string[];
  readonly content: Stream;
}

export interface Surroundings {
  readonly shell: Shell;
  readonly stdin: Stream;
  readonly operands: readonly string[];
}

function captured(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].flatMap((match) => match.slice(1).filter(Boolean));
}

/**
 * What a short script prints when it stands in for `cat` or `env`. It is followed only through statements made wholly
 * of words that pass a text on, so one that counts, tests or picks from what it reads prints nothing that is known.
 */
export async function printedBy(script: string, { shell, stdin, operands }: Surroundings): Promise<Stream> {
  const values = new Map<string, Value>();
  const printed: Stream[] = [];
  for (const statement of script.length > MAX_SCRIPT ? [] : script.split(/[;\n]/)) {
    // Of a literal, only what it interpolates is code.
    const code = statement.replace(LITERAL, (literal) => ` ${captured(literal, /\{([^{}]*)\}/g).join(' ')} `);
    const bound = captured(code, BOUND).flatMap((names) => names.match(/\w+/g) ?? []);
    const keys = [...captured(statement, QUOTED_KEY), ...captured(statement, DOTTED_KEY)];
    const words: string[] = code.match(/\b[A-Za-z_]\w*/g) ?? [];
    const isKnown = (word: string): boolean =>
      PASSING.has(word) || values.has(word) || [...bound, ...keys].includes(word);
    const tests =
      /!|==|\[[\d:-]/.test(code.replace(/argv\[\d\]/g, '')) || (/\bin\b/.test(code) && !/\bfor\b/.test(code));
    if (tests || !words.every(isKnown)) {
      for (const name of bound) values.delete(name);
      continue;
    }

    const used = words.flatMap((word) => values.get(word) ?? []);
    const literals = statement.match(LITERAL)?.map((literal) => literal.slice(1, -1)) ?? [];
    const names = [...literals, ...used.flatMap((value) => value.names), ...(words.includes('argv') ? operands : [])];
    const reads = READS.test(code) && !literals.some((literal) => /^[wax]b?$/.test(literal));
    const opened = reads
      ? await shell.open(
          [...new Set(names)].filter((name) => name !== '-'),
          [],
        )
      : [];
    let content: Stream = [
      ...opened,
      ...used.flatMap((value) => value.content),
      ...(words.includes('stdin') ? stdin : []),
    ];
    if (ENVIRONMENT.test(code)) content = [...content, ...shell.dump()];
    content = await picked([...new Set(content)].filter(isForeign), keys.at(-1));
    if (ENCODES.test(statement)) content = garbled(content);

    for (const name of bound) values.set(name, { names: reads ? [] : names, content });
    if (PRINTS.test(code)) printed.push(content);
  }
  return printed.flat();
}

/** The lines that give one key its value, which is printed without it. */
async function picked(content: Stream, key: string | undefined): Promise<Stream> {
  if (!key) return content;
  const opening = new RegExp(`^[\\s"']*${key}["']? ?[=:]`);
  return filterLines(content, (lines) =>
    lines.flatMap(({ index, text }) => (opening.test(text) ? { index, text: text.replace(opening, '') } : [])),
  );
}

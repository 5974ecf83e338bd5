import { sep } from 'node:path';
import { compileRe2, type Regex } from '../engine/patterns/re2.ts';

const TOKEN = /\*\*\/|\*\*|\{[^{}]*\}|\[(?:\[:[a-z]+:\]|[^\]]){1,200}\]|[^\w/]/gu;
const WILDCARDS: Readonly<Record<string, string>> = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*', '?': '[^/]' };

/** A glob as a pattern for RE2. Glob libraries build backtracking regexes, which `*a*a*a*b` can hang. */
function globSource(glob: string): string {
  return glob.replace(TOKEN, (token) => {
    if (/^\{.*\}$/s.test(token)) return `(?:${token.slice(1, -1).split(',').map(globSource).join('|')})`;
    if (/^\[.+\]$/s.test(token)) return token.replace(/^\[!/, '[^');
    return WILDCARDS[token] ?? `\\x{${token.codePointAt(0)?.toString(16)}}`;
  });
}

/** A config file's glob for files, or for folders with all that is in them. Throws if it is malformed. */
export function compilePathGlob(path: string): Regex {
  const glob = path.replaceAll(sep, '/').replace(/^\.\//, '/').replace(/\/$/, '');
  const start = /^(~?\/|[a-z]:\/)/i.test(glob) ? '^' : '/';
  return compileRe2(`${start}${globSource(glob)}(?:/|$)`, 'is');
}

/** A glob that matches just this text. */
export function escapeGlob(text: string): string {
  return text.replace(/[*?[{]/g, '[$&]');
}

/** Tests whole names against any of these globs. As in a shell, a malformed glob matches nothing. */
export function globTest(globs: readonly string[], ignoreCase = false): (name: string) => boolean {
  const patterns = globs.flatMap((glob): Regex | [] => {
    try {
      return compileRe2(`^${globSource(glob)}$`, ignoreCase ? 'si' : 's');
    } catch (error) {
      if (error instanceof SyntaxError) return [];
      throw error;
    }
  });
  return (name) => patterns.some((pattern) => pattern.test(name));
}

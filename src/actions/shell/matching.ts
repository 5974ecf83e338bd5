import type RE2 from 're2';
import { readText } from '../paths.ts';
import { filterLines, type Line, type Piece, type Stream } from './stream.ts';
import { type Selection, walkFolder } from './walk.ts';

/** A call into RE2 costs more than matching a line, so lines are tried a block at a time first. */
const BLOCK = 64;

export interface Matching {
  /** Compiled with the `g` and `m` flags. */
  readonly pattern: RE2;
  readonly inverted?: boolean;
  readonly onlyMatches?: boolean;
  readonly before?: number;
  readonly after?: number;
}

function matches(pattern: RE2, text: string): boolean {
  pattern.lastIndex = 0;
  return pattern.test(text);
}

function select(lines: readonly Line[], { pattern, inverted, onlyMatches, before = 0, after = 0 }: Matching): Line[] {
  const selected: Line[] = [];
  let next = 0;
  let blockMatches = false;
  for (const [at, line] of lines.entries()) {
    if (at % BLOCK === 0) {
      const block = lines.slice(at, at + BLOCK).map(({ text }) => text);
      blockMatches = matches(pattern, block.join('\n'));
    }
    if ((blockMatches && matches(pattern, line.text)) === Boolean(inverted)) continue;
    if (onlyMatches) selected.push({ index: line.index, text: pattern.match(line.text)?.join(' ') ?? '' });
    else
      for (next = Math.max(next, at - before); next <= at + after && next < lines.length; next++)
        selected.push(lines[next] as Line);
  }
  return selected;
}

export function matchingLines(stream: Stream, matching: Matching): Promise<Stream> {
  return filterLines(stream, (lines) => select(lines, matching));
}

export async function matchesInFolder(folder: string, selection: Selection, matching: Matching): Promise<Stream> {
  const found: Piece[] = [];
  await walkFolder(folder, selection, async (path) => {
    const text = await readText(path);
    if (!text || !(matching.inverted || matches(matching.pattern, text))) return;
    found.push(...(await matchingLines([{ path, text }], matching)));
  });
  return found;
}

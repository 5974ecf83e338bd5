import { createColors } from 'picocolors';
import { printable } from '../../base/terminal.ts';
import { describeLocation } from '../../content/documents/location.ts';
import type { Engine } from '../../engine/engine.ts';
import { HIDDEN, STARS, starred } from '../excerpt.ts';
import type { Result } from '../result.ts';
import { type Excerpt, each } from '../sightings.ts';

/** Characters shown before a value, and after it. */
const SHOWN = { before: 60, after: 30 };

const WORD = /[^\s"'`,;:=*()[\]{}<>]+/g;

export interface TextOptions {
  readonly engine: Engine;
  readonly key: Uint8Array;
  readonly colour: boolean;
  readonly mayQuote: (result: Result) => boolean;
}

/** The report for people: findings grouped by file, each with its line masked. */
export function* textReport(
  results: readonly Result[],
  { engine, key, colour, mayQuote }: TextOptions,
): Generator<string> {
  const { bold, dim, red, yellow } = createColors(colour);
  const tints = { high: red, medium: yellow, low: dim };

  /**
   * A scan leaves out what has low confidence, such as a weak password in a test, but an excerpt must not show it.
   * Nor a long word with a digit: what stands beside a secret is often one too, with no name to know it by.
   */
  function withRestMasked(text: string, fileName: string): string {
    if (text.length < 8) return text;
    const bytes = Buffer.from(text);
    for (const { start, end } of engine.scan(bytes, { key, fileName, all: true })) bytes.fill(HIDDEN, start, end);
    return starred(bytes).replace(WORD, (word) => (word.length >= 8 && /\d/.test(word) ? STARS : word));
  }

  function render({ before, after }: Excerpt, fileName: string): string {
    const left = [...withRestMasked(before, fileName).trimStart()];
    const right = [...withRestMasked(after, fileName).trimEnd()];
    const head = (left.length > SHOWN.before ? '…' : '') + left.slice(-SHOWN.before).join('');
    const tail = right.slice(0, SHOWN.after).join('') + (right.length > SHOWN.after ? '…' : '');
    const show = (text: string): string => dim(printable(text.replaceAll('\t', ' ')));
    return show(head) + bold(STARS) + show(tail);
  }

  for (const result of results) {
    const { path, name, commit, findings } = result;
    const quotes = mayQuote(result);
    yield `${bold(printable(path))}${commit ? dim(`  commit ${commit}`) : ''}\n`;
    for (const { detector, confidence, line, column, location, excerpt } of each(findings)) {
      const title = tints[confidence](printable(engine.detectors.get(detector)?.name ?? detector));
      const place = [location && printable(describeLocation(location)), !location?.cell && `${line}:${column}`];
      yield `  ${place.filter(Boolean).join(', ')}  ${title}  ${dim(`${detector}, ${confidence} confidence`)}\n`;
      if (excerpt && quotes) yield `    ${render(excerpt, name)}\n`;
    }
    yield '\n';
  }
}

import { SluiceError } from '../../base/errors.ts';
import { printable } from '../../base/terminal.ts';
import type { Detector } from '../../engine/detectors/detector.ts';
import { loadCatalogue } from './catalogue.ts';

export async function list(words: readonly string[], { format }: { readonly format: string }): Promise<void> {
  const detectors = (await loadCatalogue()).detectors.filter(({ id, name, category }) =>
    words.every((word) => `${id} ${name} ${category}`.toLowerCase().includes(word.toLowerCase())),
  );
  if (detectors.length === 0) throw new SluiceError('BAD_INPUT', 'no detector has those words in its id or name');
  console.log((format === 'jsonl' ? detectors.map(jsonLine) : table(detectors)).join('\n'));
}

/** Examples are left out: a user's may be real values. */
function jsonLine({ id, name, category, confidence, builtIn, pattern, labels, validate, reference }: Detector): string {
  return JSON.stringify({ id, name, category, confidence, builtIn, pattern, labels, validate, reference });
}

function table(detectors: readonly Detector[]): string[] {
  const width = Math.max(...detectors.map(({ id }) => id.length));
  return detectors.map(({ id, name, category, confidence, labels, finder }) => {
    const need = labels && !finder ? ' (near a label)' : '';
    return `${id.padEnd(width)}  ${category.padEnd(6)}  ${confidence.padEnd(6)}  ${printable(name)}${need}`;
  });
}

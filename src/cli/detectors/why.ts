import { decode } from '../../base/encoding.ts';
import { SluiceError } from '../../base/errors.ts';
import { printable } from '../../base/terminal.ts';
import { countLineFeeds, LINE_FEED } from '../../engine/text/lines.ts';
import { detectorNamed, loadCatalogue } from './catalogue.ts';
import { type Explanation, explainValues, whyNotFound } from './explanations.ts';

const MOST_BYTES = 2 ** 20;

export interface WhyOptions {
  readonly fileName?: string;
  readonly detector?: string;
}

export async function why(text: string | undefined, options: WhyOptions): Promise<void> {
  const catalogue = await loadCatalogue();
  const expected = options.detector === undefined ? undefined : detectorNamed(options.detector, catalogue);
  const bytes = Buffer.from(text === undefined || text === '-' ? await readInput() : text);
  const explanations = explainValues(bytes, catalogue, options.fileName);

  const lines = [
    explanations.some(({ flagged }) => flagged) ? 'Flagged.' : 'Not flagged.',
    ...located(explanations, bytes),
  ];
  if (expected && !explanations.some(({ detector }) => detector === expected.id)) {
    lines.push(`${expected.id}: ${whyNotFound(expected, bytes, explanations)}`);
  } else if (explanations.length === 0) {
    lines.push('No detector matches any of it. If you expected one to, name it with --detector.');
  }
  if (catalogue.policy.mode === 'observe') lines.push('The mode is observe, so hooks record and block nothing.');
  console.log(lines.map(printable).join('\n'));
}

async function readInput(): Promise<string> {
  if (process.stdin.isTTY) console.error('Paste the text, then press Ctrl-D.');
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MOST_BYTES) throw new SluiceError('TOO_LARGE', 'give at most 1 MiB, or use `sluice scan --all`');
  }
  return decode(Buffer.concat(chunks));
}

function located(explanations: readonly Explanation[], bytes: Buffer): string[] {
  let line = 1;
  let counted = 0;
  return explanations.map(({ detector, start, end, text }) => {
    line += countLineFeeds(bytes, counted, start);
    counted = start;
    const column = start - bytes.subarray(0, start).lastIndexOf(LINE_FEED);
    return `${line}:${column} ${detector}, ${end - start} bytes: ${text}`;
  });
}

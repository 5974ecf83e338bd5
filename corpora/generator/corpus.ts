import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';
import { HARMLESS, PERSONAL_DATA } from './personal.ts';
import { Random } from './random.ts';
import { SECRETS } from './secrets.ts';

/** In `text` and `row`, `«card»` is a slot for a value, and `{{hex:8}}` is random filler. */
interface Template {
  readonly file: string;
  readonly text: string;
  /** Follows `text`, ROWS times over. */
  readonly row?: string;
}

/** A line of labels.jsonl, as CredData's extract has them. Columns count characters. */
interface LabelRecord {
  readonly line_start: number;
  readonly line_end: number;
  readonly value_start: number;
  readonly value_end: number;
  readonly label: true;
  readonly group: string;
}

const SURFACES = ['prompts', 'files', 'edits', 'negatives'];
const COPIES = 8;
const ROWS = 12;

/** Writes `files/` and `labels.jsonl` into a folder, and returns the folder. A seed always gives the same bytes. */
export function writeCorpus(folder: string, seed = 'sluice'): string {
  const records: string[] = [];
  for (const surface of SURFACES) {
    const templates: Template[] = parse(
      readFileSync(join(import.meta.dirname, `../templates/${surface}.yaml`), 'utf8'),
    );
    for (const template of templates) {
      for (let copy = 0; copy < COPIES; copy++) {
        const file = `files/${surface}-${copy}/${template.file}`;
        // Every fourth copy is saved as Windows would.
        const { text, labels } = fillIn(template, new Random(seed + file), copy % 4 === 3 ? '\r\n' : '\n');
        mkdirSync(dirname(join(folder, file)), { recursive: true });
        writeFileSync(join(folder, file), text);
        records.push(...labels.map((label) => `${JSON.stringify({ file, ...label })}\n`));
      }
    }
  }
  writeFileSync(join(folder, 'labels.jsonl'), records.join(''));
  return folder;
}

function fillIn(template: Template, random: Random, lineEnd: string): { text: string; labels: LabelRecord[] } {
  const labels: LabelRecord[] = [];
  let text = '';
  const position = (): [line: number, column: number] => {
    const lines = text.split('\n');
    return [lines.length, [...(lines.at(-1) as string)].length];
  };

  const pieces = random.fill(template.text + (template.row ?? '').repeat(ROWS)).split(/[«»]/);
  for (const [index, piece] of pieces.entries()) {
    const isSlot = index % 2 === 1;
    const make = SECRETS[piece] ?? PERSONAL_DATA[piece] ?? HARMLESS[piece];
    if (isSlot && !make) throw new Error(`${template.file}: there is no slot named ${piece}`);
    const [line_start, value_start] = position();
    text += (isSlot && make ? make(random) : piece).replaceAll('\n', lineEnd);
    if (!isSlot || piece in HARMLESS) continue;
    const [line_end, value_end] = position();
    labels.push({
      line_start,
      line_end,
      value_start,
      value_end,
      label: true,
      group: piece in SECRETS ? piece : `pii:${piece}`,
    });
  }
  return { text, labels };
}

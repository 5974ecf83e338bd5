import { readText } from '../content/text.ts';
import type { Finding } from '../engine/finding.ts';
import type { EvaluatedFinding } from '../guard/check.ts';
import { sourceFilesIn } from '../pipeline/known/sources.ts';
import type { HookContext } from './activity.ts';
import { valueAt } from './finding-text.ts';
import type { Form } from './shell/stream.ts';

// Dry runs that tell what masking would make of a command's output.

/** Gives the findings that would be masked in these texts. */
export type MaskedIn = (texts: readonly string[]) => Promise<readonly EvaluatedFinding[]>;

/** A stretch of a value that is this long counts as showing it. */
const STRETCH = 6;

/** The most characters that are scanned to try a command's values at every place where a line could break. */
const MOST_FOLDED = 100_000;

/**
 * Masking by a hook, or with `isApart` by a process that a sandbox may keep from the daemon. With no daemon, only the
 * values of the environment, of `.env` files and of the `told` files are known, and any other must be found by its look.
 */
export function maskingBy(context: HookContext, isApart: boolean, told: readonly string[] = []): MaskedIn {
  return async (texts) => {
    const parts = texts.map((text) => ({ text }));
    const findings = await context.dryRun('file-read', parts);
    if (findings.length === 0 || (context.isDaemon && !isApart)) return findings;
    const files = await Promise.all([...sourceFilesIn(context.cwd, true), ...told].map((path) => readText(path)));
    const sources = [...Object.values(context.env), ...files].join('\n');
    const printed = texts.map((text) => Buffer.from(text));
    const alwaysKnown = findings.filter((finding) =>
      sources.includes(valueAt(printed[finding.part] as Buffer, finding)),
    );
    return [...alwaysKnown, ...(await context.dryRun('file-read', parts, false))];
  };
}

/** What masking leaves of these texts, with blanks for what it takes out. */
export async function leftOf(texts: readonly string[], masking: MaskedIn): Promise<string> {
  const bytes = texts.map((text) => Buffer.from(text));
  for (const { part, start, end } of await masking(texts)) bytes[part]?.fill(' ', start, end);
  return bytes.join('\n');
}

/** Whether masking would take out the whole of each text, with nothing around it to go by. */
export async function masksWhole(texts: readonly string[], masking: MaskedIn): Promise<boolean> {
  return (await leftOf(texts, masking)).trim() === '';
}

function* stretchesOf(text: string, length: number): Generator<string> {
  for (let at = 0; at + length <= text.length; at++) yield text.slice(at, at + length);
}

/** Whether a text holds `length` characters in a row of one of the values, or the whole of a shorter one. */
export function showsPartOf(values: readonly string[], text: string, length: number): boolean {
  const secret = new Set(values.flatMap((value) => (value.length < length ? value : [...stretchesOf(value, length)])));
  for (const size of new Set([...secret].map((stretch) => stretch.length))) {
    for (const stretch of stretchesOf(text, size)) if (secret.has(stretch)) return true;
  }
  return false;
}

/** A value as it would be folded, for each column that it could start at. */
function foldsOf(value: string, width: number): string[] {
  const row = new RegExp(`.{1,${width}}`, 'g');
  return Array.from({ length: Math.min(width, value.length - 1) }, (_, at) =>
    [value.slice(0, at + 1), ...(value.slice(at + 1).match(row) ?? [])].join('\n'),
  );
}

/** Whether masking would leave nothing of the findings in `original`, once that has taken this form. */
export async function masksInForm(
  form: Form,
  originals: readonly { readonly text: string; readonly findings: readonly Finding[] }[],
  masking: MaskedIn,
): Promise<boolean> {
  if (form.kind === 'decoded') {
    // Decoding changes a value's fingerprint, so findings are compared by their detectors.
    const wanted = originals.flatMap(({ findings }) => findings);
    const caught = await masking([form.text]);
    return wanted.length === 1 && caught.some(({ detector }) => detector === wanted[0]?.detector);
  }
  const found = originals.flatMap(({ text, findings }) => {
    const bytes = Buffer.from(text);
    return findings.map((finding) => valueAt(bytes, finding));
  });
  const values = [...new Set(found)];
  if (!values.every((value) => value.length >= STRETCH && /^[ -~]+$/.test(value))) return false;
  if (form.kind === 'folded') {
    const size = values.reduce((sum, { length }) => sum + length * Math.min(length, form.width), 0);
    return (
      size <= MOST_FOLDED &&
      masksWhole(
        values.flatMap((value) => foldsOf(value, form.width)),
        masking,
      )
    );
  }
  if (form.kind !== 'edited' || showsPartOf(values, await leftOf([form.text], masking), STRETCH)) return false;
  // A later filter may drop the line that names a value.
  return masksWhole(
    values.filter((value) => form.text.includes(value)),
    masking,
  );
}

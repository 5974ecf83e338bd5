import { readFile } from 'node:fs/promises';
import { byteOrderMark } from '../base/encoding.ts';
import type { Cause } from '../guard/check.ts';
import { lineBreaksIn } from '../redact/mask.ts';
import type { FileChange, HookContext } from './activity.ts';
import { applyEdits, textOfChange, withPlainLineEnds } from './edits.ts';
import { lineBefore, valueAt } from './finding-text.ts';
import { destruction, newPlaceholders } from './losses.ts';
import { NEEDS_NO_QUOTES, openQuoteAt } from './quoting.ts';
import { isSettingsFile } from './settings-files.ts';
import { mayBeCommitted } from './tracking.ts';

/** A real value, as it is spelled between the quotes that its file has around it. */
interface Spelling {
  readonly value: string;
  readonly quotes: Set<string | undefined>;
}

/** The change to make. `refusal` is set if a placeholder could not be replaced for a reason that the agent can fix. */
export interface Restored {
  readonly change: FileChange;
  readonly refusal?: Cause;
}

const REQUOTED = destruction(
  'It changes the quotes around a [REDACTED:…] placeholder, and the real value holds characters that would then mean ' +
    'something else. Keep the quotes as they are',
);
const REENCODED = destruction(
  'The file is UTF-16, and writing its masked view back would damage it. Change only the lines that you need to',
);

/** How often these values stand in the text where no finding covers them, and so would be shown to the model. */
async function undetected(
  values: readonly string[],
  path: string,
  text: string,
  context: HookContext,
): Promise<number> {
  const bytes = Buffer.from(text);
  // Known values do not count, as they are forgotten when the daemon stops.
  for (const { start, end } of await context.dryRun('file-read', [{ path, text }], false)) bytes.fill(0, start, end);
  const visible = withPlainLineEnds(bytes.toString());
  // Half of a value is too much to show, as when a line break is put into it.
  const halves = values.flatMap((value) => [value.slice(0, value.length >> 1), value.slice(value.length >> 1)]);
  return halves.reduce((count, half) => count + visible.split(withPlainLineEnds(half)).length - 1, 0);
}

/** The values behind these tags in a file's text. One with two spellings, or that is not text, is left out. */
async function spellingsIn(
  path: string,
  text: string,
  tags: ReadonlySet<string>,
  context: HookContext,
): Promise<Map<string, Spelling>> {
  const bytes = Buffer.from(text);
  const spellings = new Map<string, Spelling>();
  const ambiguous: string[] = [];
  for (const finding of await context.dryRun('file-read', [{ path, text }])) {
    const tag = [...tags].find((digits) => finding.fingerprint.startsWith(digits));
    if (!tag) continue;
    const value = valueAt(bytes, finding);
    const spelling = spellings.get(tag) ?? { value, quotes: new Set() };
    if (spelling.value !== value || value.includes('\uFFFD')) ambiguous.push(tag);
    const before = lineBefore(bytes, finding);
    spelling.quotes.add(openQuoteAt(before, before.length)?.quote);
    spellings.set(tag, spelling);
  }
  for (const tag of ambiguous) spellings.delete(tag);
  return spellings;
}

/** Adds known values from other files, for a settings file that stays out of git, as when a key moves to `.env`. */
async function addKnown(
  spellings: Map<string, Spelling>,
  tags: ReadonlySet<string>,
  path: string,
  context: HookContext,
): Promise<void> {
  if (spellings.size === tags.size || !isSettingsFile(path)) return;
  if (await context.outsideBudget(() => mayBeCommitted(path, context))) return;
  for (const tag of tags) {
    const value = spellings.has(tag) ? undefined : await context.valueBehind(tag);
    // How another file spelled it is not known, so only a value that needs no quotes is sure to mean the same.
    if (value && NEEDS_NO_QUOTES.test(value)) spellings.set(tag, { value, quotes: new Set() });
  }
}

async function isUtf16(path: string): Promise<boolean> {
  return byteOrderMark(await readFile(path).catch(() => Buffer.alloc(0))).encoding !== 'utf-8';
}

/**
 * Puts real values back in place of their placeholders, finding each by its fingerprint in the file or among known values.
 * Leaves the change as it was unless all are found, keep their meaning, and will be masked again where they end up.
 */
export async function restore(change: FileChange, original: string, context: HookContext): Promise<Restored> {
  const { path, content, edits } = change;
  const placeholdersIn = (text: string): ReturnType<typeof newPlaceholders> => newPlaceholders(text, original, context);
  const written = textOfChange(change);
  const tags = new Set(placeholdersIn(written).map(({ tag }) => tag));
  if (tags.size === 0) return { change };
  if (written.includes('\0') || (content !== undefined && (await isUtf16(path)))) return { change, refusal: REENCODED };
  const spellings = await spellingsIn(path, original, tags, context);
  await addKnown(spellings, tags, path, context);
  if (spellings.size < tags.size) return { change };

  const filled = (text: string): string => {
    let result = '';
    let copied = 0;
    for (const { tag, start, end } of placeholdersIn(text)) {
      const value = spellings.get(tag)?.value ?? '';
      // Masking kept the value's line breaks, after its placeholder.
      const padding = new RegExp(`^${lineBreaksIn(value).replace(/\r?\n/g, '\\r?\\n')}`).exec(text.slice(end));
      result += text.slice(copied, start) + value;
      copied = end + (padding?.[0].length ?? 0);
    }
    return result + text.slice(copied);
  };
  const restored = {
    path,
    content: content && filled(content),
    edits: edits?.map((edit) => ({ ...edit, before: filled(edit.before), after: filled(edit.after) })),
  };
  const result = restored.content ?? applyEdits(original, restored.edits ?? []);
  if (result === undefined) return { change };
  if ([...spellings.values()].some((spelling) => isRequoted(spelling, result))) return { change, refusal: REQUOTED };
  const values = [...spellings.values()].map(({ value }) => value);
  const staysHidden =
    (await undetected(values, path, result, context)) <= (await undetected(values, path, original, context));
  return { change: staysHidden ? restored : change };
}

/**
 * Whether new quotes would change a value's meaning. `'a$b'` and `"a$b"` differ in a shell, PHP and `.env` files, as a
 * backslash or a quote does nearly everywhere.
 */
function isRequoted({ value, quotes }: Spelling, text: string): boolean {
  if (NEEDS_NO_QUOTES.test(value)) return false;
  for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length)) {
    if (!quotes.has(openQuoteAt(text, at)?.quote)) return true;
  }
  return false;
}

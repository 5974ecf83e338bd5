import { absolute } from '../base/paths.ts';
import { readText } from '../content/text.ts';
import type { Part } from '../guard/check.ts';
import { ALLOW, type Edit, type Edited, type HookContext, type Outcome } from './activity.ts';
import { withPlainLineEnds } from './edits.ts';
import { withIgnoredMarked } from './ignored-writes.ts';
import { rememberAsSeen } from './losses.ts';
import { Notes } from './notes.ts';
import { listFindings } from './wording.ts';

/** Shorter text recurs by chance, so its place in the file cannot be told. */
const DISTINCTIVE_LENGTH = 8;

function undo(text: string, { before, after }: Edit): string {
  const pieces = after ? text.split(withPlainLineEnds(after)) : [text];
  return pieces.length === 2 || after.length >= DISTINCTIVE_LENGTH ? pieces.join(withPlainLineEnds(before)) : text;
}

/**
 * The texts to scan for edits on disk. The file gives each edit its context, and an edit no longer found in it is
 * scanned alone.
 */
async function partsOf(path: string, edits: readonly Edit[]): Promise<Part[]> {
  const text = withPlainLineEnds((await readText(path)) ?? '');
  const strays: Part[] = [];
  let previous = text;
  for (const edit of edits.toReversed()) {
    if (previous.includes(withPlainLineEnds(edit.after))) previous = undo(previous, edit);
    else strays.push({ path, text: edit.after, previous: edit.before });
  }
  return previous === text ? strays : [{ path, text, previous }, ...strays];
}

function reminders({ env, session, workspaces, cwd }: HookContext, inline = false): Notes {
  return new Notes(env, 'reminders', (!inline && session) || (workspaces[0] ?? cwd));
}

export async function handleEdited(edited: Edited, context: HookContext): Promise<Outcome> {
  const path = absolute(edited.path, context);
  const parts = await withIgnoredMarked(await partsOf(path, edited.edits), context);
  const verdict = await context.check({ surface: 'edit', parts, remedy: 'record' });
  if (verdict.findings.length === 0) return ALLOW;
  await rememberAsSeen(verdict.findings, context);
  if (verdict.action === 'allow') return ALLOW;
  const found = await context.scrub(listFindings(verdict, parts, context.cwd));
  if (found) await reminders(context, edited.inline).add([`${found} [decision ${verdict.id}]`]);
  return ALLOW;
}

/** The reminder of the secrets that this turn's edits left behind. */
export async function takeEditReminder(context: HookContext): Promise<string | undefined> {
  const found = [...(await reminders(context).take()), ...(await reminders(context, true).take())];
  if (found.length === 0) return undefined;
  return (
    `Sluice found sensitive values that recent edits added: ${found.slice(0, 10).join('; ')}. ` +
    'For each, run `sluice move FILE NAME --line NUMBER`, which puts it into .env and has the code read the ' +
    'environment variable. Do not repeat the value in your reply.'
  );
}

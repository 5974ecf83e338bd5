import { canonical } from '../base/paths.ts';
import { readText } from '../content/text.ts';
import type { Cause } from '../guard/check.ts';
import type { HookContext } from './activity.ts';
import { destruction, droppedSecrets, placeholderIn } from './losses.ts';
import { isSettingsFile } from './settings-files.ts';
import type { Effects, InPlaceEdit } from './shell/shell.ts';
import { ANY_FILE, isForeign, type Stream, textOf, UNKNOWN } from './shell/stream.ts';
import { shownPath } from './wording.ts';

/** Log files, which only repeat values that are kept elsewhere. */
const LOG = /\.(?:log|out)$/;

/** Refuses to let `sluice redact`'s view go back into its source, or into any file that a program would load. */
function maskedViewIn(path: string, stream: Stream, context: HookContext): Cause | undefined {
  const sources = stream.flatMap(({ maskOf = [] }) => maskOf);
  const isSource = sources.some((source) => canonical(source) === canonical(path));
  if (!isSource && !(sources.length > 0 && isSettingsFile(path))) return undefined;
  const name = shownPath(path, context.cwd);
  return destruction(
    `It would write a masked view into ${name}, with placeholders where the real values belong. Work on the real ` +
      'file with a command that prints nothing, such as cp, sort -o or sed -i, and use the view only to look',
  );
}

/** Whether what a command writes, though it is not fully known, may hold the file's old values again. */
function mayKeepValues(path: string, stream: Stream, typed: string): boolean {
  const derives = stream.some(({ madeFrom }) => madeFrom?.includes(path) || madeFrom?.includes(ANY_FILE));
  // Output that a program writes to some other kind of file is most likely that file's only source.
  const isRegenerated = !isSettingsFile(path) && !typed.replaceAll(UNKNOWN, '').trim();
  return derives || isRegenerated || stream.some(isForeign);
}

async function lossByWrite(path: string, effects: Effects, context: HookContext): Promise<Cause | undefined> {
  const stream = effects.written.get(path) ?? [];
  const original = await readText(path);
  const [content, typed] = [await textOf(stream), await textOf(stream.filter((piece) => !isForeign(piece)))];
  const cause =
    maskedViewIn(path, stream, context) ??
    placeholderIn(isSettingsFile(path) ? content : typed, original ?? '', context);
  if (cause || LOG.test(path) || effects.hasCopyOf(path)) return cause;
  if (stream.some((piece) => piece.path === path && !piece.lines && !piece.garbled)) return undefined;
  if (content.includes(UNKNOWN) && mayKeepValues(path, stream, typed)) return undefined;
  const name = shownPath(path, context.cwd);
  const advice =
    'Append with >>, or keep a copy first. In a repository, add *.bak to .gitignore so that the copy is not ' +
    `committed. Then run \`cp ${name} ${name}.bak\``;
  return droppedSecrets({ path, original, content, advice }, context);
}

/** Refuses an in-place edit that hits a secret by accident. An edit that names the secret's key is meant for it. */
async function lossByEdit(edit: InPlaceEdit, effects: Effects, context: HookContext): Promise<Cause | undefined> {
  const { path, script, result } = edit;
  const original = await readText(path);
  const cause = placeholderIn(script, original ?? '', context);
  if (cause || !result || !original || LOG.test(path) || effects.hasCopyOf(path)) return cause;
  const content = await textOf(result);
  if (content.includes(UNKNOWN)) return undefined;
  const words = script.match(/[A-Za-z_][\w-]{2,}/g) ?? [];
  const isMeant = (lineStart: string): boolean => words.some((word) => lineStart.includes(word));
  const advice =
    'To see the file without its values, use `sluice redact`. To change one value, name its key in the script';
  return droppedSecrets({ path, original, content, advice, isMeant }, context);
}

/** Refuses a command that would destroy a secret, or put a placeholder where one belongs. */
export async function lossIn(effects: Effects, context: HookContext): Promise<Cause | undefined> {
  let cause: Cause | undefined;
  for (const path of effects.written.keys()) cause ??= await lossByWrite(path, effects, context);
  for (const edit of effects.edited) cause ??= await lossByEdit(edit, effects, context);
  return cause;
}

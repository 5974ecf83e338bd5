import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { canonical, kindOf } from '../base/paths.ts';
import { readText } from '../content/text.ts';
import type { Finding } from '../engine/finding.ts';
import type { Cause, EvaluatedFinding } from '../guard/check.ts';
import { exceptionsFor, fingerprintsOf } from '../policy/exceptions.ts';
import { findPlaceholders, type Placeholder } from '../redact/placeholder.ts';
import type { HookContext } from './activity.ts';
import { withPlainLineEnds } from './edits.ts';
import { lineBefore, valueAt } from './finding-text.ts';
import { chatNotes } from './notes.ts';
import { shownPath } from './wording.ts';

/** The topic of the notes that list the values which the agent has seen. */
const SEEN = 'known';

const AROUND_IT = 'Change only the lines around it, with a targeted edit or sed -i.';

export function destruction(message: string): Cause {
  return { code: 'WOULD_DESTROY_SECRET', message };
}

/** Placeholders of this user's Sluice that `text` holds and `original` does not. */
export function newPlaceholders(text: string, original: string, context: HookContext): Placeholder[] {
  if (findPlaceholders(text).length === 0) return [];
  const held = new Set(findPlaceholders(original).map(({ tag }) => tag));
  return findPlaceholders(text, context.key()).filter(({ tag }) => !held.has(tag));
}

export function placeholderIn(text: string, original: string, context: HookContext): Cause | undefined {
  if (newPlaceholders(text, original, context).length === 0) return undefined;
  return destruction(
    `It holds a [REDACTED:…] placeholder, which only stands for a real value and would be written in its place. ${AROUND_IT} ` +
      'To move the value from a file into .env unseen, run `sluice move FILE NAME`',
  );
}

/** Notes the values that an agent wrote itself, as it is free to take them out again. */
export function rememberAsSeen(findings: readonly Finding[], context: HookContext): Promise<void> {
  return chatNotes(SEEN, context).add([...new Set(findings.map(({ fingerprint }) => fingerprint))]);
}

/** A file's whole content being replaced. */
export interface Replacement {
  readonly path: string;
  /** The old content. Left out if the file is missing, or too large to have been read. */
  readonly original: string | undefined;
  readonly content: string;
  /** What the agent should do instead, if the replacement is denied. */
  readonly advice?: string;
  /** Whether a value is being changed on purpose, given the text before it on its line. */
  readonly isMeant?: (lineStart: string) => boolean;
}

/** The text of the files in which a value is most likely to have been kept: backups, and `.env` files. */
async function likelyCopies(path: string, { cwd, workspaces }: HookContext): Promise<string> {
  const texts: (string | undefined)[] = [];
  for (const folder of new Set([dirname(path), cwd, ...workspaces])) {
    for (const name of await readdir(folder).catch(() => [])) {
      const isLikely = name.startsWith(basename(path)) || /^\.env|\.env$/.test(name);
      if (isLikely && canonical(join(folder, name)) !== canonical(path)) texts.push(await readText(join(folder, name)));
    }
  }
  return withPlainLineEnds(texts.join('\n'));
}

/** The secrets of a file that its new content lacks, and that no other file is known to hold. */
async function dropped(
  { path, original, content, isMeant }: Replacement,
  context: HookContext,
): Promise<EvaluatedFinding[]> {
  const findings = await context.dryRun('file-read', [{ path, text: original }], false);
  const secrets = findings.filter(({ category }) => category !== 'pii');
  if (secrets.length === 0) return [];
  const kept = `${withPlainLineEnds(content)}\n${await likelyCopies(path, context)}`;
  if (original === undefined) {
    const held = new Set(
      (await context.dryRun('file-read', [{ path, text: kept }])).map(({ fingerprint }) => fingerprint),
    );
    return secrets.filter(({ fingerprint }) => !held.has(fingerprint));
  }
  const bytes = Buffer.from(original);
  return secrets.filter(
    (finding) => !kept.includes(withPlainLineEnds(valueAt(bytes, finding))) && !isMeant?.(lineBefore(bytes, finding)),
  );
}

/** Refuses to replace a whole file if that would lose secrets that the agent was never shown. */
export async function droppedSecrets(replacement: Replacement, context: HookContext): Promise<Cause | undefined> {
  const { path, advice } = replacement;
  const secrets = (await kindOf(path)) === 'file' ? await dropped(replacement, context) : [];
  if (secrets.length === 0) return undefined;

  const allowed = fingerprintsOf(exceptionsFor(await context.policy(), context));
  const seen = new Set([...(await chatNotes(SEEN, context).read()), ...allowed]);
  const lost = secrets.find(({ fingerprint }) => !seen.has(fingerprint));
  if (!lost) return undefined;
  const name = shownPath(path, context.cwd);
  const move = `To take the value out of this file, first run \`sluice move ${name} NAME --line ${lost.line}\`, which puts it into .env unseen`;
  return destruction(
    `It would erase the ${lost.name} on line ${lost.line} of ${name}, whose value you have not seen and could not put ` +
      `back. ${advice ?? `${AROUND_IT} ${move}`}`,
  );
}

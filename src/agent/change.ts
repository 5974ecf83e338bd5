import { absolute } from '../base/paths.ts';
import { readText } from '../content/text.ts';
import type { Cause, Part } from '../guard/check.ts';
import { ALLOW, type Change, type FileChange, type HookContext, type Outcome } from './activity.ts';
import { applyEdits, textOfChange } from './edits.ts';
import { withIgnoredMarked } from './ignored-writes.ts';
import { droppedSecrets, placeholderIn, rememberAsSeen } from './losses.ts';
import { restore } from './restore.ts';
import { tamperingWith } from './tampering.ts';
import { denial } from './wording.ts';

const WORDING = {
  summary: 'blocked this write',
  advice:
    'Have the code read the value from an environment variable, and write the value into a file that .gitignore lists, such as .env.',
};

/** A requested change, with the file's content before and after it. */
interface Plan extends FileChange {
  readonly original: string;
  /** The new content. Undefined when the file would be gone, or an edit does not match it. */
  readonly result: string | undefined;
}

function planOf(change: FileChange, original: string): Plan {
  return { ...change, original, result: change.content ?? (change.edits && applyEdits(original, change.edits)) };
}

/**
 * The texts to scan for a change. A host may match more loosely than we do, so edits that do not apply are still
 * scanned, each alone.
 */
function partsOf({ path, original, result, edits = [] }: Plan): Part[] {
  if (result !== undefined || edits.length === 0) return [{ path, text: result ?? '', previous: original }];
  return edits.map(({ before, after }) => ({ path, text: after, previous: `${before}\n${original}` }));
}

async function refusalOf(plans: readonly Plan[], context: HookContext): Promise<Cause | undefined> {
  let cause = await tamperingWith(new Map(plans.map(({ path, result }) => [path, result])), context);
  for (const plan of plans) {
    const { path, original, content } = plan;
    cause ??= placeholderIn(textOfChange(plan), original, context);
    if (content !== undefined)
      cause ??= await droppedSecrets({ path, original: original || undefined, content }, context);
  }
  return cause;
}

/** Checks a write or an edit. A rewrite's value is the list of changes with real values put back. */
export async function handleChange({ files, restores }: Change, context: HookContext): Promise<Outcome> {
  const plans: Plan[] = [];
  let restored = false;
  let refusal: Cause | undefined;
  for (const file of files) {
    const asked = { ...file, path: absolute(file.path, context) };
    const original = (await readText(asked.path)) ?? '';
    const { change, refusal: obstacle } = restores ? await restore(asked, original, context) : { change: asked };
    refusal ??= obstacle;
    restored ||= change !== asked;
    plans.push(planOf(change, original));
  }
  refusal ??= await refusalOf(plans, context);
  const parts = await withIgnoredMarked(plans.flatMap(partsOf), context);
  const verdict = await context.check({ surface: 'edit', parts, remedy: 'deny', refusal });
  if (verdict.action !== 'allow') return denial(verdict, parts, context.cwd, WORDING);
  if (verdict.findings.length > 0) await rememberAsSeen(verdict.findings, context);
  if (!restored || (await context.policy()).mode === 'observe') return ALLOW;
  return { kind: 'rewrite', value: plans, note: 'Sluice put the real values back in place of their placeholders.' };
}

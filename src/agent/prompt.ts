import { absolute } from '../base/paths.ts';
import type { Part, Verdict } from '../guard/check.ts';
import { maskContent } from '../pipeline/contents.ts';
import { ALLOW, type HookContext, type Outcome, type Prompt } from './activity.ts';
import { denial, shownPath } from './wording.ts';

const MENTION = /(?<![\w@/.-])@(?:"([^"\n]{1,1024})"|((?:\\ |\S){1,1024}))/g;

/**
 * The paths that a prompt's `@` mentions may mean. A mention may end in a line range or in punctuation, and so may a
 * file's name.
 */
export function mentionedPaths(text: string): string[] {
  return [...text.matchAll(MENTION)].flatMap(([, quoted, bare = '']) => {
    const name = quoted ?? bare.replaceAll('\\ ', ' ');
    return [name, name.replace(/#[^#/]*$/, '').replace(/[^\p{L}\p{N}_]{1,8}$/u, '')].filter(Boolean);
  });
}

const REMOVE_IT = 'Take out the value or the attached file, and send the prompt again in a new chat.';

/** The prompt with its values masked. It names each file that holds one, where the original attached it. */
async function maskedCopy(
  text: string,
  verdict: Verdict,
  parts: readonly Part[],
  context: HookContext,
): Promise<string> {
  const mentioned = mentionedPaths(text).map((name) => ({ path: absolute(name, context) }));
  const withheld = new Set([
    ...verdict.findings.flatMap(({ part }) => parts[part]?.path ?? []),
    ...(await context.dryRun('prompt', mentioned)).flatMap(({ part }) => mentioned[part]?.path ?? []),
  ]);
  const own = verdict.findings.filter(({ part }) => part === 0);
  const copy = maskContent({ text }, own).replace(MENTION, (mention) =>
    mentionedPaths(mention).some((name) => withheld.has(absolute(name, context))) ? mention.slice(1) : mention,
  );
  const pointers = [...withheld].map((path) => `Read it masked, with: sluice redact ${shownPath(path, context.cwd)}`);
  return [copy, ...pointers].join('\n');
}

export async function handlePrompt(
  { text, attachments = [], expandsMentions }: Prompt,
  context: HookContext,
): Promise<Outcome> {
  const names = expandsMentions ? [...attachments, ...mentionedPaths(text)] : attachments;
  const paths = new Set(names.map((name) => absolute(name, context)));
  const parts: Part[] = [{ text, label: 'in the prompt' }, ...[...paths].map((path) => ({ path }))];
  const verdict = await context.check({ surface: 'prompt', parts, remedy: 'deny' });
  // Indexing makes the values in the workspace's files known, and readies searches. It starts once the reply has gone.
  if (context.isDaemon)
    setImmediate(() =>
      import('./search/workspace-index.ts')
        .then(async ({ indexFor }) => (await indexFor(context)).fillInBackground(context))
        .catch(() => {}),
    );
  if (verdict.action === 'allow') return ALLOW;

  const { keepMaskedPrompt } = await import('./masked-prompt.ts');
  const copy = verdict.maskable && (await maskedCopy(text, verdict, parts, context).catch(() => undefined));
  const isKept = copy && (await keepMaskedPrompt(verdict.id, copy, context.env));
  const advice = isKept
    ? `Run \`sluice prompt ${verdict.id}\` for a masked copy, and send that in a new chat.`
    : REMOVE_IT;
  return denial(verdict, parts, context.cwd, { summary: 'blocked this prompt', advice });
}

import type { Part } from '../guard/check.ts';
import type { HookContext } from './activity.ts';

/** Marks the parts that go into files that stay out of git. Git is asked only about files that would gain a finding. */
export async function withIgnoredMarked(parts: readonly Part[], context: HookContext): Promise<readonly Part[]> {
  const paths = new Set((await context.dryRun('edit', parts)).flatMap(({ part }) => parts[part]?.path ?? []));
  if (paths.size === 0) return parts;
  await context.outsideBudget(async () => {
    const { mayBeCommitted } = await import('./tracking.ts');
    for (const path of paths) if (await mayBeCommitted(path, context)) paths.delete(path);
  });
  return parts.map((part) => ({ ...part, recordOnly: paths.has(part.path ?? '') }));
}

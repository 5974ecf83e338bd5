import { attempt } from '../../base/attempt.ts';
import { absolute, kindOf } from '../../base/paths.ts';
import { mediaAt } from '../../content/media.ts';
import type { HookContext, Outcome, Search } from '../activity.ts';
import { GAVE_UP, WorkLimit } from '../limit.ts';
import { handleMasked, handleUnmasked, hasPathRules } from '../output.ts';
import { filterLines, type Stream } from '../shell/stream.ts';
import { matchesInFolder, matchingLines } from './matching.ts';
import { compilePatterns } from './patterns.ts';
import { selectionOf } from './walk.ts';

async function shown(
  { path: name, lines, glob, masking }: Search,
  context: HookContext,
  limit: WorkLimit,
): Promise<Stream> {
  const path = absolute(name, context);
  // A whole file is masked with all its context, so only a path rule could deny it.
  if (!lines) return [masking === 'never' ? { path } : { path, text: '' }];
  if ('from' in lines) {
    const first = Math.max(0, lines.from - 1);
    return filterLines([{ path }], (all) => all.slice(first, first + lines.count));
  }
  // Not every host says whether case matters.
  const pattern = compilePatterns([lines.pattern], 'extended', 'gmi');
  const matching = pattern && { pattern, before: lines.context, after: lines.context };
  if ((await kindOf(path)) !== 'folder') return matching ? matchingLines([{ path }], matching) : [{ path }];
  if (!matching || !(await hasPathRules(context))) return [];
  return matchesInFolder(path, selectionOf(glob), matching, limit);
}

export async function handleSearch(search: Search, context: HookContext): Promise<Outcome> {
  const { path, lines, glob, masking } = search;
  if (masking === 'never' && lines && 'pattern' in lines) {
    const { handleUnmaskedSearch } = await context.outsideBudget(() => import('./unmasked.ts'));
    return handleUnmaskedSearch({ path: absolute(path, context), pattern: lines.pattern, glob }, context);
  }
  // A host gives the model a document or an image as a file, whichever lines were asked for, and no hook can mask that.
  const file = absolute(path, context);
  if ((!lines || 'from' in lines) && attempt(() => mediaAt(file))) {
    return handleUnmasked([{ path: file }], context, 'blocked this read');
  }
  const limit = new WorkLimit();
  const printed = await context.outsideBudget(() => shown(search, context, limit));
  if (limit.reached) await context.check({ surface: 'file-read', parts: [], remedy: 'record', warning: GAVE_UP });
  if (masking === 'never') return handleUnmasked(printed, context, 'blocked this search');
  return handleMasked(printed, context, 'blocked this read');
}

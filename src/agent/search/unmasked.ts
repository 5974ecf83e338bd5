import { kindOf } from '../../base/paths.ts';
import { isOnPath } from '../../base/programs.ts';
import { singleQuoted } from '../../base/shell-words.ts';
import type { Cause, Part } from '../../guard/check.ts';
import { ALLOW, type HookContext, type Outcome } from '../activity.ts';
import { hiddenByHost, hiddenFromAgent } from '../hidden-files.ts';
import { GAVE_UP, WorkLimit } from '../limit.ts';
import { hasPathRules } from '../output.ts';
import { expandBraces } from '../shell/glob.ts';
import { denial, shownPath } from '../wording.ts';
import { hasMatch } from './file-search.ts';
import { type FileVersion, versionOf } from './findings-index.ts';
import { compilePatterns } from './patterns.ts';
import { selectionOf } from './walk.ts';
import { indexFor } from './workspace-index.ts';

/** A search in ripgrep's syntax, of an absolute path. */
export interface Query {
  readonly path: string;
  readonly pattern: string;
  readonly glob: string | undefined;
}

/** The grep command for a search. Grep's globs apply to a file's name alone, and have no braces. */
function grepFor(pattern: string, glob = ''): string[] {
  const filter = glob.startsWith('!') ? 'exclude' : 'include';
  const names = expandBraces(glob).map((one) => one.replace(/^.*\/|^!/, ''));
  return [
    `grep -rnI${/\\[dD]|\(\?/.test(pattern) ? 'P' : 'E'} --exclude-dir=.git --exclude-dir=node_modules`,
    ...names.map((name) => name && `--${filter}=${singleQuoted(name)}`),
  ];
}

/** The command that does the same search with its output masked. */
function maskedSearch({ path, pattern, glob }: Query, { cwd, env }: HookContext): string {
  const hasRipgrep = isOnPath('rg', env);
  const search = hasRipgrep
    ? ["rg -n --hidden -g '!.git'", glob && `-g ${singleQuoted(glob)}`]
    : grepFor(pattern, glob);
  const place = path === cwd ? '.' : shownPath(path, cwd);
  return [...search, `-e ${singleQuoted(pattern)}`, place, '| sluice redact'].filter(Boolean).join(' ');
}

/** The files that the search would show lines of and that could be denied. Undefined if there is no time to tell. */
async function suspects({ path, pattern, glob }: Query, context: HookContext): Promise<Part[] | undefined> {
  const limit = new WorkLimit();
  const index = await indexFor(context);
  const isFolder = (await kindOf(path)) === 'folder';
  const files = isFolder ? await index.list(path, selectionOf(glob)) : [versionOf(path) ?? []].flat();
  // A rule or a vendor may deny a file in which we find nothing.
  const asksVendors = (await context.policy()).vendors.length > 0;
  const isGuarded = asksVendors || (await hasPathRules(context)) ? (): boolean => true : hiddenFromAgent(context);
  // Not every host says whether case matters.
  const compiled = compilePatterns([pattern], 'extended', 'gmi');
  const matching: FileVersion[] = [];
  for (const file of files ?? []) {
    if (index.hasFindings(file) === false && !isGuarded(file.path)) continue;
    if (!(await limit.hasTime())) break;
    if (await hasMatch(file.path, compiled, limit)) matching.push(file);
  }
  // Matching costs less than scanning, so a search that comes before the index scans only what it would show.
  await index.update(matching, context, limit);
  index.fillInBackground(context);
  if (!files || limit.reached) return undefined;
  return matching.flatMap((file): Part | [] => {
    if (asksVendors || index.hasFindings(file) !== false) return { path: file.path };
    return isGuarded(file.path) ? { path: file.path, text: '' } : [];
  });
}

/**
 * Checks a search whose output no hook can mask, and that may show any number of lines around a match without saying
 * so. It is denied if it matches in a file that holds a finding.
 */
export async function handleUnmaskedSearch(query: Query, context: HookContext): Promise<Outcome> {
  const files = await context.outsideBudget(() => suspects(query, context));
  if (files?.length === 0) return ALLOW;
  const advice = `Run \`${maskedSearch(query, context)}\` for the same search with its values masked.`;
  const parts = files ?? [];
  const refusal: Cause | undefined = files
    ? hiddenByHost(
        files.flatMap(({ path }) => path ?? []),
        context,
      )
    : { code: 'BUDGET_EXCEEDED', message: `${GAVE_UP}. Search a smaller folder. ${advice}` };
  const verdict = await context.check({ surface: 'file-read', parts, refusal, remedy: 'deny' });
  if (verdict.action === 'allow') return ALLOW;
  return denial(verdict, parts, context.cwd, {
    summary: 'blocked this search',
    advice: verdict.maskable ? advice : 'Leave that file out of the search, and do not try another way to read it.',
  });
}

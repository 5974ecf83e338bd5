import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { homeFolder } from '../../base/locations.ts';
import type { HookContext } from '../activity.ts';
import { WorkLimit } from '../limit.ts';
import { type FileVersion, FindingsIndex, versionOf } from './findings-index.ts';
import { filesIn, type Selection } from './walk.ts';

/** How long the daemon spends on indexing a workspace, and how long it then leaves it to searches to keep that current. */
const BACKGROUND_MS = 120_000;
const REST_MS = 10 * 60_000;

/** Documents and archives. A search shows no line of them, and unpacking them to scan them is slow. */
const PACKED = /\.(?:pdf|zip|[jw]ar|whl|t?gz|tar|(?:doc|xls|ppt)[xm]?|od[tsp])$/i;

/** The current version of each file in a folder. Undefined if the limit was reached. */
async function versionsIn(folder: string, selection: Selection, limit: WorkLimit): Promise<FileVersion[] | undefined> {
  const versions: FileVersion[] = [];
  for (const [at, path] of (await filesIn(folder, selection, limit)).entries()) {
    if (at % 256 === 0 && !(await limit.hasTime())) break;
    const version = versionOf(path);
    if (version) versions.push(version);
  }
  return limit.reached ? undefined : versions;
}

/** The index for one set of workspaces under one policy, and the listings that say which of its entries are current. */
class WorkspaceIndex extends FindingsIndex {
  readonly #listings = new Map<string, { next?: Promise<FileVersion[] | undefined>; running?: Promise<unknown> }>();
  #filledAt = -Infinity;

  /**
   * Lists a folder. Callers share only a listing that has yet to start, as one under way may have passed a file before
   * it changed.
   */
  list(folder: string, selection: Selection): Promise<FileVersion[] | undefined> {
    const key = JSON.stringify([folder, selection]);
    const turn = this.#listings.get(key) ?? {};
    this.#listings.set(key, turn);
    turn.next ??= Promise.allSettled([turn.running, setImmediate()]).then(() => {
      const running = versionsIn(folder, selection, new WorkLimit());
      Object.assign(turn, { running, next: undefined });
      return running.finally(() => turn.next || this.#listings.delete(key));
    });
    return turn.next;
  }

  /** Has the daemon scan the workspaces' files before searches need them. A failure shows when one does. */
  fillInBackground(context: HookContext): void {
    if (!context.isDaemon || Date.now() - this.#filledAt < REST_MS) return;
    this.#filledAt = Date.now();
    this.#fill(context).catch(() => {});
  }

  async #fill(context: HookContext): Promise<void> {
    const limit = new WorkLimit(BACKGROUND_MS);
    for (const folder of context.workspaces) {
      if (folder === homeFolder(context.env) || folder === dirname(folder)) continue;
      const files = (await versionsIn(folder, { skipsGitIgnored: true }, limit)) ?? [];
      await this.update(
        files.filter(({ path }) => !PACKED.test(path)),
        context,
        limit,
      );
    }
  }
}

const indexes = new LRUCache<string, WorkspaceIndex>({
  max: 8,
  memoMethod: (): WorkspaceIndex => new WorkspaceIndex(),
});

export async function indexFor(context: HookContext): Promise<WorkspaceIndex> {
  return indexes.memo(JSON.stringify([context.workspaces, await context.policy()]));
}

import { statSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { attempt } from '../../base/attempt.ts';
import { SluiceError } from '../../base/errors.ts';
import type { HookContext } from '../activity.ts';
import type { WorkLimit } from '../limit.ts';

/** Files are scanned this many, or this many bytes, at a time, so that hooks' own scans do not wait long for a worker. */
const BATCH_FILES = 600;
const BATCH_BYTES = 8 * 1024 * 1024;

/** A file changed this recently is not indexed: it may change again within one tick of the clock, and keep its times. */
const SETTLING_MS = 20;

const MAX_ENTRIES = 500_000;

interface Entry {
  /** A number that changes whenever the file does. */
  readonly stamp: number;
  readonly hasFindings: boolean;
}

/** A file as it was when a search began. */
export interface FileVersion {
  readonly path: string;
  readonly size: number;
  readonly stamp: number;
}

/** A file's current version. Undefined for a file that is gone or empty. */
export function versionOf(path: string): FileVersion | undefined {
  const file = attempt(() => statSync(path, { throwIfNoEntry: false }));
  if (!file?.size) return undefined;
  const isSettled = Math.abs(Date.now() - file.ctimeMs) > SETTLING_MS;
  return { path, size: file.size, stamp: isSettled ? file.ctimeMs + file.size : Math.random() };
}

/** Which of these files hold findings. Contacts are counted over a whole scan, so a file with only those is tried alone. */
async function withFindings(paths: readonly string[], context: HookContext): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const parts = paths.map((path) => ({ path }));
  const findings = await context.dryRunForIndex('file-read', parts).catch((error) => {
    if (error instanceof SluiceError && /^(?:UNREADABLE|TOO_LARGE|BUDGET_EXCEEDED)$/.test(error.code)) return undefined;
    throw error;
  });
  // A file that cannot be scanned is not clean.
  if (paths.length === 1) return new Set(findings?.length === 0 ? [] : paths);
  const found = new Set(findings?.flatMap(({ part, category }) => (category === 'pii' ? [] : (paths[part] ?? []))));
  for (const path of new Set(findings?.map(({ part }) => paths[part] ?? '') ?? paths)) {
    if (!found.has(path) && (await withFindings([path], context)).size > 0) found.add(path);
  }
  return found;
}

/** Remembers, under one policy, which files hold findings. It keeps no content, and lives in memory only. */
export class FindingsIndex {
  readonly #entries = new LRUCache<string, Entry>({ maxSize: MAX_ENTRIES, sizeCalculation: () => 1 });

  #lastBatch: Promise<unknown> = Promise.resolve();

  /** Whether a file holds findings. Undefined if this version of it has not been scanned. */
  hasFindings({ path, stamp }: FileVersion): boolean | undefined {
    const entry = this.#entries.get(path);
    return entry?.stamp === stamp ? entry.hasFindings : undefined;
  }

  /** Scans those of these files that have not been scanned, as far as the limit allows. */
  async update(files: readonly FileVersion[], context: HookContext, limit: WorkLimit): Promise<void> {
    let batch: FileVersion[] = [];
    let bytes = 0;
    for (const [at, file] of files.entries()) {
      if (this.hasFindings(file) === undefined) {
        batch.push(file);
        bytes += file.size;
      }
      if (batch.length < BATCH_FILES && bytes < BATCH_BYTES && at < files.length - 1) continue;
      if (batch.length === 0 || !(await limit.hasTime())) return;
      // Callers take turns, so that searches of the same files scan each once.
      const scanned = this.#lastBatch.then(this.#scan.bind(this, batch, context));
      this.#lastBatch = scanned.catch(() => {});
      await scanned;
      [batch, bytes] = [[], 0];
    }
  }

  async #scan(batch: readonly FileVersion[], context: HookContext): Promise<void> {
    const files = batch.filter((file) => this.hasFindings(file) === undefined);
    const found = await withFindings(
      files.map(({ path }) => path),
      context,
    );
    for (const { path, stamp } of files) this.#entries.set(path, { stamp, hasFindings: found.has(path) });
  }
}

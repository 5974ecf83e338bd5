import { mediaAt } from '../content/media.ts';
import type { KnownValue } from '../engine/known/known-values.ts';
import type { Scan } from '../pipeline/contents.ts';
import { outweighs, runScanJob, type ScanJob, type ScanResult } from '../pipeline/scan-job.ts';
import type { Opened } from './check.ts';
import type { CheckContext } from './context.ts';

/**
 * A scan up to this size takes less time than a trip to a worker, so it runs at once. It also has no deadline: only a
 * busy machine could make it late, and that is no reason to block clean work.
 */
const SMALL_BYTES = 128 * 1024;

/** A check's scan function. It adds the values that it learns to `learned`. */
export function scanOf(context: CheckContext, all: boolean, learned: KnownValue[] = [], isTimed = true): Scan {
  const { policy, key, known: store } = context;
  const known = store && { root: store.root, values: store.values.list };
  return async (inputs) => {
    const result = await run({ inputs, custom: policy.detectors, key, all, known }, context, isTimed);
    learned.push(...result.learned);
    return result.found;
  };
}

async function run(job: ScanJob, { caller, budget, pool }: CheckContext, isTimed: boolean): Promise<ScanResult> {
  if (!outweighs(job.inputs, SMALL_BYTES)) return runScanJob(job);
  if (!isTimed) return pool ? pool.scan(job, caller.signal) : runScanJob(job);
  if (!pool) return runScanJob({ ...job, deadline: budget.deadline });
  await budget.outside(() => pool.ready());
  return pool.scan({ ...job, deadline: budget.deadline }, caller.signal);
}

/** Scans the parts that are not plain text. Like start-up, this is outside the budget: a long document is no fault. */
export async function openMedia({ check, budget }: CheckContext, scan: Scan): Promise<Map<number, Opened> | undefined> {
  let opened: Map<number, Opened> | undefined;
  for (const [index, part] of check.parts.entries()) {
    const media = part.encoded?.media ?? (part.text === undefined && part.path ? mediaAt(part.path) : undefined);
    if (!media) continue;
    const open = async (): Promise<Opened> =>
      (await import('./documents.ts')).openPart(part, media, scan, budget.elapsedMs);
    opened ??= new Map();
    opened.set(index, await budget.outside(open));
  }
  return opened;
}

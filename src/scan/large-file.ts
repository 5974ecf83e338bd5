import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { byteOrderMark } from '../base/encoding.ts';
import { builtFile } from '../base/installation.ts';
import { formatOf } from '../content/documents/format.ts';
import { bytesAt, isBinary } from '../content/file.ts';
import { LINE_FEED } from '../engine/text/lines.ts';
import { type Part, type PartResult, scanPart } from './file-part.ts';
import { Inspector } from './inspector.ts';
import { roomIn } from './limits.ts';
import type { Result, Source } from './result.ts';
import { Collector, each } from './sightings.ts';

/** Scanning less than this takes no longer than a thread needs to start and warm up. */
export const SMALLEST_PART = 48 * 1024 * 1024;
/** A later part starts to read this far before its cut, for context. */
const LEAD_IN = 64 * 1024;

/** Scans an open file in parts, one for each core. Undefined if it has to be read in one go. */
export async function scanInParts(
  file: number,
  size: number,
  source: Source,
  inspector: Inspector,
): Promise<Result | undefined> {
  const { plan } = inspector;
  const opening = blockAt(file, 0);
  const isUtf8Text =
    !isBinary(opening) && !formatOf(opening, source.name) && byteOrderMark(opening).encoding === 'utf-8';
  const count = Math.min(availableParallelism(), Math.floor(size / SMALLEST_PART));
  if (count < 2 || !isUtf8Text) return undefined;

  const starts = Array.from({ length: count - 1 }, (_, index) => Math.floor((size * (index + 1)) / count));
  const later = starts.map((at) => ({ from: lineAfter(file, at - LEAD_IN), start: lineAfter(file, at) }));
  if (later.some(({ from, start }) => Number.isNaN(from + start))) return undefined;
  const [first, ...others] = [{ from: 0, start: 0 }, ...later].map(
    (bounds, index): Part => ({ ...bounds, file, source, cuts: later.slice(index).map(({ start }) => start) }),
  );

  const workers = others.map((part) => {
    const worker = new Worker(builtFile('tree-worker.js'), { workerData: plan });
    worker.postMessage(part);
    // A part whose thread fails is left out, and the file is then read in one go.
    const done = once(worker, 'message').then(
      ([result]) => result as PartResult | undefined,
      () => undefined,
    );
    return { worker, done, start: part.start };
  });
  try {
    const results = [scanPart(first as Part, new Inspector(plan))];
    for (const { start, done } of workers) if (results.at(-1)?.end === start) results.push(await done);
    return results.every((result) => result !== undefined) ? joined(results, source, inspector) : undefined;
  } finally {
    await Promise.all(workers.map(({ worker }) => worker.terminate()));
  }
}

function blockAt(file: number, position: number): Buffer {
  return bytesAt(file, position, LEAD_IN / 2);
}

/** The start of the next line, or NaN inside a very long line. */
function lineAfter(file: number, at: number): number {
  return at + (blockAt(file, at).indexOf(LINE_FEED) + 1 || Number.NaN);
}

/** Joins the parts' findings. Each part counted lines and offsets from where it began to read. */
function joined(parts: readonly PartResult[], source: Source, inspector: Inspector): Result {
  const { engine, tally } = inspector;
  const all = new Collector(inspector.foundByName(source));
  const hasRoomFor = roomIn(all, engine, tally);
  let line = 1;
  for (const part of parts) {
    const [bytes, lines] = [part.from, line - part.firstLine];
    for (const one of each(part.findings)) {
      if (!hasRoomFor(one)) continue;
      all.add({
        ...one,
        start: one.start + bytes,
        end: one.end + bytes,
        line: one.line + lines,
        endLine: one.endLine + lines,
      });
    }
    line = part.nextLine + lines;
    tally.add(part.tally);
  }
  tally.counts.files++;
  return { ...source, findings: all.end() };
}

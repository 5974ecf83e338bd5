import { isBinary } from '../../pool/scan-job.ts';
import { BLOCK_SIZE } from '../blocks.ts';
import { type Inspection, Inspector } from '../inspector.ts';
import type { Result } from '../result.ts';
import type { Selection } from '../selection.ts';
import type { OnProgress } from '../tree.ts';
import { type BlobReader, readBlobs } from './blobs.ts';
import type { Change } from './changes.ts';

/** The values that each change brings into its file. One that was there before belongs to an earlier commit. */
export async function scanChanges(
  changes: readonly Change[],
  inspector: Inspector,
  selection: Selection,
  onProgress?: OnProgress,
): Promise<Result[]> {
  const { root } = inspector.plan;
  const found: { readonly result: Result; readonly change: Change; readonly known: Set<string> }[] = [];
  await readBlobs(
    root,
    changes.map(({ blob }) => blob),
    (index) => {
      const change = changes[index] as Change;
      onProgress?.(index, changes.length);
      return textReader(inspector, change, (scanned) => {
        const result = selection.reported(scanned);
        if (result.findings.length > 0) found.push({ result, change, known: new Set() });
      });
    },
  );

  const earlier = found.flatMap(({ change, known }) => change.parents.map((blob) => ({ blob, change, known })));
  const uncounted = new Inspector(inspector.plan);
  await readBlobs(
    root,
    earlier.map(({ blob }) => blob),
    (index) => {
      const { change, known } = earlier[index] as (typeof earlier)[number];
      return textReader(uncounted, change, (scanned) => {
        for (const { fingerprint } of selection.actedOn(scanned)) known.add(fingerprint);
      });
    },
  );

  return found.map(({ result, known }) => ({
    ...result,
    findings: result.findings.filter(({ fingerprint }) => !known.has(fingerprint)),
  }));
}

/** Gathers a blob into blocks like a file's, so that nothing depends on how git's output was cut. */
function textReader(inspector: Inspector, change: Change, onResult: (result: Result) => void): BlobReader {
  const { path, name, commit } = change;
  const pieces: Buffer[] = [];
  let held = 0;
  let inspection: Inspection | 'binary' | undefined;

  function scanHeld(isLast: boolean): void {
    const block = Buffer.concat(pieces.splice(0));
    held = 0;
    inspection ??= isBinary(block) ? 'binary' : inspector.begin({ path, name, commit });
    if (inspection === 'binary') inspector.tally.counts.binary += Number(isLast);
    else if (isLast) onResult(inspection.end(block));
    else inspection.push(block);
  }

  return {
    push(bytes: Buffer): void {
      pieces.push(bytes);
      held += bytes.length;
      if (held >= BLOCK_SIZE) scanHeld(false);
    },
    end: (): void => scanHeld(true),
  };
}

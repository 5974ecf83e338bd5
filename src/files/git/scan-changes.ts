import { BINARY_TEST_LENGTH, isBinary } from '../../pool/scan-job.ts';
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

/** Holds a blob's first bytes until there are enough to tell whether it is text. */
function textReader(
  inspector: Inspector,
  { path, name, commit }: Change,
  onResult: (result: Result) => void,
): BlobReader {
  let opening: Buffer | undefined = Buffer.alloc(0);
  let inspection: Inspection | undefined;

  function decide(bytes: Buffer): void {
    opening = undefined;
    if (isBinary(bytes)) inspector.tally.counts.binary++;
    else inspection = inspector.begin({ path, name, commit });
    inspection?.push(bytes);
  }

  return {
    push(bytes: Buffer): void {
      inspection?.push(bytes);
      if (!opening) return;
      opening = opening.length > 0 ? Buffer.concat([opening, bytes]) : bytes;
      if (opening.length >= BINARY_TEST_LENGTH) decide(opening);
    },
    end(): void {
      if (opening) decide(opening);
      if (inspection) onResult(inspection.end());
    },
  };
}

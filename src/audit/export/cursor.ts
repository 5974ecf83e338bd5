import { hash } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { type Environment, stateFolder } from '../../base/locations.ts';
import { readStored, writePrivately } from '../../base/private-files.ts';
import { LogFile } from '../log-file.ts';
import { auditFolder, SEGMENT_BYTES, segmentFile, segmentsIn } from '../segments.ts';

interface Position {
  readonly offset: number;
  /** The time of the segment's first record, which tells it from a later file with the same number. */
  readonly start?: string | undefined;
}

interface Stored {
  readonly version: 1;
  /** By segment number. */
  readonly segments: Readonly<Record<number, Position>>;
  readonly sentUpTo?: string | undefined;
  readonly notBefore?: number | undefined;
}

/** How much of the log has been sent to one collector. The log itself is the queue, so this is all that export stores. */
export class ExportCursor {
  /** The log's files, oldest first, each at the first record that has not been sent. */
  readonly files: LogFile[] = [];
  /** Some of the log was deleted before it was sent. */
  readonly hasGap: boolean;
  /** The time of the last record that was sent. */
  sentUpTo: string | undefined;
  /** The end of a pause that the collector asked for. */
  notBefore: number | undefined;
  private readonly path: string;
  private readonly segments: { number: number; start: string | undefined; file: LogFile }[];

  constructor(url: string, env: Environment) {
    this.path = join(stateFolder(env), 'export', `${hash('sha256', url).slice(0, 16)}.json`);
    const { segments: known = {}, sentUpTo, notBefore } = readStored<Stored>(this.path, 1) ?? {};
    [this.sentUpTo, this.notBefore] = [sentUpTo, notBefore];

    const folder = auditFolder(env);
    let wasReplaced = false;
    this.segments = segmentsIn(folder).map((number) => {
      const file = new LogFile(segmentFile(folder, number), true);
      const [first] = new LogFile(file.path, true).records();
      const { offset = 0, start } = known[number] ?? {};
      const size = statSync(file.path, { throwIfNoEntry: false })?.size ?? 0;
      if (offset > size || (start && start !== first?.time)) wasReplaced = true;
      else file.offset = offset;
      this.files.push(file);
      return { number, start: first?.time, file };
    });
    this.hasGap =
      wasReplaced ||
      hasLostSegments(
        known,
        this.segments.map(({ number }) => number),
      );
  }

  save(): void {
    const segments = Object.fromEntries(
      this.segments.map(({ number, start, file: { offset } }) => [number, { offset, start }]),
    );
    const { sentUpTo, notBefore } = this;
    writePrivately(this.path, JSON.stringify({ version: 1, segments, sentUpTo, notBefore } satisfies Stored));
  }
}

/** Whether a segment is gone that was not sent to its end, or that came and went between two exports. */
function hasLostSegments(known: Stored['segments'], present: readonly number[]): boolean {
  const numbers = Object.keys(known).map(Number);
  if (numbers.length === 0) return false;
  const isUnsent = (number: number): boolean => (known[number]?.offset ?? 0) < SEGMENT_BYTES;
  const gone = numbers.filter((number) => !present.includes(number));
  return gone.some(isUnsent) || (present[0] ?? 0) > Math.max(...numbers) + 1;
}

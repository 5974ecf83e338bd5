import { auditFolder, segmentFile, segmentsIn } from '../audit/segments.ts';
import { attempt } from '../base/attempt.ts';
import { NO_BYTES } from '../base/encoding.ts';
import { rememberLast } from '../base/lazy.ts';
import type { Environment } from '../base/locations.ts';
import { bytesAt, withRegularFile } from '../content/file.ts';

/** Enough for a few thousand records. */
const RECENT_BYTES = 1 << 20;

const SECRET_MARK = Buffer.from('"category":"secret"');

/** Follows the end of the audit log. It parses nothing, as a command's output is waiting. */
class LogTail {
  /** How far each segment has been read. */
  private readonly offsets = new Map<number, number>();

  constructor(private readonly folder: string) {}

  /** The lines added since the last call, up to RECENT_BYTES. The first may lack its start. Empty on any failure. */
  next(): Buffer {
    let added: Buffer = NO_BYTES;
    for (const segment of (attempt(() => segmentsIn(this.folder)) ?? []).slice(-2).reverse()) {
      const earlier = attempt(() => this.addedTo(segment, RECENT_BYTES - added.length));
      if (earlier?.length) added = added.length > 0 ? Buffer.concat([earlier, added]) : earlier;
    }
    return added;
  }

  private addedTo(segment: number, room: number): Buffer | undefined {
    return withRegularFile(segmentFile(this.folder, segment), (file, size) => {
      const offset = this.offsets.get(segment) ?? 0;
      // A file that has shrunk was deleted and begun again.
      const start = Math.max(offset > size ? 0 : offset, size - room);
      const bytes = bytesAt(file, start, size - start);
      const length = bytes.lastIndexOf('\n') + 1;
      this.offsets.set(segment, start + length);
      return bytes.subarray(0, length);
    });
  }
}

/** The end of the audit log, which may start in the middle of a record. */
export function recentLog(env: Environment): Buffer {
  return new LogTail(auditFolder(env)).next();
}

/** Kept between commands, so that the daemon reads each part of the log once. */
const secretsIn = rememberLast((folder: string) => ({ tail: new LogTail(folder), lines: '' }));

/** The recent lines of the audit log that list a secret. The first may lack its start. */
export function recentSecretLines(env: Environment): string[] {
  const kept = secretsIn(auditFolder(env));
  const added = kept.tail.next();
  for (let at = added.indexOf(SECRET_MARK); at >= 0; ) {
    const end = added.indexOf('\n', at) + 1;
    kept.lines += added.toString('utf8', added.lastIndexOf('\n', at) + 1, end);
    at = added.indexOf(SECRET_MARK, end);
  }
  kept.lines = kept.lines.slice(-RECENT_BYTES);
  return kept.lines.split('\n').slice(0, -1);
}

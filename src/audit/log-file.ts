import { readSync } from 'node:fs';
import { byteOrderMark } from '../base/encoding.ts';
import { withRegularFile } from '../content/file.ts';
import { DuplicateCalls } from './duplicate-calls.ts';
import { parseRecord } from './parse.ts';
import type { AuditRecord } from './record.ts';

/** Chunks are small, because a merge of many machines' logs holds one for each. */
const CHUNK_BYTES = 32 * 1024;
/** Longer than any record. A longer line is passed over as damaged. */
const LONGEST_LINE = 4 * 2 ** 20;

/** Holds several of the longest records that Sluice writes in practice. */
const TAIL_BYTES = 256 * 1024;

/** Two records of one call are written moments apart, so few others come between them. */
const DUPLICATE_WINDOW = 16;

let scratch: Buffer | undefined;

/** Reads one file of a log in flat memory, and remembers how far it has got. It keeps no file open between reads. */
export class LogFile {
  offset = 0;
  damagedLines = 0;
  /** A log that was copied through PowerShell may be in UTF-16. */
  private encoding = 'utf-8';
  private readonly duplicates = new DuplicateCalls(DUPLICATE_WINDOW);

  /** In a live file, a last line with no line feed is still being written, and is left for later. */
  constructor(
    readonly path: string,
    private readonly isLive: boolean,
  ) {}

  /** The records that have not been read yet. With `containing`, other lines are not even parsed. */
  *records(containing = ''): Generator<AuditRecord> {
    for (let text = this.nextChunk(); text !== undefined; text = this.nextChunk()) {
      if (text.includes(containing)) yield* this.recordsIn(text, containing);
    }
  }

  /** The records of the next chunk, after which `offset` is exact. Undefined at the end. */
  nextRecords(): AuditRecord[] | undefined {
    const text = this.nextChunk();
    return text === undefined ? undefined : [...this.recordsIn(text, '')];
  }

  /** The last record of a file of this size, found without reading the rest. */
  lastRecord(size: number): AuditRecord | undefined {
    let last = this.nextRecords()?.at(-1);
    // An even offset, as UTF-16 needs.
    this.offset = Math.max(this.offset, size - (size % 2) - TAIL_BYTES);
    for (const record of this.records()) last = record;
    return last;
  }

  private *recordsIn(text: string, containing: string): Generator<AuditRecord> {
    for (const line of text.split('\n')) {
      if (line.length <= 1 || !line.includes(containing)) continue;
      const record = parseRecord(line);
      if (!record) this.damagedLines += 1;
      else if (record.type !== 'decision' || this.duplicates.idOfOriginal(record) === undefined) yield record;
    }
  }

  private nextChunk(): string | undefined {
    scratch ??= Buffer.allocUnsafe(LONGEST_LINE);
    for (let size = CHUNK_BYTES; ; size *= 2) {
      const bytes = scratch.subarray(0, this.read(scratch, size));
      if (this.offset === 0) this.encoding = byteOrderMark(bytes).encoding;
      const isAtEnd = bytes.length < size;
      const takesAll = isAtEnd ? !this.isLive : size === LONGEST_LINE;
      const end = this.endOfLastLine(bytes) || (takesAll ? bytes.length : 0);
      this.offset += end;
      if (end > 0)
        return this.encoding === 'utf-8'
          ? bytes.toString('utf8', 0, end)
          : new TextDecoder(this.encoding).decode(bytes.subarray(0, end));
      if (isAtEnd) return undefined;
    }
  }

  private endOfLastLine(bytes: Buffer): number {
    const end = bytes.lastIndexOf(0x0a) + 1;
    // In UTF-16, a chunk must end on a whole code unit.
    return this.encoding === 'utf-8' ? end : end + (end % 2);
  }

  private read(into: Buffer, size: number): number {
    // The file may have been rotated away since it was listed.
    return withRegularFile(this.path, (file) => readSync(file, into, 0, size, this.offset)) ?? 0;
  }
}

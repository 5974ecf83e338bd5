import { hash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { NO_BYTES } from '../base/encoding.ts';
import { SluiceError } from '../base/errors.ts';
import { bytesAt, withRegularFile } from '../content/file.ts';
import { LogFile } from './log-file.ts';
import { mergeByTime } from './merge.ts';
import type { AuditRecord, DecisionRecord } from './record.ts';
import { SEGMENT_NAME } from './segments.ts';
import { findDecision, type LogSource, newest, type Wanted } from './source.ts';
import { andMore } from './text.ts';

const LOG_NAME = /\.(jsonl|ndjson|log)(\.\d+)?$/i;
const COMPRESSED_NAME = /\.(gz|tgz|zip|zst|xz|bz2)$/i;
/** Enough of a file's end to hold the time and the machine of its last record. */
const COMPARED_BYTES = 1024;

interface CollectedFile {
  readonly path: string;
  readonly size: number;
  /** The time of its first record. */
  readonly start: string;
  /** The machine's name as the file's place suggests it. */
  readonly origin: string;
}

type Owner = Pick<AuditRecord, 'machine' | 'account'>;

/** Log files from many machines, in folders of any layout. */
export class CollectedLogs implements LogSource {
  private readonly files: CollectedFile[];
  private readonly owners = new Map<string, Owner>();
  private readonly skipped: string[] = [];
  private damagedLines = 0;

  constructor(folders: readonly string[]) {
    const byFirstRecord = new Map<string, CollectedFile[]>();
    for (const folder of folders) {
      for (const path of pathsIn(folder)) {
        const [first] = LOG_NAME.test(path) || path === folder ? new LogFile(path, false).records('"version"') : [];
        const { size } = statSync(path);
        if (!first) {
          if (size > 0) this.skipped.push(path);
          continue;
        }
        const key = hash('sha1', JSON.stringify(first));
        const file = { path, size, start: first.time, origin: originOf(path, folder) };
        if (!byFirstRecord.get(key)?.push(file)) byFirstRecord.set(key, [file]);
      }
    }
    this.files = [...byFirstRecord.values()].flatMap(withoutCopies).sort((a, b) => a.start.localeCompare(b.start));
    if (this.files.length > 0) return;
    throw new SluiceError('BAD_INPUT', `no Sluice log in ${folders.join(', ')}: it reads uncompressed .jsonl files`);
  }

  records(): Iterable<AuditRecord> {
    return mergeByTime(this.files.map((file) => ({ start: file.start, records: this.read(file) })));
  }

  /** All records, one file after another. This is faster than `records`, and keeps each machine's in order. */
  *unmerged(containing = ''): Generator<AuditRecord> {
    for (const file of this.files) yield* this.read(file, containing);
  }

  last(count: number, wanted: Wanted): AuditRecord[] {
    return newest(this.unmerged(), count, wanted);
  }

  decision(id: string): DecisionRecord {
    return findDecision(id, (containing) => this.unmerged(containing));
  }

  /** What could not be read, so far. */
  get warnings(): string[] {
    const { skipped, damagedLines } = this;
    return [
      ...(skipped.length > 0
        ? [`Not read, being compressed or not a Sluice log: ${skipped[0]}${andMore(skipped.length)}.`]
        : []),
      ...(damagedLines > 0 ? [`Lines that are not records were left out: ${damagedLines}.`] : []),
    ];
  }

  private *read({ path, origin }: CollectedFile, containing = ''): Generator<AuditRecord> {
    const file = new LogFile(path, false);
    for (const record of file.records(containing)) {
      yield record.machine ? record : Object.assign(record, this.ownerOf(origin));
    }
    this.damagedLines += file.damagedLines;
  }

  /** Old records name no machine. They belong to the one that wrote later records there, or else to their folder. */
  private ownerOf(origin: string): Owner {
    let owner = this.owners.get(origin);
    if (!owner) {
      const latest = this.files.findLast((file) => file.origin === origin) as CollectedFile;
      const [named] = new LogFile(latest.path, false).records('"machine":');
      owner = { machine: named?.machine ?? origin, account: named?.account };
      this.owners.set(origin, owner);
    }
    return owner;
  }
}

/**
 * Of files that begin with the same record, drops each that a longer one repeats. A file that was collected twice
 * begins the same, but so do the logs of machines that were cloned from one image.
 */
function withoutCopies(files: CollectedFile[]): CollectedFile[] {
  if (files.length === 1) return files;
  const kept = new Map<string, CollectedFile>();
  for (const file of files.sort((a, b) => b.size - a.size)) {
    const last = new LogFile(file.path, false).lastRecord(file.size);
    const owner = `${last?.account}@${last?.machine}`;
    if (kept.has(owner)) continue;
    // A machine may have been renamed, or Sluice upgraded, between two copies.
    const ending = endingOf(file.path, file.size);
    if (![...kept.values()].some(({ path }) => ending.equals(endingOf(path, file.size)))) kept.set(owner, file);
  }
  return [...kept.values()];
}

/** The bytes of a file just before `end`. */
function endingOf(path: string, end: number): Buffer {
  const length = Math.min(end, COMPARED_BYTES);
  return withRegularFile(path, (file) => bytesAt(file, end - length, length)) ?? NO_BYTES;
}

function pathsIn(folder: string): string[] {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats) throw new SluiceError('BAD_INPUT', `no such folder: ${folder}`);
  if (stats.isFile()) return [folder];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => LOG_NAME.test(name) || COMPRESSED_NAME.test(name))
    .map((name) => join(folder, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

/** The file's own name if it was renamed, and otherwise its folder's, less the state folder's usual path. */
function originOf(path: string, root: string): string {
  if (!SEGMENT_NAME.test(basename(path))) return (relative(root, path) || basename(path)).replace(LOG_NAME, '');
  const folder = resolve(dirname(path)).replace(/([\\/]\.local[\\/]state)?([\\/]sluice)?[\\/]audit$/, '');
  const name = relative(root, folder);
  return name === '' || name.startsWith('..') ? basename(folder) : name;
}

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Environment, stateFolder } from '../base/locations.ts';

/** A segment takes no more records once it has reached this size. */
export const SEGMENT_BYTES = 10 * 2 ** 20;

export const SEGMENT_NAME = /^audit-(\d+)\.jsonl$/;

export function auditFolder(env: Environment): string {
  return join(stateFolder(env), 'audit');
}

/** An empty file whose modification time is that of the last heartbeat. */
export function heartbeatMarker(env: Environment): string {
  return join(stateFolder(env), 'last-heartbeat');
}

export function segmentFile(folder: string, number: number): string {
  return join(folder, `audit-${String(number).padStart(6, '0')}.jsonl`);
}

/** The numbers of the log's files, oldest first. Files are never renamed, so rotation cannot race with a writer or a reader. */
export function segmentsIn(folder: string): number[] {
  try {
    return readdirSync(folder)
      .flatMap((name) => SEGMENT_NAME.exec(name)?.slice(1) ?? [])
      .map(Number)
      .sort((a, b) => a - b);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return [];
    throw error;
  }
}

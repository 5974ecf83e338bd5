import { SluiceError } from '../base/errors.ts';
import type { AuditRecord, DecisionRecord } from './record.ts';

export type Wanted = (record: AuditRecord) => boolean;

/** Where `log`, `explain` and `report` read from: this user's log, or logs collected from many machines. */
export interface LogSource {
  /** All records, oldest first. */
  records(): Iterable<AuditRecord>;
  /** The newest `count` wanted records, oldest first. */
  last(count: number, wanted: Wanted): AuditRecord[];
  /** Throws if there is no such decision. */
  decision(id: string): DecisionRecord;
}

/** Keeps the newest `count` wanted records in bounded memory, whatever order they come in. */
export function newest(records: Iterable<AuditRecord>, count: number, wanted: Wanted): AuditRecord[] {
  const kept: AuditRecord[] = [];
  const trim = (): void => {
    kept.sort((a, b) => Number(a.time > b.time) - Number(a.time < b.time)).splice(0, kept.length - count);
  };
  for (const record of records) if (wanted(record) && kept.push(record) > 2 * count + 1000) trim();
  trim();
  return kept;
}

/** Finds a decision by its id, or throws. `search` gives the records whose lines contain some text. */
export function findDecision(id: string, search: (containing: string) => Iterable<AuditRecord>): DecisionRecord {
  const wanted = id.toLowerCase();
  for (const record of search(`"${wanted}"`)) if (record.type === 'decision' && record.id === wanted) return record;
  throw new SluiceError('BAD_INPUT', 'the log holds no decision with that id. `sluice log` lists them');
}

import { unmaskedIn } from '../exposure.ts';
import { type DecisionRecord, MAX_RECORDED_FINDINGS, type RecordedFinding } from '../record.ts';
import { sourceOf } from '../text.ts';

/** This many secrets of one kind and name, in one place, are shown as a table. */
const TABLE_FROM = 5;
/** These limits bound the memory of a report. Rows past them are counted, and the page says so. */
const MAX_ROWS = 100_000;
const MAX_TABLE_VALUES = 300_000;

/** One value, or one table of values, that the model has seen. */
export interface Exposure {
  readonly kinds: string[];
  readonly isSecret: boolean;
  /** An agent wrote it into a file. The model knew it, made it up, or wrote only its placeholder. */
  isWritten: boolean;
  readonly fingerprints: Set<string> | string;
  /** The log or the report holds only some of the table's values. */
  isPartial: boolean;
  readonly machines: string[];
  times: number;
  first: string;
  last: Sighting;
}

export interface Sighting extends Pick<RecordedFinding, 'variable' | 'program'> {
  readonly time: string;
  readonly decision: string;
  readonly host: string;
  readonly source: string;
  readonly how: 'too late to stop' | 'observe mode' | 'exception' | 'chat continued';
}

export const valuesOf = ({ fingerprints }: Exposure): string[] =>
  typeof fingerprints === 'string' ? [fingerprints] : [...fingerprints];

export const countOf = ({ fingerprints }: Exposure): number =>
  typeof fingerprints === 'string' ? 1 : fingerprints.size;

function howOf({ waived }: RecordedFinding, { outcome, releases }: DecisionRecord): Sighting['how'] {
  if (releases) return 'chat continued';
  if (waived === 'exception') return 'exception';
  return outcome === 'exposed' && !waived ? 'too late to stop' : 'observe mode';
}

function isCutShort({ findings, findingCount }: DecisionRecord): boolean {
  return findings.length >= MAX_RECORDED_FINDINGS && findingCount > findings.length;
}

/** Builds the list of what to rotate. */
export class RotationList {
  /** How many sightings were dropped at the limit on rows. */
  leftOut = 0;
  /** The decisions that may have sent more secrets than their records list, and one of them. */
  cutShort: { readonly count: number; readonly decision: string } | undefined;
  private readonly rows = new Map<string, Exposure>();
  private tableValues = 0;

  add(record: DecisionRecord, machine: string): void {
    const { findings } = record;
    if (findings.length === 0) return;
    const sent = unmaskedIn(record);
    // Secrets are recorded first, so some can be missing only if no other data had room.
    const mayLackSecrets = isCutShort(record) && findings.every(({ category }) => category === 'secret');
    if (mayLackSecrets && sent.length >= MAX_RECORDED_FINDINGS / 2) {
      this.cutShort = { count: (this.cutShort?.count ?? 0) + 1, decision: record.id };
    }
    this.addValues(sent, record, machine);
  }

  /** Secrets first, then the most recently seen. */
  list(): Exposure[] {
    return [...this.rows.values()].sort(
      (a, b) => Number(b.isSecret) - Number(a.isSecret) || Date.parse(b.last.time) - Date.parse(a.last.time),
    );
  }

  private addValues(findings: readonly RecordedFinding[], record: DecisionRecord, machine: string): void {
    const groups = new Map<string, RecordedFinding[]>();
    for (const finding of findings) {
      const kind = finding.category === 'secret' ? `${finding.detector} ${finding.variable}` : '';
      // A file is one table wherever it is read. Other content is one only within a session.
      const key = `${kind} ${sourceOf(finding, record)} ${finding.path ? '' : (record.session ?? record.id)}`;
      if (!groups.get(key)?.push(finding)) groups.set(key, [finding]);
    }
    for (const [key, group] of groups) {
      const isTable = group.length >= (group[0]?.category === 'secret' ? TABLE_FROM : 2);
      if (isTable) this.addRow(key, group, record, machine);
      else for (const finding of group) this.addRow(finding.fingerprint, [finding], record, machine);
    }
  }

  private addRow(key: string, group: readonly RecordedFinding[], record: DecisionRecord, machine: string): void {
    const finding = group[0] as RecordedFinding;
    const { time, id: decision, host } = record;
    const { program, variable } = finding;
    const isSecret = finding.category === 'secret';
    const named = isSecret || group.length === 1 ? variable : undefined;
    const source = sourceOf(finding, record);
    const last = { time, decision, host, source, variable: named, program, how: howOf(finding, record) };
    const isWritten = record.surface === 'edit';

    let row = this.rows.get(key);
    if (!row) {
      // Half of the room is kept for secrets.
      if (this.rows.size >= (isSecret ? MAX_ROWS : MAX_ROWS / 2)) {
        this.leftOut += 1;
        return;
      }
      const fingerprints = group.length > 1 ? new Set<string>() : finding.fingerprint;
      const [kinds, machines] = [[finding.name], [machine]];
      row = { kinds, isSecret, isWritten, fingerprints, isPartial: false, machines, times: 0, first: time, last };
      this.rows.set(key, row);
    }
    row.times += 1;
    if (time < row.first) row.first = time;
    // A sighting in which the value was sent says more than one in which an agent wrote it.
    const isLatest = row.isWritten === isWritten ? time >= row.last.time : row.isWritten;
    const [newer, older] = isLatest ? [last, row.last] : [row.last, last];
    // The name is what tells a person which key this is, so it is kept from whichever sighting has one.
    row.last = newer.variable || !older.variable ? newer : { ...newer, variable: older.variable };
    row.isWritten &&= isWritten;
    if (!row.machines.includes(machine)) row.machines.push(machine);
    if (typeof row.fingerprints !== 'string') this.addToTable(row, row.fingerprints, group, record);
  }

  private addToTable(
    row: Exposure,
    values: Set<string>,
    group: readonly RecordedFinding[],
    record: DecisionRecord,
  ): void {
    row.isPartial ||= isCutShort(record);
    for (const { name, fingerprint } of group) {
      if (!row.kinds.includes(name)) row.kinds.push(name);
      if (values.has(fingerprint)) continue;
      if (this.tableValues++ < MAX_TABLE_VALUES) values.add(fingerprint);
      else row.isPartial = true;
    }
  }
}

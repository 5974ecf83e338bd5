import { type DecisionRecord, DOCTOR_SESSION, OUTCOMES, type Outcome, type RecordedFinding } from '../record.ts';
import { localTime } from '../text.ts';

export type Counts = Record<Outcome, number>;

/** A value that reached the model, as last seen. */
export interface Exposure {
  readonly finding: RecordedFinding;
  readonly record: DecisionRecord;
  readonly times: number;
}

export function noCounts(): Counts {
  return Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0])) as Counts;
}

/** What a report needs of any number of decisions, taken one at a time. */
export class Summary {
  readonly totals = noCounts();
  /** By local hour, as `2030-01-31 14`. */
  readonly hours = new Map<string, Counts>();
  /** These count the decisions in which each played a part. */
  readonly detectors = new Map<string, number>();
  readonly files = new Map<string, number>();
  readonly causes = new Map<string, number>();
  /** By fingerprint. */
  readonly exposures = new Map<string, Exposure>();
  /** Milliseconds, by host and event. */
  readonly latencies = new Map<string, number[]>();

  add(record: DecisionRecord): void {
    if (record.session === DOCTOR_SESSION) return;
    const { outcome } = record;
    const hour = localTime(record.time).slice(0, 13);
    const counts = this.hours.get(hour) ?? noCounts();
    this.hours.set(hour, counts);
    counts[outcome] += 1;
    this.totals[outcome] += 1;

    const route = `${record.host} ${record.event}`;
    if (!this.latencies.get(route)?.push(record.ms)) this.latencies.set(route, [record.ms]);

    const findings = record.findings.filter(({ waived }) => !waived);
    tally(
      this.detectors,
      findings.map(({ name }) => name),
    );
    tally(
      this.files,
      findings.flatMap(({ path }) => path ?? []),
    );
    tally(this.causes, record.cause ? [record.cause.code] : []);
    if (outcome !== 'exposed' && outcome !== 'observed') return;
    for (const finding of findings) {
      const times = (this.exposures.get(finding.fingerprint)?.times ?? 0) + 1;
      this.exposures.set(finding.fingerprint, { finding, record, times });
    }
  }
}

function tally(counts: Map<string, number>, names: readonly string[]): void {
  for (const name of new Set(names)) counts.set(name, (counts.get(name) ?? 0) + 1);
}

import { accountName, machineName } from '../../base/identity.ts';
import { type Filter, narrowedBy, wantedBy } from '../filter.ts';
import { type AuditRecord, type DecisionRecord, DOCTOR_SESSION, MAX_RECORDED_FINDINGS } from '../record.ts';
import type { Wanted } from '../source.ts';
import { andMore } from '../text.ts';
import { timeOf } from '../time-options.ts';
import { Latencies, Tally } from './counters.ts';
import { ExceptionsInForce } from './exceptions.ts';
import { Machines } from './machines.ts';
import { RotationList } from './rotation.ts';
import { noCounts, Timeline } from './timeline.ts';

/** What a report needs of any number of records, gathered one at a time in bounded memory. */
export class Summary {
  /** The period that the report covers. `since` is empty if it has no start. */
  readonly since: string;
  readonly until: number;
  readonly totals = noCounts();
  readonly timeline = new Timeline();
  readonly rotation = new RotationList();
  readonly machines = new Machines();
  /** These count the decisions in which each detector, file or cause played a part. */
  readonly detectors = { all: new Tally(), denied: new Tally(), excepted: new Tally() };
  readonly files = new Tally();
  readonly causes = new Tally();
  /** By host and event. */
  readonly latencies = new Map<string, Latencies>();
  readonly exceptions = new ExceptionsInForce();
  private readonly narrowed: (record: DecisionRecord) => DecisionRecord;
  private readonly isWanted: Wanted;
  private readonly isInScope: Wanted;
  private readonly thisMachine = `${accountName()}@${machineName()}`;

  constructor(filter: Filter) {
    const { since, until, machine } = filter;
    this.since = since === undefined ? '' : timeOf('since', since);
    this.until = Math.min(Date.now(), until === undefined ? Infinity : Date.parse(timeOf('until', until)));
    this.isWanted = wantedBy(filter);
    this.narrowed = narrowedBy(filter);
    // A machine that fell silent before the period began must still be listed.
    this.isInScope = wantedBy({ until, machine, user: filter.user });
  }

  add(record: AuditRecord): void {
    if (!this.isInScope(record)) return;
    const { machine, account } = record;
    const owner = machine === undefined ? this.thisMachine : account ? `${account}@${machine}` : machine;
    const { name } = this.machines.add(record, owner);
    if (record.type === 'grant' || record.type === 'revoke' || record.type === 'bundle')
      this.exceptions.add(record, name);
    if (record.type !== 'decision' || record.session === DOCTOR_SESSION) return;
    if (!this.isWanted(record)) return;
    this.addDecision(record);
    this.rotation.add(this.narrowed(record), name);
  }

  /** What a reader has to know about the list of what to rotate. */
  get warnings(): string[] {
    const { leftOut, cutShort } = this.rotation;
    const unmatched = this.machines.withOwnKeys();
    return [
      leftOut > 0 && `${leftOut} sightings of values did not fit. Use a shorter period to see them.`,
      cutShort &&
        `Decision ${cutShort.decision}${andMore(cutShort.count)} may have sent more secrets than the ${MAX_RECORDED_FINDINGS} that a record lists. Rotate all that came from the same place.`,
      unmatched.length > 0 &&
        `Fingerprints from ${unmatched[0]}${andMore(unmatched.length)} match no other machine's and no vault's, as there is no organisation key there.`,
    ].filter((warning) => typeof warning === 'string');
  }

  private addDecision({ outcome, time, host, event, ms, cause, waivedRules = [], findings }: DecisionRecord): void {
    this.totals[outcome] += 1;
    this.timeline.add(time, outcome);
    const route = `${host} ${event}`;
    if (!this.latencies.has(route)) this.latencies.set(route, new Latencies());
    this.latencies.get(route)?.add(ms);
    if (cause) this.causes.add(cause.rule ? `RULE ${cause.rule}` : cause.code);
    for (const { rule, waived } of waivedRules) if (waived === 'observe') this.causes.add(`RULE ${rule} (observed)`);
    if (findings.length === 0) return;

    const acted = findings.filter(({ waived }) => !waived);
    const excepted = findings.filter(({ waived }) => waived === 'exception');
    const { all, denied } = this.detectors;
    addEach(
      all,
      findings.filter(({ waived }) => waived !== 'destination'),
      'detector',
    );
    addEach(denied, outcome === 'denied' ? acted : [], 'detector');
    addEach(this.detectors.excepted, excepted, 'detector');
    addEach(this.files, acted, 'path');
  }
}

function addEach(tally: Tally, findings: DecisionRecord['findings'], field: 'detector' | 'path'): void {
  for (const name of new Set(findings.map((finding) => finding[field]))) if (name) tally.add(name);
}

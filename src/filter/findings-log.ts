import { AuditLog } from '../audit/log.ts';
import { newDecisionId } from '../audit/record.ts';
import { NAME_REACH, variableIn } from '../audit/variable.ts';
import type { Finding } from '../engine/finding.ts';
import type { EvaluatedFinding } from '../guard/check.ts';
import { recordOf } from '../guard/recording.ts';
import type { Setup } from '../guard/setup.ts';
import type { Action } from '../policy/surfaces.ts';
import type { Redactor } from '../redact/redactor.ts';
import { scrub } from '../redact/scrub.ts';
import type { CommandOrigin } from './origin.ts';
import { spool } from './spool.ts';

/** A server may run for days, so new values are logged as they come. Past this many records, the rest wait for the end. */
const EARLY_RECORDS = 10;
/** The most distinct values that are logged. Each category has its own count, so that a table of contacts cannot crowd out a key. */
const VALUES_KEPT = 1000;

const FILTER_EVENT = 'filter';
const OUTPUT_LABEL = "in a command's output";

/** Records the values that are masked in one command's output, each of them once. */
export class FindingsLog {
  private readonly seen = new Map<Finding['category'], Set<string>>();
  private waiting: EvaluatedFinding[] = [];
  private count = 0;
  private lastEnd = 0;
  private records = 0;

  constructor(
    private readonly setup: Setup,
    private readonly origin: CommandOrigin,
  ) {}

  add(finding: Finding, action: Action, redactor?: Redactor): void {
    const nameFrom = Math.max(this.lastEnd, finding.start - NAME_REACH);
    this.lastEnd = finding.end;
    const seen = this.seen.get(finding.category) ?? new Set();
    this.count++;
    if (seen.size >= VALUES_KEPT || seen.has(finding.fingerprint)) return;
    this.seen.set(finding.category, seen.add(finding.fingerprint));
    const name = this.setup.engine.detectors.get(finding.detector)?.name ?? finding.detector;
    this.waiting.push({
      ...finding,
      part: 0,
      name,
      action,
      variable: redactor && variableIn(redactor.heldText(nameFrom, finding.start)),
    });
  }

  write(last: boolean): void {
    if (this.waiting.length === 0 || (!last && this.records >= EARLY_RECORDS)) return;
    const { setup, origin } = this;
    const action = this.waiting.some((finding) => finding.action === 'deny') ? 'deny' : 'redact';
    const decided = {
      id: newDecisionId(),
      check: { surface: 'tool-output', parts: [{ label: OUTPUT_LABEL }], remedy: 'redact' },
      caller: { ...origin, event: FILTER_EVENT },
      decision: { action, findings: this.waiting, excepted: [], masked: new Map<number, string>() },
      policy: setup.policy,
      observed: false,
      warnings: [],
      ms: 0,
    } as const;
    const record = { ...recordOf(decided, (text) => scrub(text, setup)), findingCount: this.count };
    [this.waiting, this.count] = [[], 0];
    this.records++;

    const log = new AuditLog();
    log.add(origin.env, () => record);
    if (log.flush().length > 0) spool(record, origin.env);
  }
}

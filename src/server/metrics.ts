import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Verdict } from '../guard/check.ts';

const SECONDS = [0.0005, 0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1, 5];

/** Labels take only values of our own, so a client can neither add series nor leak text into them. */
export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];

  private readonly requests = new Counter({
    name: 'sluice_requests_total',
    help: 'Requests answered.',
    labelNames: ['route', 'status'],
    registers: this.registers,
  });
  private readonly durations = new Histogram({
    name: 'sluice_request_duration_seconds',
    help: 'From the start of a request to its answer.',
    buckets: SECONDS,
    registers: this.registers,
  });
  private readonly verdicts = new Counter({
    name: 'sluice_verdicts_total',
    help: 'Verdicts, with the cause of a denial where findings are not.',
    labelNames: ['action', 'cause'],
    registers: this.registers,
  });
  private readonly findings = new Counter({
    name: 'sluice_findings_total',
    help: 'Findings in verdicts.',
    labelNames: ['category'],
    registers: this.registers,
  });

  constructor(pending: () => number) {
    collectDefaultMetrics({ register: this.registry });
    new Gauge({
      name: 'sluice_pending_requests',
      help: 'Requests in hand.',
      registers: this.registers,
      collect(): void {
        this.set(pending());
      },
    });
  }

  answered(route: string, status: number, ms: number): void {
    this.requests.inc({ route, status });
    this.durations.observe(ms / 1000);
  }

  decided({ action, cause, findings }: Verdict): void {
    this.verdicts.inc({ action, cause: cause?.code ?? '' });
    for (const { category } of findings) this.findings.inc({ category });
  }
}

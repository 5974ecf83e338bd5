import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { budgetExceeded, now } from '../base/deadline.ts';
import { messageOf, SluiceError } from '../base/errors.ts';
import { builtFile } from '../base/installation.ts';
import { lazyRequire } from '../base/lazy.ts';
import type { ScanJob, ScanResult } from '../pipeline/scan-job.ts';
import type { Outcome } from './tasks.ts';

const piscina = lazyRequire<typeof import('piscina')>('piscina');

/**
 * A task stops itself at its deadline, and its result counts however late it comes. A worker that has been silent this
 * much longer is stuck rather than short of a core, and is replaced.
 */
const STUCK_MS = 5000;

/** Workers beyond the first give their memory back when they have been idle this long. */
const IDLE_MS = 10_000;

const QUEUE_LIMIT = 64;

export interface PoolOptions {
  /** A file in `dist` that exports what `worker.ts` does, and perhaps more. */
  readonly worker?: string;
  readonly threads?: number;
  readonly queueLimit?: number;
}

export interface RunOptions {
  /** When the task will give up by itself. */
  readonly deadline?: number | undefined;
  /** Run it even if it is still queued at the deadline, for a task that words its own refusal. */
  readonly mustRun?: boolean;
  readonly signal?: AbortSignal | undefined;
  /** Memory that is handed over to the worker, not copied. */
  readonly transfer?: ArrayBuffer[];
}

/** The engine on worker threads. It starts none until it is used, and idle ones do not keep the process alive. */
export class WorkerPool {
  private workers: Piscina | undefined;
  private started: Promise<unknown> | undefined;

  private readonly threads: number;
  /** The tasks in order of arrival: the first `threads` have workers. Piscina's own limit leaves out abortable tasks. */
  private readonly unfinished = new Set<AbortController>();

  constructor(private readonly options: PoolOptions = {}) {
    this.threads = options.threads ?? Math.max(2, availableParallelism());
  }

  /** Resolves once a worker has its engine loaded. */
  async ready(): Promise<void> {
    this.started ??= this.run('ready', undefined).catch(() => {
      // The scan that follows will meet the same fault, and report it.
      this.started = undefined;
    });
    await this.started;
  }

  scan(job: ScanJob, signal?: AbortSignal): Promise<ScanResult> {
    return this.run('scan', job, { deadline: job.deadline, signal });
  }

  /** Runs a task that the worker file exports. */
  run<Result>(name: string, input: unknown, { deadline, mustRun, signal, transfer }: RunOptions = {}): Promise<Result> {
    if (this.unfinished.size >= this.threads + (this.options.queueLimit ?? QUEUE_LIMIT)) {
      return Promise.reject(new SluiceError('OVERLOADED', 'too many scans are waiting'));
    }
    return new Promise((resolve, reject) => {
      const cancel = new AbortController();
      let timer: NodeJS.Timeout | undefined;
      const giveUp = (error: SluiceError): void => {
        reject(error);
        cancel.abort();
      };
      const onAbort = (): void => giveUp(new SluiceError('ABORTED', 'the scan was aborted'));
      const onDeadline = (): void => {
        const isQueued = [...this.unfinished].indexOf(cancel) >= this.threads;
        timer = setTimeout(() => giveUp(budgetExceeded()), isQueued && !mustRun ? 0 : STUCK_MS);
      };
      if (signal?.aborted) return onAbort();
      signal?.addEventListener('abort', onAbort);
      if (deadline !== undefined) timer = setTimeout(onDeadline, Math.max(0, deadline - now()));

      this.unfinished.add(cancel);
      this.start()
        .run(input, { name, signal: cancel.signal, transferList: transfer as never })
        .then(
          (outcome: Outcome<Result>) =>
            'result' in outcome ? resolve(outcome.result) : reject(new SluiceError(outcome.code, outcome.message)),
          (error: unknown) => reject(new SluiceError('SCAN_FAILED', `the scanning thread failed: ${messageOf(error)}`)),
        )
        .finally(() => {
          this.unfinished.delete(cancel);
          clearTimeout(timer);
          signal?.removeEventListener('abort', onAbort);
        });
    });
  }

  async close(): Promise<void> {
    const { workers } = this;
    this.workers = this.started = undefined;
    await workers?.destroy();
  }

  private start(): Piscina {
    this.workers ??= new (piscina().Piscina)({
      filename: builtFile(this.options.worker ?? 'scan-worker.js'),
      minThreads: 1,
      maxThreads: this.threads,
      idleTimeout: IDLE_MS,
      recordTiming: false,
      // A worker that sleeps on an atomic cannot finish what a task left running, such as its audit record.
      atomics: 'disabled',
      // A worker that dies between tasks is replaced; one that dies in a task fails that task.
    }).on('error', () => {});
    return this.workers;
  }
}

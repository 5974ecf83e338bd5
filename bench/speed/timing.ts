import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { Bench } from 'tinybench';

export interface Timing {
  readonly medianMs: number;
  readonly p99Ms: number;
}

/** Calls `run` with 0, 1, 2… so that it can take a different input each time. */
export async function time(run: (turn: number) => unknown, iterations: number): Promise<Timing> {
  let turn = 0;
  const warmupIterations = Math.floor(iterations / 3);
  const bench = new Bench({
    iterations,
    time: 0,
    warmup: warmupIterations > 0,
    warmupIterations,
    warmupTime: 0,
    throws: true,
  });
  const [task] = await bench.add('run', async () => void (await run(turn++))).run();
  if (task?.result.state !== 'completed') throw new Error('a benchmark did not complete');
  return { medianMs: task.result.latency.p50, p99Ms: task.result.latency.p99 };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function megabytesPerSecond(bytes: number, { medianMs }: Timing): number {
  return bytes / medianMs / 1000;
}

export const quoted = (words: readonly string[]): string =>
  words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');

/** Starts commands from a small shell, because forking this large process would take longer than a hook does. */
export class Launcher implements Disposable {
  private readonly shell: ChildProcessByStdio<Writable, Readable, null>;

  /** Peers get a network namespace with loopback alone. */
  constructor(env: Record<string, string>, cwd: string, isolated = false) {
    const [command = '', ...args] = isolated ? ['unshare', '--map-root-user', '--net', 'sh'] : ['sh'];
    this.shell = spawn(command, args, { env, cwd, stdio: ['pipe', 'pipe', 'ignore'] });
  }

  /** Resolves when the command has exited, and rejects unless its exit code is one of those expected. */
  async run(command: string, expected: readonly number[] = [0, 1]): Promise<void> {
    this.shell.stdin.write(`{ ${command}; } </dev/null >/dev/null; echo $?\n`);
    const status = Number(await once(this.shell.stdout, 'data'));
    if (!expected.includes(status)) throw new Error(`exit code ${status} from ${command}`);
  }

  [Symbol.dispose](): void {
    this.shell.stdin.end();
  }
}

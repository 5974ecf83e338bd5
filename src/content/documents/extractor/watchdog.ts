import { Worker } from 'node:worker_threads';
import { LIMITS } from '../limits.ts';

const INTERVAL_MS = 5;

/** The watchdog needs a thread of its own, because a parser that runs away never returns to the event loop. */
const WATCHDOG = `
  const { busy, limit, interval } = require('node:worker_threads').workerData;
  const parent = process.ppid;
  while (process.memoryUsage.rss() < limit && process.ppid === parent) {
    Atomics.wait(busy, 0, 0);
    Atomics.wait(busy, 0, 1, interval);
  }
  process.kill(process.pid, 'SIGKILL');
`;

/** Returns a function that runs a task, and kills this process if it passes the memory limit or is orphaned meanwhile. */
export function startWatchdog(): (task: () => Promise<void>) => Promise<void> {
  const busy = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { busy, limit: LIMITS.memoryBytes, interval: INTERVAL_MS };
  new Worker(WATCHDOG, { eval: true, workerData }).unref();
  return async (task) => {
    Atomics.store(busy, 0, 1);
    Atomics.notify(busy, 0);
    await task().finally(() => Atomics.store(busy, 0, 0));
  };
}

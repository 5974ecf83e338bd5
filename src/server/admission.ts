import type { IncomingMessage } from 'node:http';
import { overloaded } from './exchange.ts';

/** At the limit on streams, one that has been silent this long is closed to admit a new one. */
const SILENT_STREAM_MS = 1000;

/**
 * Limits the work in hand. A request counts only once its body has arrived, and streams are counted apart, so clients
 * that stall cannot lock the others out.
 */
export class Admission {
  private checks = 0;
  /** When each stream last sent something, longest silent first. */
  private readonly streams = new Map<IncomingMessage, number>();

  constructor(private readonly limit: number) {}

  /** Whether some request would be turned away now. */
  get isFull(): boolean {
    return this.checks >= this.limit || (this.streams.size >= this.limit && !this.silentStream());
  }

  async check<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.checks >= this.limit) throw overloaded();
    this.checks += 1;
    try {
      return await work();
    } finally {
      this.checks -= 1;
    }
  }

  /** Runs `work`, which calls `progressed` for each chunk that it receives. */
  async stream<Result>(request: IncomingMessage, work: (progressed: () => void) => Promise<Result>): Promise<Result> {
    if (this.streams.size >= this.limit) {
      const silent = this.silentStream();
      if (!silent) throw overloaded();
      this.streams.delete(silent);
      silent.socket.destroy();
    }
    this.streams.set(request, performance.now());
    try {
      return await work(() => this.streams.delete(request) && this.streams.set(request, performance.now()));
    } finally {
      this.streams.delete(request);
    }
  }

  private silentStream(): IncomingMessage | undefined {
    const [oldest] = this.streams;
    return oldest && performance.now() - oldest[1] >= SILENT_STREAM_MS ? oldest[0] : undefined;
  }
}

import { setImmediate } from 'node:timers/promises';

/** The limit on processor time. A limit on elapsed time alone would make a busy machine give up sooner. */
const LIMIT_MS = 5000;
/** Elapsed time is limited to this multiple of it, as hosts wait only 30 s for a hook. */
const ELAPSED_FACTOR = 4;
const LIMIT_BYTES = 20 * 1024 * 1024;

/** Files this small are held even past the limit, as the ones that matter most are among them. */
const SMALL_FILE_BYTES = 8 * 1024;

/** How long synchronous work may keep the daemon from its other calls. */
const SLICE_MS = 10;

export const GAVE_UP = `Gave up finding out what would be shown, at the limit of ${LIMIT_MS / 1000} s and ${LIMIT_BYTES >> 20} MB`;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The time and memory that one hook call may spend on finding out what a command or a search would show. */
export class WorkLimit {
  /** Whether anything has been left out. */
  reached = false;
  #bytesLeft = LIMIT_BYTES;
  #sliceEnd = performance.now() + SLICE_MS;
  readonly #deadline: number;
  readonly #cpuDeadline: number;
  #isOutOfTime = false;
  readonly #held = new Set<string>();

  constructor(ms = LIMIT_MS) {
    this.#deadline = performance.now() + ms * ELAPSED_FACTOR;
    this.#cpuDeadline = cpuMs() + ms;
  }

  /** Whether there is time for another step. It lets other calls run now and then. */
  async hasTime(): Promise<boolean> {
    if (!this.#isOutOfTime && performance.now() > this.#sliceEnd) {
      await setImmediate();
      this.#sliceEnd = performance.now() + SLICE_MS;
      this.#isOutOfTime = performance.now() > this.#deadline || cpuMs() > this.#cpuDeadline;
      this.reached ||= this.#isOutOfTime;
    }
    return !this.#isOutOfTime;
  }

  /** Whether this many bytes of a file may be kept in memory. Each file counts once. */
  mayHold(path: string, bytes: number): boolean {
    if (this.#held.has(path)) return true;
    if (bytes > this.#bytesLeft + (bytes <= SMALL_FILE_BYTES ? LIMIT_BYTES : 0)) {
      this.reached = true;
      return false;
    }
    this.#bytesLeft -= bytes;
    this.#held.add(path);
    return true;
  }
}

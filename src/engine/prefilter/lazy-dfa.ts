import { ANYWHERE, AT_BOUNDARY, AT_END, closureOf, type NfaState } from './nfa.ts';

const UNKNOWN = 0;
/** No match is under way. */
const IDLE = 1;
/** At this many states, all are dropped and built again, so memory is bounded and time stays linear. */
const MOST_STATES = 1024;

const IS_WORD = Uint8Array.from({ length: 256 }, (_, byte) => Number(/\w/.test(String.fromCharCode(byte))));

/** Finds the ends of all of a trigger's matches, as Vectorscan does. Its states are built as the text calls for them. */
export class LazyDfa {
  private readonly opening: readonly NfaState[];
  private readonly numbers = new Map<string, number>([['', IDLE]]);
  private readonly sets: (readonly NfaState[])[] = [[], []];
  private readonly accepts: number[] = [0, 0];
  /** A row of 256 for each state. */
  private transitions = new Uint16Array(4 * 256);

  constructor(start: NfaState) {
    this.opening = closureOf([start]);
  }

  /** Reads from `start` until no match is under way, and returns the offset that it reached. */
  run(bytes: Uint8Array, start: number, onMatch: (end: number) => void): number {
    let state = IDLE;
    let at = start;
    while (at < bytes.length) {
      const byte = bytes[at++] as number;
      state = (this.transitions[(state << 8) | byte] as number) || this.addTransition(state, byte);
      if (state === IDLE) break;
      const accepts = this.accepts[state] as number;
      if (accepts !== 0 && (accepts & placeOf(bytes, at)) !== 0) onMatch(at);
    }
    return at;
  }

  private addTransition(from: number, byte: number): number {
    const live = [...(this.sets[from] ?? []), ...this.opening].filter(({ members }) => members?.[byte]);
    const set = closureOf(live.map(({ next }) => next[0] as NfaState));
    if (this.sets.length === MOST_STATES) {
      this.forget();
      return this.numberOf(set);
    }
    const to = this.numberOf(set);
    this.transitions[(from << 8) | byte] = to;
    return to;
  }

  private numberOf(set: readonly NfaState[]): number {
    const key = Uint32Array.from(set, ({ id }) => id)
      .sort()
      .join();
    const known = this.numbers.get(key);
    if (known !== undefined) return known;

    this.numbers.set(key, this.sets.length);
    this.accepts.push(set.reduce((bits, { accepts }) => bits | accepts, 0));
    if (this.sets.length * 256 === this.transitions.length) {
      const larger = new Uint16Array(2 * this.transitions.length);
      larger.set(this.transitions);
      this.transitions = larger;
    }
    return this.sets.push(set) - 1;
  }

  private forget(): void {
    this.numbers.clear();
    this.numbers.set('', IDLE);
    this.sets.length = this.accepts.length = IDLE + 1;
    this.transitions.fill(UNKNOWN);
  }
}

function placeOf(bytes: Uint8Array, at: number): number {
  const isBoundary = IS_WORD[bytes[at - 1] ?? 0] !== IS_WORD[bytes[at] ?? 0];
  return ANYWHERE | (isBoundary ? AT_BOUNDARY : 0) | (at === bytes.length ? AT_END : 0);
}

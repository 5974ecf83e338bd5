import type { ScanWindow } from './scan-window.ts';

/** Code that reads on through an input and remembers what it saw, such as a table's header. */
export interface StatefulDetector<Text extends ScanWindow = ScanWindow> {
  /**
   * Gets every byte that is searched once, in order. `to` ends a line, except inside a line longer than LOOKAHEAD and
   * at the end of the input. After `awaitMore`, the next call starts from the held offset. Returns false once the rest
   * of the input is of no interest.
   */
  follow(window: Text, from: number, to: number): boolean;
  /** The detector reads only the start of an input, so a search that skips the start drops it. */
  readonly readsOpening?: boolean;
  /** Whether a line that has begun this way may hold a value, so that none of it may be passed on before it ends. */
  expectsValueIn?(unfinishedLine: string): boolean;
}

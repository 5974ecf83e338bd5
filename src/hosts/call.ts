import type { Environment } from '../base/locations.ts';

/** One run of a hook command, whether it reached the daemon or is answered in its own process. */
export interface HookCall {
  /** What `sluice install` put after the command. */
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Environment;
  readonly payload: Uint8Array;
  /** When the budget began, on the clock of `now()`. */
  readonly startedAt: number;
  readonly spentMs?: number | undefined;
}

export interface HookReply {
  readonly stdout: string;
  readonly stderr?: string | undefined;
  readonly exitCode: number;
}

import type { Category, Confidence } from '../engine/finding.ts';
import type { Exception } from '../policy/exceptions.ts';
import type { Action, Surface } from '../policy/surfaces.ts';

/** What became of the content. `observed` passed only because of observe mode; `exposed` was seen too late to stop. */
export const OUTCOMES = ['allowed', 'redacted', 'denied', 'observed', 'exposed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The session of the prompts with which `sluice doctor` tests the hooks. */
export const DOCTOR_SESSION = 'sluice-doctor';

export interface RecordedFinding {
  readonly detector: string;
  readonly name: string;
  readonly category: Category;
  readonly confidence: Confidence;
  readonly fingerprint: string;
  readonly path?: string | undefined;
  readonly label?: string | undefined;
  readonly line: number;
  readonly action: Action;
  /** Why it did not count: an exception covered it, or it went where it may be, such as a git-ignored file. */
  readonly waived?: 'exception' | 'destination' | undefined;
}

interface Entry {
  readonly version: 1;
  /** ISO 8601, in UTC. */
  readonly time: string;
  readonly user?: string | undefined;
}

export interface DecisionRecord extends Entry {
  readonly type: 'decision';
  readonly id: string;
  readonly host: string;
  readonly event: string;
  readonly surface: Surface;
  /** What the policy called for. */
  readonly action: Action;
  readonly outcome: Outcome;
  readonly cause?: { readonly code: string; readonly message: string } | undefined;
  /** The first few files involved. */
  readonly paths: readonly string[];
  /** The first hundred distinct values, of `findingCount` findings. */
  readonly findings: readonly RecordedFinding[];
  readonly findingCount: number;
  readonly warnings?: readonly string[] | undefined;
  readonly ms: number;
  readonly workspace?: string | undefined;
  readonly session?: string | undefined;
  readonly callId?: string | undefined;
  readonly entry?: string | undefined;
}

export interface ExceptionRecord extends Entry {
  readonly type: 'grant' | 'revoke';
  readonly exceptions: readonly Exception[];
}

export type AuditRecord = DecisionRecord | ExceptionRecord;

/** Short enough to type. It need not be unguessable. */
export function newDecisionId(): string {
  // In halves, since V8 is slow to write a number past 32 bits in hex.
  const half = (): string => (((1 + Math.random()) * 0x100000) | 0).toString(16).slice(1);
  return half() + half();
}

import type { Category, Confidence } from '../engine/finding.ts';
import type { Exception } from '../policy/exceptions.ts';
import type { Grant } from '../policy/policy.ts';
import type { Action, Surface } from '../policy/surfaces.ts';

/** What became of the content. `observed` passed only because of observe mode; `exposed` was seen too late to stop. */
export const OUTCOMES = ['allowed', 'redacted', 'denied', 'observed', 'exposed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The session of the prompts with which `sluice doctor` tests the hooks. */
export const DOCTOR_SESSION = 'sluice-doctor';

/** A record lists at most this many distinct values. */
export const MAX_RECORDED_FINDINGS = 100;

export interface RecordedFinding {
  readonly detector: string;
  readonly name: string;
  readonly category: Category;
  readonly confidence: Confidence;
  readonly fingerprint: string;
  readonly path?: string | undefined;
  readonly label?: string | undefined;
  /** The page, cell or member of a document. */
  readonly location?: string | undefined;
  readonly line: number;
  /** The name that the value was assigned to or stored under. */
  readonly variable?: string | undefined;
  /** The program that printed it, or would have. */
  readonly program?: string | undefined;
  readonly action: Action;
  /** Why the finding did not count: an exception, an entry in observe mode, or a destination such as a git-ignored file. */
  readonly waived?: 'exception' | 'observe' | 'destination' | undefined;
}

/** A rule that was broken and did not deny. With `asked`, the host put it to the user, whose answer Sluice is not told. */
export interface WaivedRule {
  readonly rule: string;
  readonly message: string;
  readonly waived: 'exception' | 'observe' | 'asked';
}

interface Entry {
  readonly version: 1;
  /** ISO 8601, in UTC. */
  readonly time: string;
  /** The user as the agent names them, or else `account`. */
  readonly user?: string | undefined;
  /** The host name, login name and Sluice version. The writer adds them; older records have none. */
  readonly machine?: string | undefined;
  readonly account?: string | undefined;
  readonly sluice?: string | undefined;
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
  /** The turn was stopped, but the content stays in the chat, which is held until a person allows it. */
  readonly keptInChat?: true | undefined;
  /** The id of the decision whose held chat now goes on. The findings are the values that this sends. */
  readonly releases?: string | undefined;
  /** A hash of the policy that was in force. */
  readonly policy?: string | undefined;
  readonly cause?: { readonly code: string; readonly message: string; readonly rule?: string | undefined } | undefined;
  readonly waivedRules?: readonly WaivedRule[] | undefined;
  /** The first few files involved. */
  readonly paths: readonly string[];
  /** The first hundred distinct values, of `findingCount` findings. */
  readonly findings: readonly RecordedFinding[];
  readonly findingCount: number;
  /** The first few files, or parts of files, that could not be read, each with the reason. */
  readonly unscanned?: readonly string[] | undefined;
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

export interface InstallRecord extends Entry {
  readonly type: 'install' | 'uninstall';
  readonly host: string;
  readonly scope: string;
  readonly path: string;
}

/** One agent that is set up on a machine. */
export interface AgentHealth {
  readonly host: string;
  /** Why its hooks do not guard it. Absent if they do. */
  readonly problem?: string | undefined;
  /** The names of its MCP servers. Their commands and addresses can hold secrets, and are left out. */
  readonly mcpServers: readonly string[];
}

/** Written daily, so that a machine with nothing to report can be told from one that is not guarded. */
export interface HeartbeatRecord extends Entry {
  readonly type: 'heartbeat';
  readonly policy: string;
  readonly mode: 'enforce' | 'observe';
  /** Whether fingerprints are made with the organisation's key. */
  readonly organisationKey: boolean;
  readonly agents: readonly AgentHealth[];
  /** Faults in the engine or the config. */
  readonly problems: readonly string[];
  /** Why the latest policy bundle is not in force, while an earlier one still is. */
  readonly outdated?: string | undefined;
}

/** A new policy bundle has come into force. */
export interface BundleRecord extends Entry {
  readonly type: 'bundle';
  readonly signedAt: string;
  /** The administrator's grants that hold for this account. */
  readonly grants: readonly Grant[];
}

/** Records that did not reach a collector and never will. */
export interface GapRecord extends Entry {
  readonly type: 'gap';
  readonly collector: string;
  readonly message: string;
}

export type AuditRecord = DecisionRecord | ExceptionRecord | InstallRecord | HeartbeatRecord | BundleRecord | GapRecord;

export const RECORD_TYPES = [
  'decision',
  'grant',
  'revoke',
  'install',
  'uninstall',
  'heartbeat',
  'bundle',
  'gap',
] as const;

/** A decision id is short enough to type, and need not be unguessable. */
export function newDecisionId(): string {
  // In halves, since V8 is slow to write a number past 32 bits in hex.
  const half = (): string => (((1 + Math.random()) * 0x100000) | 0).toString(16).slice(1);
  return half() + half();
}

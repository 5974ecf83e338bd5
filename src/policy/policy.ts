import type { DetectorDefinition } from '../engine/detectors/detector.ts';
import type { Category, Confidence } from '../engine/finding.ts';
import type { Connection } from './config/connection.ts';
import type { Action, Surface } from './surfaces.ts';

/** What `sluice install` tells each host to wait. Most hosts let the content through when a hook takes longer. */
export const HOOK_TIMEOUT_MS = 30_000;

export const DEFAULTS = { mode: 'enforce', budgetMs: 500, minConfidence: 'medium', bulkContacts: 10 } as const;

export type Mode = 'enforce' | 'observe';

/** What to do about the findings that meet every condition given. */
export interface ActionEntry {
  readonly detector?: readonly string[] | undefined;
  readonly category?: readonly Category[] | undefined;
  /** Globs. Text that comes from no file meets none. */
  readonly path?: readonly string[] | undefined;
  readonly surface?: readonly Surface[] | undefined;
  readonly action: Action;
  /** With `observe`, the findings that this entry decides are recorded and pass. */
  readonly mode?: Mode | undefined;
}

/** Denies a command or a path, whatever it holds. */
export interface Rule {
  readonly id?: string | undefined;
  readonly command?: string | undefined;
  readonly path?: string | undefined;
  readonly surface?: readonly Surface[] | undefined;
  readonly message?: string | undefined;
  /** Patterns for a command rule, and globs for a path rule. */
  readonly unless?: readonly string[] | undefined;
  readonly action?: 'deny' | 'ask' | undefined;
  readonly mode?: Mode | undefined;
  /** Set by merging, if a grant lifts the rule for this user. */
  readonly isLifted?: boolean | undefined;
}

/** An administrator's exception, for some values or for one rule. */
export interface Grant {
  readonly fingerprint?: readonly string[] | undefined;
  readonly rule?: string | undefined;
  /** Login names. Left out, it holds for everyone. */
  readonly user?: readonly string[] | undefined;
  readonly expires: string;
  readonly reason: string;
  readonly decision?: string | undefined;
}

/** Where a signed policy bundle is published, and the key that verifies it. */
export interface BundleSource extends Connection {
  readonly publicKey: string;
}

export interface Managed {
  readonly source: BundleSource;
  /** Holds the last good bundle. */
  readonly folder: string;
}

/** A collector that the log is sent to. */
export interface ExportTarget extends Connection {
  readonly type: 'otlp';
  /** With false, decisions that found nothing are not sent. */
  readonly clean?: boolean | undefined;
}

/** One config file, validated. Vendors are opaque here: their schema is in `vendors/`, which imports this. */
export interface Settings<Vendor = unknown> {
  readonly mode?: Mode | undefined;
  readonly budgetMs?: number | undefined;
  readonly minConfidence?: Confidence | undefined;
  readonly bulkContacts?: number | undefined;
  readonly exceptions?: boolean | undefined;
  readonly unscanned?: 'allow' | 'deny' | undefined;
  readonly filterOutput?: boolean | undefined;
  readonly upstreamBaseline?: string | false | undefined;
  readonly actions?: readonly ActionEntry[] | undefined;
  readonly rules?: readonly Rule[] | undefined;
  readonly detectors?: readonly DetectorDefinition[] | undefined;
  readonly vendors?: readonly Vendor[] | undefined;
  readonly export?: readonly ExportTarget[] | undefined;
  readonly managed?: BundleSource | undefined;
  readonly grants?: readonly Grant[] | undefined;
  readonly askUrl?: string | undefined;
}

export type Scope = 'system' | 'user' | 'workspace';

export interface Layer<Vendor = unknown> {
  readonly scope: Scope;
  readonly file: string;
  /** The settings in force from this file: its last good version if it is broken, and nothing if there is none. */
  readonly settings?: Settings<Vendor> | undefined;
  /** What is wrong with the file as it is now. */
  readonly problem?: string | undefined;
  /** The file is the unpacked policy of a signed bundle. */
  readonly isBundle?: boolean | undefined;
}

/** The thresholds and actions that one layer holds findings to, with what it inherits from the others. */
export interface Standard {
  readonly minConfidence: Confidence;
  readonly bulkContacts: number;
  /** A list of entries for each layer. The first list with an entry for a finding decides. */
  readonly actions: readonly (readonly ActionEntry[])[];
  /** The action for a finding that passes the thresholds and matches no entry. */
  readonly otherwise: Action;
}

/** The layers, merged. Plain data, so it can cross to a worker. */
export interface Policy<Vendor = unknown> {
  readonly mode: Mode;
  readonly budgetMs: number;
  /** Whether the user's own exceptions are honoured. */
  readonly exceptions: boolean;
  /** The administrator's exceptions that hold for this user now. */
  readonly grants: readonly Grant[];
  /** Where to ask for an exception. `{decision}` stands for the decision's id. */
  readonly askUrl?: string | undefined;
  readonly managed?: Managed | undefined;
  /** What becomes of content that cannot be read, such as an image or an encrypted document. */
  readonly unscanned: 'allow' | 'deny';
  /** Whether commands' output passes through the filter. A workspace has no say. */
  readonly filterOutput: boolean;
  /** The path of a baseline that hooks trust, as each repository's upstream has it. */
  readonly upstreamBaseline?: string | undefined;
  /** A finding gets the strictest action of any standard, so one layer cannot loosen another. */
  readonly standards: readonly Standard[];
  readonly rules: readonly Rule[];
  /** Custom detectors, for `engineFor`. */
  readonly detectors: readonly DetectorDefinition[];
  readonly vendors: readonly Vendor[];
  readonly export: readonly ExportTarget[];
  /** The files that exist, from the system's to the workspace's. */
  readonly layers: readonly Layer<Vendor>[];
  readonly warnings: readonly string[];
  /** A system or user file is broken and has no last good version, so nothing can be checked. */
  readonly fault?: string | undefined;
}

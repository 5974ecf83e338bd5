// biome-ignore-start lint/suspicious/noTsIgnore: the error that it hides is not in this project
/** @ts-ignore A program without Node's types can still use everything else. */

import type { Transform } from 'node:stream';
// biome-ignore-end lint/suspicious/noTsIgnore: see above
import type { ErrorCode } from '../base/errors.ts';
import type { Location } from '../content/documents/location.ts';
import type { Category, Confidence, Finding } from '../engine/finding.ts';
import type { Action, Surface } from '../policy/surfaces.ts';

interface NamedDetector {
  /** Lower-case letters, digits and hyphens. */
  readonly id: string;
  readonly name?: string;
  /** `custom` if left out. */
  readonly category?: Category;
  /** `high` if left out. */
  readonly confidence?: Confidence;
}

export interface CustomDetector extends NamedDetector {
  /** RE2 syntax, matched within one line. The first group that takes part is the value; with none, the whole match. */
  readonly pattern: string;
  /** Makes the pattern count only near one of these words. */
  readonly labels?: readonly string[];
  /** A built-in check, such as `luhn`. */
  readonly validate?: string;
}

/** Words and phrases, a file with one on each line, or a file that `sluice index` made. */
export type CompanyDetector = NamedDetector &
  ({ readonly terms: readonly string[] } | { readonly termsFile: string } | { readonly index: string });

/** What to do about the findings that meet every condition given. */
export interface ActionRule {
  readonly action: Action;
  readonly detector?: string | readonly string[];
  readonly category?: Category | readonly Category[];
  readonly surface?: Surface | readonly Surface[];
  /** Globs, matched against `fileName` from the current folder. */
  readonly path?: string | readonly string[];
  /** With `observe`, the findings that this entry decides pass unmasked. */
  readonly mode?: 'enforce' | 'observe';
}

/** All but `key` mean what they mean in a config file. */
export interface ScannerOptions {
  /** For fingerprints and placeholders: 16 bytes or more, kept secret. Left out, each scanner has a random one. */
  readonly key?: string | Uint8Array;
  readonly detectors?: readonly (CustomDetector | CompanyDetector)[];
  readonly actions?: readonly ActionRule[];
  readonly minConfidence?: Confidence;
  readonly bulkContacts?: number;
  readonly budgetMs?: number;
  readonly unscanned?: 'allow' | 'deny';
  readonly vendors?: readonly { readonly type: string; readonly [setting: string]: unknown }[];
}

export interface LoadOptions {
  /** The folder whose `.sluice.yaml` applies. The current one if left out. */
  readonly workspace?: string;
  /** Read in place of the user's config file. */
  readonly configFile?: string;
  /** Records each verdict in the user's audit log, and honours the user's exceptions. */
  readonly audit?: boolean;
}

export interface InputOptions {
  /** Context for detectors: a `.csv` has a header, a test has weak passwords. Nothing is read from it. */
  readonly fileName?: string;
}

export interface ScanOptions extends InputOptions {
  /** Also report what the policy would not act on. */
  readonly all?: boolean;
}

export interface CheckOptions extends InputOptions {
  readonly budgetMs?: number;
  readonly signal?: AbortSignal;
  /** Which of the policy's actions apply. `prompt` if left out. */
  readonly surface?: Surface;
}

/** Why a text was denied, where its findings are not the reason. */
export interface Cause {
  readonly code: ErrorCode | 'RULE' | 'UNSCANNED' | 'VENDOR_REFUSED' | 'VENDOR_FAILED';
  readonly message: string;
}

export type Verdict = {
  readonly id: string;
  readonly findings: (Finding & { readonly location?: Location | undefined })[];
  /** The parts of a file that could not be read, and why. */
  readonly unscanned: readonly string[];
} & (
  | {
      readonly action: 'allow' | 'redact';
      /** What may be sent on. For a document's bytes, its text. */
      readonly text: string;
      readonly cause?: undefined;
    }
  | { readonly action: 'deny'; readonly text?: undefined; readonly cause?: Cause | undefined }
);

export interface Scanner {
  /** What the policy would act on. Offsets and columns are string indices for a string, and bytes for bytes. A document throws. */
  scan(input: string | Uint8Array, options?: ScanOptions): Finding[];
  /** The input with a placeholder for each of those findings. */
  redact(input: string, options?: InputOptions): string;
  redact(input: Uint8Array, options?: InputOptions): Uint8Array;
  /** A verdict within the budget. A text that was not scanned whole is denied, with the cause. Reads documents. */
  check(input: string | Uint8Array, options?: CheckOptions): Promise<Verdict>;
  /** Gives strings for strings and bytes for bytes. */
  redactStream<Chunk extends string | Uint8Array = string>(options?: InputOptions): TransformStream<Chunk, Chunk>;
  /** Takes strings or bytes, and gives bytes. */
  redactNodeStream(options?: InputOptions): Transform;
}

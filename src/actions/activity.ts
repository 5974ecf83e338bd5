import type { Check, Verdict } from '../guard/check.ts';
import type { Environment } from '../policy/locations.ts';

export interface Edit {
  readonly before: string;
  readonly after: string;
  readonly everywhere?: boolean;
}

/** What an agent is doing, in no host's words. Paths may be relative to the scene's folder. */
export type Activity = Prompt | Read | Edited | Result | Exposure | { readonly kind: 'stop' };

export interface Prompt {
  readonly kind: 'prompt';
  readonly text: string;
  readonly attachments?: readonly string[];
  /** The host will attach the files that the text names with `@`, and show them to no hook. */
  readonly expandsMentions?: boolean;
}

/** A read that can be refused but not rewritten. */
export interface Read {
  readonly kind: 'read';
  readonly path: string;
  readonly text?: string | undefined;
}

/** An edit that is already on disk. */
export interface Edited {
  readonly kind: 'edited';
  readonly path: string;
  readonly edits: readonly Edit[];
  /** Made by inline completion, outside any conversation. */
  readonly inline?: boolean;
}

/** What a tool returned, while the host can still replace it. */
export interface Result {
  readonly kind: 'result';
  readonly output: unknown;
  /** The file that was read to make it. */
  readonly path?: string | undefined;
}

/** Output that no hook can take back. */
export interface Exposure {
  readonly kind: 'exposure';
  readonly output: unknown;
  readonly label: string;
}

/** Where an activity takes place, and the way to a verdict. */
export interface Scene {
  readonly cwd: string;
  readonly env: Environment;
  readonly workspaces: readonly string[];
  readonly session: string | undefined;
  check(check: Check): Promise<Verdict>;
}

export type Outcome =
  | { readonly kind: 'allow' }
  | { readonly kind: 'deny'; readonly message: string }
  /** `value` takes the place of the activity's own content, and `note` tells the agent why. */
  | { readonly kind: 'rewrite'; readonly value: unknown; readonly note: string };

export const ALLOW: Outcome = { kind: 'allow' };

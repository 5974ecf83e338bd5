import type { RecordedFinding } from '../audit/record.ts';
import type { ErrorCode } from '../base/errors.ts';
import type { Location } from '../content/documents/location.ts';
import type { Encoded } from '../content/media.ts';
import type { Finding } from '../engine/finding.ts';
import type { Content } from '../pipeline/contents.ts';
import type { Action, Surface } from '../policy/surfaces.ts';
import type { Scrubber } from '../redact/scrub.ts';

/** One piece of content that an action would expose. */
export interface Part extends Content {
  /** How a message names a part with no path: "the prompt", "$GITHUB_TOKEN". */
  readonly label?: string | undefined;
  /** A file in base64, which takes the place of `text`. */
  readonly encoded?: Encoded | undefined;
  /** Findings here are recorded and do not affect the verdict, as for a write into a git-ignored file. */
  readonly recordOnly?: boolean | undefined;
}

/** Everything that one action of an agent would expose. Its parts get one verdict. */
export interface Check {
  readonly surface: Surface;
  readonly parts: readonly Part[];
  /**
   * The most that the caller can do about findings. With `deny`, a redact verdict becomes a denial. With `record`, the
   * content has already been sent: the verdict says what policy makes of it, and the log marks it as exposed.
   */
  readonly remedy: 'redact' | 'deny' | 'record';
  /** What becomes of the content if the turn is stopped. With `record`, it says that the turn still can be. */
  readonly halt?: 'dropped' | 'kept-in-chat' | undefined;
  /** For the log: a held chat goes on, which sends what this earlier decision kept in it. */
  readonly release?: Release | undefined;
  /** The tool calls whose results this looks at again. An exception that one of them used up still holds. */
  readonly earlierCalls?: readonly string[] | undefined;
  /** The content would be shown through `sluice redact`. No finding of ours stops that, so vendors are always asked. */
  readonly maskedView?: boolean | undefined;
  /** The command line or tool call that command rules apply to. */
  readonly command?: string | undefined;
  /** A reason to deny that the caller has found itself. It is logged like any other, and observe mode waives it. */
  readonly refusal?: Cause | undefined;
  /** For the log: something that the caller could not look at. */
  readonly warning?: string | undefined;
}

/** The end of a hold: the decision that stopped a chat, and the findings that it recorded. */
export interface Release {
  readonly decision: string;
  readonly findings: readonly RecordedFinding[];
}

/** Why something was denied, where findings are not the reason. */
export interface Cause {
  readonly code:
    | ErrorCode
    | 'RULE'
    | 'VENDOR_REFUSED'
    | 'VENDOR_FAILED'
    | 'WOULD_DESTROY_SECRET'
    | 'PLACEHOLDER'
    | 'TAMPERING'
    | 'UNSCANNED';
  readonly message: string;
  /** The id of the rule that was broken. */
  readonly rule?: string | undefined;
}

/** The caller of a check. A verdict depends on these fields, and never on the process that computes it. */
export interface Caller {
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Where to look for `.sluice.yaml`. */
  readonly workspaces: readonly string[];
  /** The agent's folder. Given one, the workspace's known values are looked for, and new ones are learned. */
  readonly cwd?: string | undefined;
  /** The host, event, session and user go into the audit log. */
  readonly host: string;
  readonly event: string;
  readonly session?: string | undefined;
  readonly user?: string | undefined;
  /** The command line or the tool that the call is about. Only the names of its programs are logged. */
  readonly command?: string | undefined;
  /** The host's id for this call. When two hook entries fire for one call, it is recorded once. */
  readonly callId?: string | undefined;
  /** Which hook entry fired: the host that it was installed for. */
  readonly entry?: string | undefined;
  /** For rules that ask: the host can ask the user before this action, or did so at an earlier event. */
  readonly asking?: 'possible' | 'done' | undefined;
  /** When the budget began, on the clock of `now()`. Now, if left out. */
  readonly startedAt?: number | undefined;
  /** Milliseconds of the budget that were lost before `startedAt`, as in waiting for a frozen daemon. */
  readonly spentMs?: number | undefined;
  /** Replaces the policy's budget, for a program that embeds Sluice. */
  readonly budgetMs?: number | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** A finding that policy acts on. Offsets count UTF-8 bytes of its part. */
export interface EvaluatedFinding extends Finding {
  /** The index of the finding's part in `Check.parts`. */
  readonly part: number;
  /** The detector's name for people: "GitHub token". */
  readonly name: string;
  /** The name that the value was assigned to, where the part's text is not kept to find it in. */
  readonly variable?: string | undefined;
  readonly action: Action;
  /** The finding's place in a document, where offsets count bytes of the extracted text. */
  readonly location?: Location | undefined;
}

/** The result of scanning a part that is a document or a binary file. */
export interface Opened {
  readonly findings: Finding[];
  /** What could not be read, in words. */
  readonly unscanned: readonly string[];
  /** The masked text that takes the document's place in a tool's result. */
  mask(findings: readonly Finding[], scrubber: Scrubber): string;
}

export interface Verdict {
  /** The decision's id, for `sluice explain` and `sluice allow`. */
  readonly id: string;
  /** What to do. Always `allow` in observe mode. */
  readonly action: Action;
  readonly findings: readonly EvaluatedFinding[];
  /** On `redact`, the masked text of each part that changed, by its index and in that order. */
  readonly masked: ReadonlyMap<number, string>;
  /** The parts that are documents or binary files, by their index. */
  readonly opened?: ReadonlyMap<number, Opened> | undefined;
  readonly cause?: Cause | undefined;
  /** On `deny`: masking would deal with every finding, so the agent may be sent to `sluice redact`. */
  readonly maskable: boolean;
  /** The action may go ahead only if the user agrees to this. Given only to a caller that can ask. */
  readonly question?: string | undefined;
  /** On `deny`: where to ask for an exception. */
  readonly askUrl?: string | undefined;
  /** On a stop that leaves the content in the chat: its findings as the log has them, for a later `Release`. */
  readonly keptInChat?: readonly RecordedFinding[] | undefined;
  /** Faults that did not decide the verdict, such as a broken workspace file. */
  readonly warnings: readonly string[];
}

import type { Environment } from '../base/locations.ts';
import type { Hints } from '../filter/origin.ts';
import type { Cause, Check, EvaluatedFinding, Part, Verdict } from '../guard/check.ts';
import type { Policy } from '../policy/policy.ts';
import type { Surface } from '../policy/surfaces.ts';

export interface Edit {
  readonly before: string;
  readonly after: string;
  readonly everywhere?: boolean;
}

/**
 * An activity: what an agent is doing, in terms that all hosts share. Paths may be relative to the context's folder.
 */
export type Activity =
  | Prompt
  | Read
  | Search
  | Command
  | CommandOutput
  | Change
  | Edited
  | Call
  | Result
  | Exposure
  | AutoLoad
  | History
  | { readonly kind: 'stop' };

/** When what a tool prints can be masked. With `filtered`, the output filter masks it, and no hook can change it. */
export type Masking = 'never' | 'if-it-succeeds' | 'once-it-ends' | 'filtered' | 'always';

export interface Prompt {
  readonly kind: 'prompt';
  readonly text: string;
  readonly attachments?: readonly string[];
  /** The host will attach the files that the text names with `@`, and show them to no hook. */
  readonly expandsMentions?: boolean;
}

/** Files that the host sends to a model by itself, with no hook to show them. */
export interface AutoLoad {
  readonly kind: 'auto-load';
  readonly paths: readonly string[];
  /** Words for a denial: what was blocked and why, as in "blocked this prompt, as …", and what to do next. */
  readonly summary: string;
  readonly advice: string;
  /** Commands whose output is sent too, and the file that holds them. */
  readonly commands?: { readonly list: readonly Command[]; readonly source: string };
  /** The host keeps a copy for the rest of the chat, whatever happens to the files. */
  readonly staysInChat?: boolean;
}

/** The chat so far is about to be sent to the model. */
export interface History {
  readonly kind: 'history';
  /** Output in the chat that no hook could mask, and that has not been sent before. */
  readonly unsent?: readonly unknown[];
}

/** A read that can be refused but not rewritten. */
export interface Read {
  readonly kind: 'read';
  readonly path: string;
  readonly text?: string | undefined;
}

/** A look at some of the lines of a file, or of the files in a folder. */
export interface Search {
  readonly kind: 'search';
  readonly path: string;
  readonly masking: Masking;
  /** The lines shown, if not all: those near a match of a pattern in ripgrep's syntax, or a range counted from 1. */
  readonly lines?:
    | { readonly pattern: string; readonly context: number }
    | { readonly from: number; readonly count: number };
  readonly glob?: string | undefined;
}

export interface Command {
  readonly kind: 'command';
  readonly command: string;
  readonly masking: Masking;
  readonly cwd?: string | undefined;
  /** Whether PowerShell will run it. Left out where the host does not name the shell. */
  readonly isPowerShell?: boolean | undefined;
  /** Rewrites an allowed command so that its output passes through the filter. */
  readonly wrap?: (command: string, hints: Hints) => Promise<string>;
  /** The filter will get those hints, in a note. */
  readonly takesHints?: boolean;
  /**
   * How a rewrite may supply the value behind a placeholder, if the host applies one. `plain-words` is for a host whose
   * rules cannot match a command that holds `$(…)`.
   */
  readonly substitution?: 'inline' | 'plain-words';
  /** Why the host could not run the command safely. */
  readonly refusal?: Cause | undefined;
}

/** The output of a command that has run. Its filter may have left work that a sandbox kept it from doing. */
export interface CommandOutput {
  readonly kind: 'command-output';
  readonly output: unknown;
}

/** A change to one file. It is replaced whole, edited or, if neither is given, removed. */
export interface FileChange {
  readonly path: string;
  readonly content?: string | undefined;
  readonly edits?: readonly Edit[] | undefined;
}

export interface Change {
  readonly kind: 'change';
  readonly files: readonly FileChange[];
  /** The host applies a rewrite and never shows it to the model, so real values may be put back. */
  readonly restores?: boolean;
}

/** A call of any other tool: an MCP server's, a fetch, a subagent. */
export interface Call {
  readonly kind: 'call';
  readonly tool: string;
  readonly input: unknown;
}

/** An edit that is already on disk. */
export interface Edited {
  readonly kind: 'edited';
  readonly path: string;
  readonly edits: readonly Edit[];
  /** The edit was made by inline completion, outside any conversation. */
  readonly inline?: boolean;
}

/** What a tool returned, or other content on its way to the model, while the host can still replace it. */
export interface Result {
  readonly kind: 'result';
  readonly output: unknown;
  /** The file that the result was read from. */
  readonly path?: string | undefined;
  /** What the content is, if not a tool's result. */
  readonly origin?: 'prompt' | 'instructions' | 'attachment' | undefined;
}

/** Output that no hook can take back. */
export interface Exposure {
  readonly kind: 'exposure';
  readonly output: unknown;
  readonly label: string;
  /** When the host can end the turn before the model is sent it: in this event, or in one that follows. */
  readonly halts?: 'now' | 'later';
  /** The tool calls that it came from, if an earlier event has checked their results. */
  readonly earlierCalls?: readonly string[];
  /** After such a halt, the chat's next prompt would send the output. */
  readonly staysInChat?: boolean;
  /** The reply to this event reaches the chat. Otherwise the user is told when the turn ends. */
  readonly repliesInChat?: boolean;
}

/** What a handler needs for one hook call: who is calling, from where, and the guard that gives verdicts. */
export interface HookContext {
  readonly host: string;
  /** The host that the hook entry was installed for. Some hosts also run each other's entries. */
  readonly entry: string | undefined;
  readonly cwd: string;
  readonly env: Environment;
  readonly workspaces: readonly string[];
  readonly session: string | undefined;
  /** The command line that the event is about, or else the name of its tool. */
  readonly command: string | undefined;
  /** The name of the host's own list of files that its agent may not read. */
  readonly ignoreFile: string | undefined;
  check(check: Check): Promise<Verdict>;
  /**
   * Returns the findings that policy would act on, with no vendor asked and nothing logged. Throws if the scan cannot
   * finish.
   */
  dryRun(surface: Surface, parts: readonly Part[], withKnown?: boolean): Promise<readonly EvaluatedFinding[]>;
  /** The known value that a placeholder with these digits stands for. */
  valueBehind(tag: string): Promise<string | undefined>;
  /** A dry run with a long budget of its own, for indexing, which may outlast the call. */
  dryRunForIndex: HookContext['dryRun'];
  /** Whether this runs in the daemon, where work may go on after the reply. */
  readonly isDaemon: boolean;
  /** Masks secrets in a message of ours, as the name of a file can hold one. */
  scrub(message: string): Promise<string>;
  policy(): Promise<Policy>;
  /** The key of this user's placeholders. */
  key(): Uint8Array;
  /** Runs work that finds out what to scan, with the scan's budget stopped. */
  outsideBudget<Value>(work: () => Promise<Value>): Promise<Value>;
  hookSettings(): Promise<HookSettings>;
}

/** The hosts' files that decide whether Sluice is called at all. */
export interface HookSettings {
  readonly paths: readonly string[];
  /** The hosts' own folders, such as `.claude`. */
  readonly folderNames: readonly string[];
  /** `after` is undefined when it is not known, or the file would be gone. */
  weakens(path: string, before: string, after: string | undefined): boolean;
}

export interface Denial {
  readonly kind: 'deny';
  readonly message: string;
}

export type Outcome =
  | { readonly kind: 'allow' }
  | Denial
  /** `value` takes the place of the activity's own content, and `note` tells the agent why. */
  | { readonly kind: 'rewrite'; readonly value: unknown; readonly note: string };

export const ALLOW: Outcome = { kind: 'allow' };

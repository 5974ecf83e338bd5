import type { Activity, HookContext } from '../agent/activity.ts';
import type { Environment } from '../base/locations.ts';
import type { Caller } from '../guard/check.ts';
import { HOOK_TIMEOUT_MS } from '../policy/policy.ts';
import type { HostPaths } from './paths.ts';
import type { Payload } from './payload.ts';

/** The activities in a call, if any. Several are handled in order until one is not simply allowed. */
export type Activities = Activity | readonly Activity[] | undefined;

/** What one of a host's events shows, and the replies that the host really applies to it. */
export interface HookEvent {
  activity(payload: Payload, context: HookContext): Activities | Promise<Activities>;
  /** The reply to a clean call, where it is not `{}`. */
  readonly neutral?: object;
  /** The reply that denies. The payload is empty when it could not be read. */
  deny?(message: string, payload: Payload): object;
  rewrite?(value: unknown, note: string, payload: Payload): object;
  /** Whether the user can be asked, or has been. If it is left out or gives undefined, rules that ask deny instead. */
  asking?(payload: Payload): Caller['asking'];
  /** Turns a neutral or rewriting reply into one that first asks the user. */
  ask?(question: string, reply: Payload): object;
  /** The fields that the event's entry needs. Only events that have this are installed. */
  readonly install?: { readonly matcher?: string; readonly failClosed?: true };
  /** Release 0.1 did not install this event. Hooks without it still work, so `doctor` only warns. */
  readonly isAddition?: true;
}

/** Who is calling, as far as the payload says. */
export interface Origin {
  readonly cwd: string | undefined;
  readonly workspaces: readonly string[];
  readonly session: string | undefined;
  readonly user?: string | undefined;
  readonly callId?: string | undefined;
}

/** A setting of the host's that closes a route which no hook sees. */
export interface HostSetting {
  /** The setting's keys in the hook file, outermost first. */
  readonly path: readonly string[];
  readonly value: string | boolean;
  /** Completes "Set NAME to VALUE, which …". It also says what the user gives up. */
  readonly purpose: string;
  /** Marks a setting that is wanted only while output is filtered, and matches the values of any copy of Sluice. */
  readonly filterValues?: RegExp;
}

/** How `install` sets up the filter for a host's commands, and how `doctor` tries it. */
export interface HostFilter {
  /** Adds or removes what the filter needs outside the hook file, and returns what to tell the user. */
  setUp?(hookFile: string, wanted: boolean): Promise<readonly string[]>;
  /** What else can keep output from being filtered, as advice. */
  readonly obstacle?: string;
  /** The event that comes before a command runs, and its payload. */
  readonly event: string;
  payload(command: string, cwd: string): object;
  /** What the host runs, given that event's reply and the hook file. Undefined if the output would not be filtered. */
  commandLine(command: string, reply: Payload, settings: Payload): string | undefined;
}

/** A plugin that is installed beside the hooks, for content that they are not shown. */
export interface HostAddOn {
  /** The name of the module that the build makes. */
  readonly plugin: string;
  /** The plugin's own folder, if hooks in this file can have one. */
  folder(hookFile: string): string | undefined;
  /** The paths of the module and of the JSON files that declare it, within that folder. */
  readonly module: string;
  readonly manifests?: Readonly<Record<string, object>>;
  /** Marks a plugin that is wanted only while output is filtered. */
  readonly filters?: true;
  /** What is left for the user to do, once the plugin has been installed. */
  readonly afterInstall?: string;
}

/** Something in the host's own settings that limits what its hooks can do. */
export interface HostWarning {
  readonly problem: string;
  readonly fix: string;
}

/** How a host's calls are recognised and answered. */
export interface HostProtocol extends Pick<HostPaths, 'ignoreFile'> {
  /** The host's name as logged, and as typed after `sluice install`. */
  readonly name: string;
  readonly events: Readonly<Record<string, HookEvent>>;
  /** Other names under which the host's events can arrive. */
  readonly aliases?: ReadonlyMap<string, string>;
  /** Whether only this host would send such a payload. */
  sent(payload: Payload, installedEvent: string | undefined): boolean;
  origin(payload: Payload, env: Environment): Origin;
}

/** A host that Sluice can be installed into. */
export interface Host extends HostProtocol, HostPaths {
  readonly title: string;
  /** For a host that loads a plugin and has no list of hooks: the name of the plugin that the build makes. */
  readonly plugin?: string;
  readonly addOn?: HostAddOn;
  /** What the host does to a settings file before it parses it as strict JSON. */
  toJson?(text: string): string;
  /** Whether a settings file switches hooks off. `settings` is empty for a file that is not JSON. */
  switchedOff?(settings: Payload, text: string): boolean;
  /** Top-level settings that the file must have. */
  readonly preamble?: Readonly<Record<string, unknown>>;
  /** One item of the file's list for an event. */
  entry?(command: string, install: NonNullable<HookEvent['install']>, argv: readonly string[]): object;
  /** The host's settings that Sluice needs. `install` sets each that the user has not, and `uninstall` removes them. */
  settings?(env: Environment, hookFile?: string): readonly HostSetting[];
  warnings?(env: Environment, project: string): readonly HostWarning[];
  readonly filter?: HostFilter;
  /** What the user must still do after installing. */
  readonly afterInstall?: string;

  /** A prompt that holds `text`, and the way to tell that a reply stopped it. */
  readonly probe: {
    readonly event: string;
    payload(text: string, cwd: string): object;
    stopped(reply: Payload): boolean;
  };
}

export const TIMEOUT_SECONDS = HOOK_TIMEOUT_MS / 1000;

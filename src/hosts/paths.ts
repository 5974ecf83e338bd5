import type { Environment } from '../base/locations.ts';
import type { Payload } from './payload.ts';

export const SCOPES = ['user', 'project', 'system'] as const;
export type Scope = (typeof SCOPES)[number];

/** The histories that a host keeps of its chats. */
export interface Transcripts {
  folders(env: Environment): string[];
  /** Matches the path of a transcript within those folders. Absent if none can be read. */
  readonly file?: RegExp;
  /** The part of an entry that went to the model. What the model wrote, or only the screen showed, is left out. */
  sentIn?(entry: Payload): unknown;
  /** What cannot be scanned, as a clause that follows the host's title. */
  readonly limit?: string;
  readonly database?: TranscriptDatabase;
}

/** Chats that a host keeps in SQLite. */
export interface TranscriptDatabase extends Pick<Transcripts, 'limit'> {
  file(env: Environment): string;
  /** Selects one JSON object for each message, with its `chat`, its `timestamp` and what `sentIn` reads. */
  readonly query: string;
  sentIn(entry: Payload): unknown;
}

/** Where a host keeps its files. Each host declares these in its own `paths.ts`. */
export interface HostPaths {
  /** The names of the host's executables. One on the PATH shows that it is installed. */
  readonly programs: readonly string[];
  /** The name of the host's folder in a project or the home folder, such as `.claude`. */
  readonly folderName: string;
  /** The folder that holds this user's settings. */
  userFolder(env: Environment): string;
  /** The scopes that the host has, if not all. */
  readonly scopes?: readonly Scope[];
  /** The file that holds the host's hooks. */
  hookFile(scope: Scope, env: Environment, project: string): string;
  /** The files that list the host's MCP servers. */
  mcpFiles(env: Environment, project: string): string[];
  readonly transcripts: Transcripts;
  /** A file that can also switch hooks off, relative to the hook file's folder. */
  readonly siblingSettings?: string;
  /** The name of the host's own list of files that the agent may not read. */
  readonly ignoreFile?: string;
}

/** A host's hook files in every scope, for these workspaces. */
export function hookFilesOf(host: HostPaths, env: Environment, workspaces: readonly string[]): string[] {
  return SCOPES.flatMap((scope) => workspaces.map((folder) => host.hookFile(scope, env, folder)));
}

export function forPlatform(linux: string, mac: string, windows: string): string {
  if (process.platform === 'darwin') return mac;
  return process.platform === 'win32' ? windows : linux;
}

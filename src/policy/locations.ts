import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';

export type Environment = Readonly<Record<string, string | undefined>>;

export const WORKSPACE_CONFIG = '.sluice.yaml';

export function homeFolder(env: Environment): string {
  return env.HOME || env.USERPROFILE || homedir();
}

function xdgFolder(env: Environment, variable: string, fallback: string): string {
  const chosen = env[variable];
  return join(chosen && isAbsolute(chosen) ? chosen : join(homeFolder(env), fallback), 'sluice');
}

export function configFolder(env: Environment): string {
  return xdgFolder(env, 'XDG_CONFIG_HOME', '.config');
}

/** Holds the fingerprint key, the audit log, exceptions and the daemon's socket. */
export function stateFolder(env: Environment): string {
  return xdgFolder(env, 'XDG_STATE_HOME', '.local/state');
}

export function cacheFolder(env: Environment): string {
  return xdgFolder(env, 'XDG_CACHE_HOME', '.cache');
}

/** No variable moves this one, or a user could step out from under the system's policy. */
export function systemConfigFolder(): string {
  if (process.platform === 'darwin') return '/Library/Application Support/Sluice';
  return process.platform === 'win32' ? 'C:\\ProgramData\\Sluice' : '/etc/sluice';
}

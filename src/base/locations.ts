import { isAbsolute, join } from 'node:path';
import { lazyRequire } from './lazy.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

const os = lazyRequire<typeof import('node:os')>('node:os');

export const WORKSPACE_CONFIG = '.sluice.yaml';

/** The user's home. On Windows, Git Bash sets `HOME` and an IDE does not, so going by it would give one user two. */
export function homeFolder(env: Environment): string {
  const chosen = process.platform === 'win32' ? env.USERPROFILE : env.HOME;
  return chosen || os().homedir();
}

/** Finds Sluice's folder under an XDG variable. It is cached, as joining paths would be much of a small check's time. */
function xdgFolder(variable: string, fallback: string): (env: Environment) => string {
  let last = { chosen: undefined as string | undefined, home: '', folder: '' };
  return (env) => {
    const [chosen, home] = [env[variable], homeFolder(env)];
    if (chosen !== last.chosen || home !== last.home) {
      last = { chosen, home, folder: join(chosen && isAbsolute(chosen) ? chosen : join(home, fallback), 'sluice') };
    }
    return last.folder;
  };
}

export const configFolder = xdgFolder('XDG_CONFIG_HOME', '.config');

/** Holds the fingerprint key, the audit log, exceptions and the daemon's socket. */
export const stateFolder = xdgFolder('XDG_STATE_HOME', '.local/state');

export const cacheFolder = xdgFolder('XDG_CACHE_HOME', '.cache');

/** The system config's folder. No variable moves it, or a user could escape the system's policy. */
export function systemConfigFolder(): string {
  if (process.platform === 'darwin') return '/Library/Application Support/Sluice';
  return process.platform === 'win32' ? 'C:\\ProgramData\\Sluice' : '/etc/sluice';
}

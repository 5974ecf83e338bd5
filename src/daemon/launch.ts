import { spawn } from 'node:child_process';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtFile } from '../engine/installation.ts';
import { cacheFolder, type Environment } from '../policy/locations.ts';
import { claimFolder, daemonFolder, STARTING } from './folder.ts';

/** A daemon that has taken longer than this to start is not coming. */
const START_LIMIT_MS = 10_000;

export function isStarting(folder: string): boolean {
  const marker = statSync(join(folder, STARTING), { throwIfNoEntry: false });
  return marker !== undefined && Math.abs(Date.now() - marker.mtimeMs) < START_LIMIT_MS;
}

/** Starts a daemon in the background, unless one is on its way. Throws where none can live. */
export function launchDaemon(env: Environment): void {
  const folder = daemonFolder(env);
  claimFolder(folder);
  if (isStarting(folder)) return;
  rmSync(join(folder, STARTING), { force: true });
  writeFileSync(join(folder, STARTING), '');

  // It gets no stream of ours: Claude Code drops a redaction if the hook's stdout stays open. And it gets none of the
  // environment, since each call brings its own.
  const args = [builtFile('daemon.js'), cacheFolder(env)];
  spawn(process.execPath, args, { cwd: folder, detached: true, stdio: 'ignore', env: {} })
    .on('error', () => {})
    .unref();
}

import { rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { builtFile } from '../base/installation.ts';
import { cacheFolder, type Environment } from '../base/locations.ts';
import { claimFolder, daemonFolder, STARTING } from './folder.ts';

/** A daemon that has taken longer than this to start is not coming. */
const START_LIMIT_MS = 10_000;

/** Limits V8's young generation. A call leaves little behind, so the usual size would hold 30 MB for nothing. */
const SMALL_HEAP = '--max-semi-space-size=4';

/** Lets a worker free a huge payload's memory. See hook-worker.ts. */
const MANUAL_GC = '--expose-gc';

/** Makes glibc return large blocks at once. Otherwise one huge payload teaches it to keep blocks of that size. */
const PROMPT_RELEASE = { MALLOC_MMAP_THRESHOLD_: `${4 << 20}`, MALLOC_TRIM_THRESHOLD_: `${8 << 20}` };

export function isStarting(folder: string): boolean {
  const marker = statSync(join(folder, STARTING), { throwIfNoEntry: false });
  return marker !== undefined && Math.abs(Date.now() - marker.mtimeMs) < START_LIMIT_MS;
}

/** Marks a daemon as starting. False if one already was, and throws where none can run. */
export function announceDaemon(env: Environment): boolean {
  const folder = daemonFolder(env);
  claimFolder(folder);
  if (isStarting(folder)) return false;
  rmSync(join(folder, STARTING), { force: true });
  writeFileSync(join(folder, STARTING), '');
  return true;
}

/** Starts the daemon that was announced. A hook that answered in its place passes on its environment, as a call would. */
export async function launchDaemon(env: Environment, { isHook = false } = {}): Promise<void> {
  const { spawn } = await import('node:child_process');
  // The daemon gets no output stream of ours, as Claude Code drops a redaction if the hook's stdout stays open. It gets none
  // of our environment but the place of its cache, since each call brings its own.
  const args = [SMALL_HEAP, MANUAL_GC, builtFile('daemon.js')];
  const own = { ...PROMPT_RELEASE, XDG_CACHE_HOME: dirname(cacheFolder(env)) };
  const daemon = spawn(process.execPath, args, {
    cwd: daemonFolder(env),
    detached: true,
    stdio: [isHook ? 'pipe' : 'ignore', 'ignore', 'ignore'],
    env: own,
    windowsHide: true,
  });
  daemon.on('error', () => {}).unref();
  const { stdin } = daemon;
  if (stdin) await new Promise((done) => stdin.on('error', done).write(JSON.stringify(env), done));
  stdin?.destroy();
}

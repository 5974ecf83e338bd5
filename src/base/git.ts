import { execFile } from 'node:child_process';
import type { Environment } from './locations.ts';

const TIMEOUT_MS = 2000;
const MAX_OUTPUT_BYTES = 4 * 1024 * 1024;

/** Options that keep a repository's own config from having git run a program or reach the network. */
const INERT = ['-c', 'core.fsmonitor=false', '-c', 'core.hooksPath=/dev/null', '--no-optional-locks', '--no-pager'];

export interface GitResult {
  /** The exit code. It is a number only if git ran to its end. */
  readonly status: unknown;
  readonly stdout: string;
}

export function runGit(
  args: readonly string[],
  { cwd, env }: { readonly cwd: string; readonly env: Environment },
): Promise<GitResult> {
  const options = { cwd, env: { ...env, GIT_ALLOW_PROTOCOL: '' }, timeout: TIMEOUT_MS, maxBuffer: MAX_OUTPUT_BYTES };
  return new Promise<GitResult>((resolve) => {
    execFile('git', [...INERT, ...args], options, (error, stdout) =>
      resolve({ status: error ? error.code : 0, stdout }),
    );
  }).catch(() => ({ status: undefined, stdout: '' }));
}

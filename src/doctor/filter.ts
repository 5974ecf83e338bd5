import { exec } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { DOCTOR_SESSION } from '../audit/record.ts';
import { type Environment, stateFolder } from '../base/locations.ts';
import { linkNode } from '../filter/origin.ts';
import { hasTap } from '../filter/tap.ts';
import type { Setup } from '../guard/setup.ts';
import type { HostFilter } from '../hosts/host.ts';
import { openHookFile } from '../hosts/install/install.ts';
import type { Installation } from '../hosts/install/installations.ts';
import { type Payload, recordOf, unwrapped } from '../hosts/payload.ts';
import { Pipeline } from '../pipeline/pipeline.ts';
import { HOOK_TIMEOUT_MS } from '../policy/policy.ts';
import { fault, type Observation, ok, warning } from './diagnosis.ts';

/** The trial command. The hook's environment lacks this variable, so only the filter can know what it prints. */
const COMMAND = 'printenv SLUICE_CANARY';
const UNFILTERED = "commands' output is not filtered, so Sluice stops only what it can predict";

export interface FilterTrial {
  readonly env: Environment;
  readonly cwd: string;
  readonly setup: Setup;
  /** A private key in PEM form. */
  readonly canary: string;
  readonly reinstall: string;
}

/** Returns all that a shell command printed, whether or not it failed. */
async function outputOf(command: string, env: Environment, cwd: string, input = ''): Promise<string> {
  const running = promisify(exec)(command, { env, cwd, timeout: HOOK_TIMEOUT_MS });
  running.child.stdin?.on('error', () => {}).end(input);
  const { stdout, stderr } = await running.catch((error: { stdout: string; stderr: string }) => error);
  return stdout + stderr;
}

/** The command line that the host would run for COMMAND. Undefined if the host would not filter it. */
async function commandLineOf(
  installation: Installation,
  filter: HostFilter,
  trial: FilterTrial,
): Promise<string | undefined> {
  const { settings } = await openHookFile(installation.path);
  const payload: Payload = { ...filter.payload(COMMAND, trial.cwd), session_id: DOCTOR_SESSION };
  const hook = installation.commands.get(filter.event) ?? '';
  const reply = await outputOf(hook, trial.env, trial.cwd, JSON.stringify(payload));
  return filter.commandLine(COMMAND, recordOf(unwrapped(reply.split('\n')[0])), settings);
}

/** Copies the policy bundle and the last good config, since a real sandbox lets the filter read the state folder. */
function copyPolicy(from: Environment, to: Environment): void {
  for (const name of ['managed', 'config']) {
    const folder = join(stateFolder(from), name);
    if (existsSync(folder)) cpSync(folder, join(stateFolder(to), name), { recursive: true, filter: isNeeded });
  }
}

/** Whether to copy a file. A bundle's policy names its indexes in place, so they and the signed bundle are left out. */
const isNeeded = (path: string): boolean => !['files', 'bundle'].includes(basename(path));

/** Runs a command that prints the canary as the host would, and again as a sandbox would, where no daemon answers. */
export async function examineFilter(installation: Installation, trial: FilterTrial): Promise<Observation[]> {
  const { filter } = installation.host;
  const { setup, canary, cwd, reinstall } = trial;
  const { policy } = setup;
  if (!filter || policy.mode === 'observe' || process.platform === 'win32') return [];
  if (!policy.filterOutput) return [warning(UNFILTERED, `Remove \`filterOutput: false\`, then run ${reinstall}.`)];
  if (!hasTap())
    return [warning(UNFILTERED, 'Install Sluice from a release, or install a C compiler and build it again.')];
  if (new Pipeline(setup, 'tool-output').run(Buffer.from(canary)).length === 0) return [];
  const line = await commandLineOf(installation, filter, trial);
  if (!line) return [warning(UNFILTERED, `Run ${reinstall}.${filter.obstacle ? ` ${filter.obstacle}` : ''}`)];

  const env = {
    ...trial.env,
    SLUICE_CANARY: canary,
    CLAUDE_CODE_SESSION_ID: DOCTOR_SESSION,
    CODEX_THREAD_ID: DOCTOR_SESSION,
  };
  const [, keyMaterial = ''] = canary.trim().split('\n');
  const sandboxed = { ...env, XDG_STATE_HOME: mkdtempSync(join(tmpdir(), 'sluice-')) };
  try {
    copyPolicy(env, sandboxed);
    const times: number[] = [];
    for (const each of [env, sandboxed]) {
      linkNode(each);
      const began = performance.now();
      const output = await outputOf(line, each, cwd);
      times.push(Math.round(performance.now() - began));
      const fix = `Run ${reinstall}. If that does not help, set \`filterOutput: false\` and run it again.`;
      if (output.includes(keyMaterial)) return [fault('a canary went through the output filter', fix)];
      if (!/\[REDACTED:|the policy denies/.test(output))
        return [fault(`the output filter failed: ${output.trim().split('\n')[0]}`, fix)];
    }
    return [ok(`masked a canary in a command's output in ${times[0]} ms, and in ${times[1]} ms with no daemon`)];
  } finally {
    rmSync(sandboxed.XDG_STATE_HOME, { recursive: true, force: true });
  }
}

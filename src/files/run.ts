import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import { isatty } from 'node:tty';
import type { Redactor } from '../engine/redactor.ts';
import { scrub } from '../policy/scrub.ts';
import { loadSetup } from './load-setup.ts';
import { createRedactor } from './masking.ts';
import { makePipes } from './pipes.ts';
import { pump } from './pump.ts';
import { complain } from './reports/complain.ts';

const PASSED_ON = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGUSR1', 'SIGUSR2'] as const;

/** A terminal sends these to the command itself, and many commands take a second Ctrl-C as an order to quit at once. */
const FROM_TERMINAL = new Set(['SIGINT', 'SIGQUIT']);

/** Runs a command with both its output streams masked, and ends this process as the command ended. */
export async function run(command: string, args: readonly string[]): Promise<void> {
  const setup = await loadSetup({ workspaces: [process.cwd()] });
  const pipes = makePipes(2);

  const passOn = (signal: NodeJS.Signals): void => {
    if (!(FROM_TERMINAL.has(signal) && isatty(0))) child.kill(signal);
  };
  for (const signal of PASSED_ON) process.on(signal, passOn);
  const child = spawn(command, args, {
    stdio: ['inherit', pipes?.[0]?.writeEnd ?? 'pipe', pipes?.[1]?.writeEnd ?? 'pipe'],
  });
  const [stdout, stderr] = pipes?.map((pipe) => pipe.takeReadEnd()) ?? [child.stdout, child.stderr];

  const ended = once(child, 'exit')
    .catch((error: NodeJS.ErrnoException) => [couldNotStart(scrub(command, setup), error), null])
    // What the command left running may hold the pipes open. A signal then ends the wait.
    .finally(() => {
      for (const signal of PASSED_ON) process.off(signal, passOn);
    });
  await Promise.all([
    relay(stdout as Readable, createRedactor(setup), process.stdout),
    relay(stderr as Readable, createRedactor(setup), process.stderr),
  ]);

  const [code, signal] = (await ended) as [number | null, NodeJS.Signals | null];
  process.exitCode = signal ? 128 + constants.signals[signal] : (code ?? 0);
  // A shell stops a script only if its command died of the signal. The others would dump core or wake Node's debugger.
  if (signal && ['SIGHUP', 'SIGINT', 'SIGTERM', 'SIGKILL'].includes(signal)) process.kill(process.pid, signal);
}

/** When the reader leaves, the command's pipe closes too, and the command decides what that means. */
async function relay(input: Readable, redactor: Redactor, output: Writable): Promise<void> {
  output.removeAllListeners('error').on('error', () => {});
  try {
    await pump(input, redactor, output);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}

/** Returns the exit code that a shell would give. */
function couldNotStart(command: string, { code }: NodeJS.ErrnoException): number {
  complain(`cannot run ${command}: ${code === 'ENOENT' ? 'command not found' : code}`);
  return code === 'ENOENT' ? 127 : 126;
}

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import { complain } from '../../base/terminal.ts';
import type { Setup } from '../../guard/setup.ts';
import { createRedactor, withheldNotice } from '../../pipeline/streams.ts';
import { pump } from '../../pool/pump.ts';
import { scrub } from '../../redact/scrub.ts';
import { reasonFor } from '../../scan/result.ts';
import { makePipes } from './pipes.ts';
import { withKnownValues } from './setup.ts';
import { passSignalsOn } from './signals.ts';

/** Runs a command with both its output streams masked, and ends this process as the command ended. */
export async function run(command: string, args: readonly string[]): Promise<void> {
  const signal = await withKnownValues([process.cwd()], (setup) => runMasked(command, args, setup));
  // A shell stops a script only if its command died of the signal. The others would dump core or wake Node's debugger.
  if (signal && ['SIGHUP', 'SIGINT', 'SIGTERM', 'SIGKILL'].includes(signal)) process.kill(process.pid, signal);
}

/** Sets the exit code, and returns the signal that the command died of. */
async function runMasked(command: string, args: readonly string[], setup: Setup): Promise<NodeJS.Signals | null> {
  const pipes = makePipes(2);

  const stopPassingOn = passSignalsOn((signal) => child.kill(signal));
  let child: ChildProcess;
  try {
    child = spawn(command, args, {
      stdio: ['inherit', pipes?.[0]?.writeEnd ?? 'pipe', pipes?.[1]?.writeEnd ?? 'pipe'],
    });
  } catch (error) {
    // Node throws some failures to start, and emits the others.
    process.exitCode = couldNotStart(scrub(command, setup), error as NodeJS.ErrnoException);
    return null;
  }
  const [stdout, stderr] = pipes?.map((pipe) => pipe.takeReadEnd()) ?? [child.stdout, child.stderr];

  const ended = once(child, 'exit')
    .catch((error: NodeJS.ErrnoException) => [couldNotStart(scrub(command, setup), error), null])
    // What the command left running may hold the pipes open. A signal then ends the wait.
    .finally(stopPassingOn);
  await Promise.all([
    relay(stdout as Readable, setup, process.stdout, [command, ...args].join(' ')),
    relay(stderr as Readable, setup, process.stderr),
  ]);

  const [code, signal] = (await ended) as [number | null, NodeJS.Signals | null];
  process.exitCode = signal ? 128 + constants.signals[signal] : (code ?? 0);
  return signal;
}

/** Masks one of the command's streams. If the reader leaves, the command's pipe closes too, as it would without us. */
async function relay(input: Readable, setup: Setup, output: Writable, command?: string): Promise<void> {
  const redactor = createRedactor(setup, { command, withholdsOn: 'tool-output' });
  output.removeAllListeners('error').on('error', () => {});
  try {
    await pump(input, redactor, output);
    if (redactor.denied) complain(withheldNotice(redactor.denied, setup.engine));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}

/** Returns the exit code that a shell would give. */
function couldNotStart(command: string, error: NodeJS.ErrnoException): number {
  const isMissing = error.code === 'ENOENT' || command === '';
  complain(`cannot run ${command}: ${isMissing ? 'command not found' : reasonFor(error)}`);
  return isMissing ? 127 : 126;
}

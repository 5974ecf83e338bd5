#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { messageOf } from '../engine/errors.ts';
import { registerDaemon } from './commands/daemon.ts';
import { registerDetectors } from './commands/detectors.ts';
import { registerHooks } from './commands/hooks.ts';
import { registerRecords } from './commands/records.ts';
import { registerScanning } from './commands/scanning.ts';
import { registerServe } from './commands/serve.ts';

const program = new Command('sluice')
  .description('Keeps secrets and personal data out of what a coding agent sends to its model.')
  .version(version)
  .enablePositionalOptions()
  .exitOverride();

// Each of these only declares its commands. Actions import their code when they run, which keeps start-up short.
registerScanning(program);
registerHooks(program);
registerRecords(program);
registerDetectors(program);
registerServe(program);
registerDaemon(program);

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  fail(error);
  process.exit();
});

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  process.stderr.write(`sluice: ${messageOf(error)}\n`);
  process.exitCode = 2;
}

program.parseAsync().catch(fail);

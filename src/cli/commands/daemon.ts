import type { Command } from 'commander';
import { formatOption } from './options.ts';

const control = (): Promise<typeof import('../../daemon/control.ts')> => import('../../daemon/control.ts');

export function registerDaemon(program: Command): void {
  program
    .command('hook')
    .description("answer one hook call: the agent's payload on stdin, the reply on stdout")
    .argument('[args...]', 'what `sluice install` puts after the command')
    .allowUnknownOption()
    .action(async (args: string[]) => (await import('../../daemon/stdio-hook.ts')).answerOnStdio(args));

  const daemon = program.command('daemon').description('control the process that keeps the engine warm for hooks');

  daemon
    .command('start')
    .description('start it, and return when it is ready')
    .action(async () => {
      const { pid } = await (await control()).startDaemon(process.env);
      console.log(`The daemon is running (pid ${pid}).`);
    });

  daemon
    .command('stop')
    .description('stop it; the next hook call starts it again')
    .action(async () => {
      const stopped = await (await control()).stopDaemon(process.env);
      console.log(stopped ? 'The daemon has stopped.' : 'No daemon was running.');
    });

  daemon
    .command('status')
    .description('say whether it is running; exit 1 if not')
    .addOption(formatOption('json'))
    .action(async ({ format }: { format: string }) => {
      const status = await (await control()).daemonStatus(process.env);
      process.exitCode = status ? 0 : 1;
      if (format === 'json') console.log(JSON.stringify({ running: status !== undefined, pid: null, ...status }));
      else if (!status) console.log('No daemon is running. The next hook call starts one.');
      else {
        const { pid, prefilter, calls, uptimeSeconds, memoryBytes } = status;
        const megabytes = Math.round(memoryBytes / 1e6);
        console.log(
          `The daemon is running (pid ${pid}) on ${prefilter}: ${calls} calls in ${uptimeSeconds} s, ${megabytes} MB.`,
        );
      }
    });
}

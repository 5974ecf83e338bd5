import { type Command, InvalidArgumentError, Option } from 'commander';
import { OUTCOMES, RECORD_TYPES } from '../../audit/record.ts';
import { ACTIONS, SURFACES } from '../../policy/surfaces.ts';
import { formatOption } from './options.ts';

function count(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number.');
}

/** A filter that may be given several times, and then matches any of its values. */
function filter(flags: string, description: string, choices?: readonly string[]): Option {
  const described = choices ? `${description} (${choices.join(', ')})` : description;
  return new Option(flags, described).argParser((value, earlier: readonly string[] = []) => {
    if (choices && !choices.includes(value))
      throw new InvalidArgumentError(`Allowed choices are ${choices.join(', ')}.`);
    return [...earlier, value];
  });
}

function once(value: string, earlier: string | undefined): string {
  if (earlier === undefined) return value;
  throw new InvalidArgumentError('The option can be given only once.');
}

function logs(): Option {
  return new Option('--logs <folders...>', "read logs collected from many machines, in place of this user's");
}

function withFilters(command: Command): Command {
  return command
    .addOption(logs())
    .option('--since <time>', 'a time ago (30m, 8h, 7d) or a date (2030-01-31)', once)
    .option('--until <time>', 'likewise; a date counts to its end', once)
    .addOption(filter('--outcome <outcome>', 'what became of the content', OUTCOMES))
    .addOption(filter('--action <action>', 'what the policy called for', ACTIONS))
    .addOption(filter('--surface <surface>', 'the route to the model', SURFACES))
    .addOption(filter('--host <host>', 'the agent, as named to `sluice install`'))
    .addOption(filter('--event <event>', "the host's event"))
    .addOption(filter('--detector <id>', 'decisions in which it found something'))
    .addOption(filter('--fingerprint <digits>', 'decisions about this value'))
    .addOption(filter('--path <text>', 'decisions about a file with this in its path'))
    .addOption(filter('--session <id>', "the host's id for a conversation"))
    .addOption(filter('--user <name>', 'the login name, or the user as the host names them'))
    .addOption(filter('--machine <name>', "the machine's host name"));
}

export function registerRecords(program: Command): void {
  withFilters(program.command('log').description('show the decisions that hooks have made'))
    .addOption(formatOption('jsonl'))
    .option('-n, --last <count>', 'only the newest', count)
    .addOption(filter('--type <type>', 'kinds of record; by default decisions, grants and revocations', RECORD_TYPES))
    .addOption(new Option('-f, --follow', 'go on showing decisions as they are made').conflicts('logs'))
    .action(async (options) => (await import('../records/log.ts')).showLog(options));

  program
    .command('explain')
    .description('show one decision in full')
    .argument('<id>', 'from a denial or from `sluice log`')
    .addOption(formatOption('json'))
    .addOption(logs())
    .action(async (id, options) => (await import('../records/log.ts')).explain(id, options));

  program
    .command('prompt')
    .description('print a masked copy of a blocked prompt, to send in its place')
    .argument('<id>', 'from the denial')
    .action(async (id) => (await import('../records/prompt.ts')).showMaskedPrompt(id));

  program
    .command('allow')
    .description("grant an exception for a decision's values; needs a person at a terminal")
    .argument('[id]', 'the decision or, with --revoke, a fingerprint too')
    .option('--last', 'in place of an id: the newest decision that held a value back')
    .addOption(new Option('--once', 'for the next time that they appear (the default)').conflicts(['for', 'forever']))
    .addOption(new Option('--for <time>', 'for a time, such as 30m, 8h or 7d').conflicts('forever'))
    .addOption(
      new Option('--conversation', "for the rest of the decision's conversation").conflicts(['once', 'for', 'forever']),
    )
    .option('--forever', 'until it is revoked')
    .option('--reason <text>', 'why, for the log')
    .option('--only <fingerprints...>', "just these of the decision's values")
    .addOption(new Option('--list', 'show the exceptions in force').conflicts('revoke'))
    .option('--revoke', 'take exceptions back')
    .action(async (id, options) => (await import('../records/allow.ts')).allow(id, options));

  withFilters(program.command('report').description('write the log up as one HTML page'))
    .addOption(
      new Option('--format <format>', 'jsonl lists only what to rotate').choices(['html', 'jsonl']).default('html'),
    )
    .option(
      '-o, --output <file>',
      'where to write it, or - for stdout (default: sluice-report.html, or stdout for jsonl)',
    )
    .action(async (options) => (await import('../records/report.ts')).writeReport(options));

  program
    .command('doctor')
    .description('test the engine, config, daemon, hooks, vendors and collectors; exit 1 on a fault')
    .addOption(formatOption('jsonl'))
    .action(async (options) => (await import('../records/doctor.ts')).runDoctor(options));
}

import type { Command } from 'commander';
import { formatOption } from './options.ts';

export function registerDetectors(program: Command): void {
  const detectors = program.command('detectors').description('list and test detectors, and ask why text was flagged');

  detectors
    .command('list', { isDefault: true })
    .description('list the built-in detectors and your own')
    .argument('[words...]', 'only those with all of these in their id, name or category')
    .addOption(formatOption('jsonl'))
    .action(async (words, options) => (await import('../detectors/list.ts')).list(words, options));

  detectors
    .command('check')
    .description('run detectors against their examples; exits 1 if one fails')
    .argument('[ids...]', 'only these')
    .action(async (ids) => (await import('../detectors/check.ts')).check(ids));

  detectors
    .command('why')
    .description('say why a text is or is not flagged, without printing any of it')
    .argument('[text]', "read from stdin if left out, which keeps it out of the shell's history")
    .option('--file-name <name>', 'scan it as part of a file with this name')
    .option('--detector <id>', 'the detector that you expected to find it')
    .action(async (text, options) => (await import('../detectors/why.ts')).why(text, options));
}

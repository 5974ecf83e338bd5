import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ThrowawayUser } from '../../scripts/throwaway-user.ts';
import { shellWord } from '../../src/base/shell-words.ts';
import { tapFile } from '../../src/filter/tap.ts';
import type { Row } from '../row.ts';
import { mixedSource } from './texts.ts';
import { Launcher, median, quoted } from './timing.ts';

const COMMANDS = [
  { name: 'silent', command: 'grep -q absent small.ts', status: 1, target: '<= 5' },
  { name: '2 KB at once', command: 'cat small.ts', status: 0, target: '<= 50' },
  { name: '2 KB after 100 ms', command: 'sleep 0.1; cat small.ts', status: 0, target: '<= 50' },
];
const LARGE_BYTES = 100_000_000;

const inBash = (line: string): string => quoted(['bash', '-c', line]);

/** For each host, the line that it runs for a command without Sluice, and with it. */
function hostsOf(user: ThrowawayUser): Record<string, (command: string) => [string, string]> {
  return {
    Cursor(command) {
      const input = user.payload('preToolUse', { tool_name: 'Shell', tool_input: { command } });
      const reply = JSON.parse(execSync(user.command('preToolUse'), { input, env: user.env, encoding: 'utf8' }));
      return [inBash(command), inBash(reply.updated_input.command)];
    },
    'Claude Code'(command) {
      const line = `eval ${quoted([command])} && pwd -P >| /dev/null`;
      return [inBash(line), inBash(quoted([tapFile('sluice-shell'), line]))];
    },
    Codex: (command) => [inBash(command), inBash(`. ${shellWord(tapFile('sluice-rerun.sh'))} || exit 125; ${command}`)],
  };
}

export async function benchFilter(): Promise<Row[]> {
  using user = new ThrowawayUser();
  using launcher = new Launcher(user.env, user.workspace);
  const source = mixedSource();
  writeFileSync(join(user.workspace, 'small.ts'), source.subarray(0, 2000));
  writeFileSync(join(user.workspace, 'large.ts'), Buffer.alloc(LARGE_BYTES, source));

  /** The median of the differences, from runs in turn, so that the machine's load falls on both alike. */
  async function addedMs(lines: readonly string[], status: number, turns: number): Promise<number> {
    const differences: number[] = [];
    for (let turn = 0; turn < turns; turn++) {
      const times: number[] = [];
      for (const line of lines) {
        const began = performance.now();
        await launcher.run(line, [status]);
        times.push(performance.now() - began);
      }
      differences.push((times[1] ?? 0) - (times[0] ?? 0));
    }
    return median(differences);
  }

  user.sluice('daemon', 'start');
  const hosts = hostsOf(user);
  const cases = Object.entries(hosts).flatMap(([host, linesFor]) =>
    COMMANDS.map((each) => ({ ...each, host, lines: linesFor(each.command) })),
  );
  const large = hosts.Cursor?.('cat large.ts') ?? [];
  const payload = join(user.home, 'payload.json');
  writeFileSync(payload, user.payload('preToolUse', { tool_name: 'Shell', tool_input: { command: 'npm test' } }));
  const hook = await addedMs([':', `${user.command('preToolUse')} <${payload}`], 0, 300);
  const rows: Row[] = [{ measure: "The hook that rewrites Cursor's command", value: hook, unit: 'ms' }];

  for (const where of ['with the daemon', 'with no daemon']) {
    for (const { host, name, lines, status, target } of cases) {
      const value = await addedMs(lines, status, 31);
      rows.push({ measure: `${host}, ${name}, ${where}: added`, value, unit: 'ms', target });
    }
    const value = LARGE_BYTES / 1000 / (await addedMs(large, 0, 3));
    rows.push({ measure: `100 MB of source code, ${where}`, value, unit: 'MB/s' });
    user.sluice('daemon', 'stop');
  }
  return rows;
}

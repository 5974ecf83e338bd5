import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ThrowawayUser } from '../../scripts/throwaway-user.ts';
import { builtFile } from '../../src/base/installation.ts';
import type { Peer } from '../peers.ts';
import type { Row } from '../row.ts';
import { mixedSource, slices } from './texts.ts';
import { Launcher, median, quoted, time } from './timing.ts';

export const BASH_HOOK = quoted(['bash', '-c', "jq -r .content | grep -qE 'gh[ps]_[A-Za-z0-9]{36}'"]);
const EVENT = 'beforeReadFile';

const SIZES = [
  { name: '2 KB', bytes: 2000, inputs: 500, calls: 3000, target: 12 },
  { name: '100 KB', bytes: 100_000, inputs: 100, calls: 1000, target: 8 },
  { name: '1 MB', bytes: 1_000_000, inputs: 20, calls: 200, target: 2.1 },
];

/** Writes each text as a hook's payload and, for scanners, as a folder's one file. Gives the path for a turn. */
function writeInputs(user: ThrowawayUser, texts: readonly Buffer[]): (turn: number) => string {
  const pathOf = (turn: number): string => join(user.home, `input-${texts[0]?.length}-${turn % texts.length}`);
  for (const [turn, text] of texts.entries()) {
    const fields = { file_path: join(user.workspace, 'file.ts'), content: text.toString() };
    writeFileSync(`${pathOf(turn)}.json`, user.payload(EVENT, fields));
    mkdirSync(pathOf(turn), { recursive: true });
    writeFileSync(join(pathOf(turn), 'file.ts'), text);
  }
  return pathOf;
}

export async function benchHook(peers: readonly Peer[]): Promise<Row[]> {
  using user = new ThrowawayUser();
  using launcher = new Launcher(user.env, user.workspace, peers.length > 0);
  user.sluice('daemon', 'start');
  const [source, hook] = [mixedSource(), user.command(EVENT)];
  const rows: Row[] = [];

  for (const { name, bytes, inputs, calls, target } of SIZES) {
    const input = writeInputs(user, slices(source, bytes, inputs));
    const ours = await time((turn) => launcher.run(`${hook} <${input(turn)}.json`, [0]), calls);
    const bash = await time((turn) => launcher.run(`${BASH_HOOK} <${input(turn)}.json`), 60);
    const others = new Map<string, number>();
    for (const peer of peers) {
      const scan = (turn: number): string => quoted(peer.command(input(turn), join(user.home, 'report')));
      others.set(peer.name, (await time((turn) => launcher.run(scan(turn), peer.exitCodes), 7)).medianMs);
    }

    for (const [label, value] of [['Sluice', ours.medianMs], ['bash and jq', bash.medianMs], ...others] as const) {
      const bar = name === '100 KB' ? undefined : { panel: `Spawn to verdict, ${name} (ms)`, label };
      rows.push({ measure: `${name}: ${label}`, value, unit: 'ms', bar });
    }
    const against = (other: string, ms: number, least: number): number =>
      rows.push({ measure: `${name}: against ${other}`, value: ms / ours.medianMs, unit: 'x', target: `>= ${least}` });
    against('bash and jq', bash.medianMs, target);
    if (others.size > 0) against('the fastest scanner', Math.min(...others.values()), 10);
    if (bytes === 2000) {
      rows.push({
        measure: `${name}: p99 against the median`,
        value: ours.p99Ms / ours.medianMs,
        unit: 'x',
        target: '<= 3',
      });
    }
  }
  return rows;
}

/** The hook as it runs on Windows, and on a Mac or arm64 Linux with no Vectorscan installed. */
export async function benchPortable(): Promise<Row[]> {
  const copy = mkdtempSync(join(tmpdir(), 'sluice-'));
  try {
    cpSync(builtFile(''), join(copy, 'dist'), { recursive: true, filter: (path) => !path.endsWith('vectorscan.node') });
    mkdirSync(join(copy, 'node_modules'));
    symlinkSync(builtFile('../node_modules/piscina'), join(copy, 'node_modules/piscina'));
    using user = new ThrowawayUser(join(copy, 'dist/sluice.js'));
    using launcher = new Launcher(user.env, user.workspace);
    user.sluice('daemon', 'start');
    const [source, hook] = [mixedSource(), user.command(EVENT)];
    const rows: Row[] = [];
    for (const { name, bytes, inputs, calls } of SIZES) {
      const input = writeInputs(user, slices(source, bytes, inputs));
      const { medianMs } = await time((turn) => launcher.run(`${hook} <${input(turn)}.json`, [0]), calls / 5);
      rows.push({ measure: name, value: medianMs, unit: 'ms', target: name === '100 KB' ? '< 10' : undefined });
    }
    return rows;
  } finally {
    rmSync(copy, { recursive: true });
  }
}

export async function benchDaemon(): Promise<Row[]> {
  using user = new ThrowawayUser();
  using launcher = new Launcher(user.env, user.workspace);
  using background = new Launcher(user.env, user.workspace);
  const [source, hook] = [mixedSource(), user.command(EVENT)];
  const small = writeInputs(user, slices(source, 2000, 500));
  const huge = writeInputs(user, [Buffer.concat([source, source], 32_000_000)]);
  const call = (turn: number): Promise<void> => launcher.run(`${hook} <${small(turn)}.json`, [0]);
  const megabytes = (): number => JSON.parse(user.sluice('daemon', 'status', '--format', 'json')).memoryBytes / 1e6;

  const cold: number[] = [];
  const bare: number[] = [];
  for (let turn = 0; turn < 25; turn++) {
    user.sluice('daemon', 'stop');
    await sleep(100);
    for (const [times, run] of [
      [bare, () => launcher.run(quoted([process.execPath, '-e', '0']))],
      [cold, call],
    ] as const) {
      const began = performance.now();
      await run(turn);
      times.push(performance.now() - began);
    }
  }

  user.sluice('daemon', 'start');
  const memory: number[] = [];
  for (let turn = 1; turn <= 100_000; turn++) {
    await call(turn);
    if (turn % 20_000 === 0) memory.push(megabytes());
  }

  let measuring = true;
  const load = (async (): Promise<void> => {
    while (measuring) await background.run(`${hook} <${huge(0)}.json`, [0]);
  })();
  const busy = await time(call, 3000);
  measuring = false;
  await load;
  await sleep(30_000);

  return [
    { measure: 'A bare `node` start', value: median(bare), unit: 'ms' },
    { measure: 'A hook with no daemon', value: median(cold), unit: 'ms' },
    { measure: 'The one against the other', value: median(cold) / median(bare), unit: 'x', target: '<= 2' },
    { measure: 'p99 at 2 KB while 32 MB payloads are scanned', value: busy.p99Ms, unit: 'ms', target: '< 10' },
    { measure: 'Memory after 20,000 calls', value: memory[0] as number, unit: 'MB', target: '< 150' },
    { measure: 'Memory after 100,000 calls', value: memory.at(-1) as number, unit: 'MB', target: '< 150' },
    { measure: 'Memory at rest, 30 s after the 32 MB payloads', value: megabytes(), unit: 'MB', target: '< 150' },
  ];
}

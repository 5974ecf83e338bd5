// Brings a clone up to date before `npm start`, `npm test` or a benchmark. Plain JavaScript, as nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** @type {(path: string) => number} */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @type {(folder: string) => number[]} */
const changesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => changedAt(join(folder, name)));

/** @type {(command: string) => void} */
function run(command) {
  // node-gyp would download the headers that Node has brought along, which fails offline.
  const prefix = dirname(dirname(process.execPath));
  const headers = existsSync(join(prefix, 'include/node')) ? { npm_config_nodedir: prefix } : {};
  // Our stdout belongs to the command that follows.
  const { status } = spawnSync(command, {
    shell: true,
    stdio: ['ignore', 2, 2],
    env: { JOBS: 'max', ...headers, ...process.env },
  });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) run('npm ci --include=dev');
else if (changedAt('dist/sluice.js') < Math.max(...['src', 'detectors', 'native', 'scripts'].flatMap(changesIn)))
  run('npm run build');

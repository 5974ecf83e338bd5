// Brings a clone up to date before `npm start`, `npm test` or a benchmark. Plain JavaScript, as nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** @type {(path: string) => number} */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @type {(folder: string) => number[]} */
const changesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => changedAt(join(folder, name)));

/** @type {(command: string) => void} */
function run(command) {
  // Our stdout belongs to the command that follows.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json'))
  run('npm ci --include=dev --ignore-scripts');
const lastChange = Math.max(...['src', 'detectors', 'kernel', 'native', 'scripts'].flatMap(changesIn));
// `npm ci` builds without downloading Vectorscan, and only a full build leaves this folder.
const lacksVectorscan =
  process.platform === 'linux' && process.arch === 'x64' && changedAt('.cache/libvectorscan') === 0;
if (changedAt('dist/sluice.js') < lastChange || lacksVectorscan) run('npm run build');

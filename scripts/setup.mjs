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

function install() {
  if (process.versions.node.startsWith('20.')) return run('npm ci --include=dev');
  // The lock file holds the last re2 for Node 20, which newer Nodes may not compile.
  run('npm ci --include=dev --ignore-scripts');
  run('npm install re2@1 --include=dev --no-save --ignore-scripts');
  run('npm rebuild re2 esbuild');
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) install();
const lastChange = Math.max(...['src', 'detectors', 'native', 'scripts'].flatMap(changesIn));
if (changedAt('dist/sluice.js') < lastChange) run('npm run build');

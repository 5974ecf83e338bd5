import { readdirSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { dependencies } from '../package.json';
import { writeNotices } from './notices.ts';

/** Each becomes `dist/NAME.js`. */
const ENTRY_POINTS: Record<string, string> = {
  sluice: 'src/cli/main.ts',
  hook: 'src/daemon/hook-main.ts',
  daemon: 'src/daemon/main.ts',
  'hook-worker': 'src/daemon/hook-worker.ts',
  index: 'src/index.ts',
  precompile: 'scripts/precompile.ts',
  'tree-worker': 'src/files/tree-worker.ts',
  'vendor-audit': 'src/guard/vendors/audit-main.ts',
  'scan-worker': 'src/pool/worker.ts',
};

/** Bundles what starts a process, as loading many small files would cost more than a scan. */
export async function bundle(): Promise<void> {
  const { metafile } = await build({
    entryPoints: ENTRY_POINTS,
    outdir: 'dist',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    external: Object.keys(dependencies),
    define: { __filename: 'import.meta.filename' },
    // Bundled CommonJS libraries call `require`.
    banner: {
      js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
    },
    metafile: true,
    logLevel: 'warning',
  });
  for (const name of readdirSync('dist')) {
    if (name.endsWith('.js') && !(`dist/${name}` in metafile.outputs)) rmSync(`dist/${name}`);
  }
  writeNotices(Object.keys(metafile.inputs));
}

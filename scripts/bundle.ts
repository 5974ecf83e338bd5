import { createHash } from 'node:crypto';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, type BuildResult, build as esbuild, type Plugin, type SameShape } from 'esbuild';
import { dependencies } from '../package.json';
import type { BundleName } from '../src/base/compiled-code.ts';

/** The main bundle's entry points. Each gets a `dist/NAME.js` that starts it. */
const ENTRY_POINTS: Record<string, string> = {
  sluice: 'src/cli/main.ts',
  hook: 'src/daemon/hook-main.ts',
  'sluice-value': 'src/daemon/value-main.ts',
  daemon: 'src/daemon/main.ts',
  'hook-worker': 'src/daemon/hook-worker.ts',
  'scan-worker': 'src/pool/worker.ts',
  'tree-worker': 'src/scan/tree-worker.ts',
  'history-worker': 'src/scan/git/history-worker.ts',
  'vendor-audit': 'src/guard/vendors/shadow-main.ts',
  extractor: 'src/content/documents/extractor/main.ts',
  library: 'src/index.ts',
  'warm-up': 'scripts/warm-up.ts',
};

/**
 * A second bundle, under half the size, for what starts most often with no daemon to help: `sluice redact`, and the filter
 * of each command in a sandbox.
 */
const MASKING_ENTRY_POINTS: Record<string, string> = {
  redact: 'src/cli/masking/redact-main.ts',
  filter: 'src/daemon/filter-main.ts',
  'warm-up': 'scripts/warm-up-masking.ts',
};

/** Large libraries that most runs never load, and so should not have to read. Each is bundled alone. */
const APART = ['zod', 'yaml', 'prom-client', 'unbash', 'unpdf', 'yauzl', 'htmlparser2', 'tar'];

const keepApart: Plugin = {
  name: 'keep-apart',
  setup: ({ onResolve }): void =>
    onResolve({ filter: new RegExp(`^(${APART.join('|')})$`) }, ({ path }) => ({
      path: `./${path}.js`,
      external: true,
    })),
};

/** lru-cache touches `performance` as it loads, which has Node load perf_hooks. Our clock costs nothing. */
const ownClock: Plugin = {
  name: 'own-clock',
  setup: ({ onLoad }): void =>
    onLoad({ filter: /lru-cache.*perf\.js$/ }, () => ({
      contents: "import { now } from './src/base/deadline.ts'; export const defaultPerf = { now };",
      resolveDir: '.',
    })),
};

/** Bundled libraries may ask for `import.meta.url`, which CommonJS lacks. */
const PRELUDE =
  "'use strict'; const importMeta = { get url() { return require('node:url').pathToFileURL(__filename).href; } };";

/** CommonJS, because Node's loader for ES modules adds a quarter to its start-up. */
export const COMMON = {
  bundle: true,
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  minifyWhitespace: true,
  minifySyntax: true,
  // Node prints the line that an uncaught error came from.
  lineLimit: 200,
  legalComments: 'none',
  metafile: true,
  logLevel: 'warning',
  // esbuild keeps quiet about these inside libraries, where they would fail only once a user reached the code.
  logOverride: { 'empty-import-meta': 'warning', 'import-is-undefined': 'warning' },
  define: { 'import.meta.filename': '__filename', 'import.meta.url': 'importMeta.url' },
  banner: { js: PRELUDE },
} satisfies BuildOptions;

/** A warning fails the build, as it means that the bundle may not do what the source does. */
export async function build<Options extends BuildOptions>(
  options: SameShape<BuildOptions, Options>,
): Promise<BuildResult<Options>> {
  const result = await esbuild(options);
  if (result.warnings.length > 0) throw new Error(`The bundler warned: ${result.warnings[0]?.text}`);
  return result;
}

/** Escapes what is not ASCII in code or JSON, which is then read several times faster. */
export function asAscii(text: string): string {
  return text.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Makes a bundle in which a module is run when it is first imported, and its loader. Returns the files that went in. */
async function bundleWithLoader(name: BundleName, entryPoints: Record<string, string>): Promise<string[]> {
  const table = Object.entries(entryPoints).map(([entry, path]) => `exports['${entry}'] = () => require('./${path}');`);
  const { metafile, outputFiles } = await build({
    ...COMMON,
    stdin: { contents: table.join('\n'), resolveDir: '.' },
    write: false,
    external: Object.keys(dependencies),
    plugins: [keepApart, ownClock],
    // Its build for Node differs only in loading diagnostics_channel, which would slow every start.
    alias: { 'lru-cache': './node_modules/lru-cache/dist/esm/browser/index.js' },
    // Without template literals, only regexes hold characters beyond ASCII, and there an escape means the same.
    supported: { 'dynamic-import': false, 'template-literal': false },
    banner: { js: `(function (require, __filename) { ${PRELUDE} const exports = {};` },
    footer: { js: 'return exports; })' },
  });
  const code = asAscii(outputFiles[0]?.text ?? '');
  writeFileSync(`dist/${name}.js`, code);

  const hash = createHash('sha256').update(code).digest('hex').slice(0, 16);
  await build({
    ...COMMON,
    entryPoints: ['scripts/loader.ts'],
    outfile: `dist/${name}-loader.js`,
    define: { ...COMMON.define, NAME: `'${name}'`, BUILD: `'${hash}'` },
  });
  return Object.keys(metafile.inputs);
}

const startOf = (bundle: BundleName, entry: string): string => `require('./${bundle}-loader.js').entries['${entry}']()`;

function writeStarter(name: string, start: string): void {
  writeFileSync(`dist/${name}.js`, `#!/usr/bin/env node\nmodule.exports = ${start};\n`, { mode: 0o755 });
}

/** Makes the bundles, and the small files that start them. Returns the files that went in. */
export async function bundle(): Promise<string[]> {
  for (const name of readdirSync('dist')) if (/\.(?:js|cache)$/.test(name)) rmSync(`dist/${name}`);
  const inputs = await bundleWithLoader('program', ENTRY_POINTS);
  await bundleWithLoader('masking', MASKING_ENTRY_POINTS);
  const apart = await build({
    ...COMMON,
    // unpdf tries this to find optional font data, and does without if it throws.
    define: { ...COMMON.define, 'import.meta.resolve': 'undefined' },
    entryPoints: Object.fromEntries(APART.map((name) => [name, name])),
    outdir: 'dist',
  });
  // `sluice install` copies these into the hosts' folders, where people may read them.
  await build({
    entryPoints: {
      'opencode-plugin': 'src/hosts/opencode/plugin.ts',
      'copilot-extension': 'src/hosts/copilot/extension.ts',
      'claude-code-mod': 'src/hosts/claude-code/mod.ts',
    },
    outdir: 'dist',
    outExtension: { '.js': '.mjs' },
    format: 'esm',
    target: COMMON.target,
  });
  for (const name of Object.keys(ENTRY_POINTS)) writeStarter(name, startOf('program', name));
  writeStarter('filter', startOf('masking', 'filter'));
  writeStarter(
    'sluice',
    `process.argv[2] === 'redact' ? ${startOf('masking', 'redact')} : ${startOf('program', 'sluice')}`,
  );
  const exported = Object.keys(await import('../src/index.ts')).join(', ');
  writeFileSync('dist/index.mjs', `import library from './library.js';\nexport const { ${exported} } = library;\n`);
  return [...inputs, ...Object.keys(apart.metafile.inputs)];
}

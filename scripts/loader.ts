import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { attempt } from '../src/base/attempt.ts';
import { cacheFolder } from '../src/base/locations.ts';

// Becomes a loader for each bundle, through which its entry points start. Compiling a bundle would take longer than Node
// takes to start, so V8's compiled code is kept for it. See warm-up.ts.

/** The bundle's name and hash, put in by the build. V8 itself only compares lengths. */
declare const NAME: string;
declare const BUILD: string;

const programPath = join(__dirname, `${NAME}.js`);
const cacheName = `${NAME}-${BUILD}-${process.version}-${process.platform}-${process.arch}.cache`;

/** Where the compiled code is kept. The second place serves where the installation is read-only. */
export const cachePaths = (): string[] => [join(__dirname, cacheName), join(cacheFolder(process.env), cacheName)];

const cachedData =
  attempt(() => readFileSync(join(__dirname, cacheName))) ?? attempt(() => readFileSync(cachePaths()[1] as string));

export const isCompiled = cachedData !== undefined;

export const script = new Script(readFileSync(programPath, 'latin1'), { filename: programPath, cachedData });

/** These take Node up to 5 ms each to load, and most runs that import one never call it. */
const SLOW_MODULES = new Set(['node:child_process', 'node:crypto', 'node:fs/promises', 'node:worker_threads']);

/** `require` for the bundle, which reads a module's export only where it uses it. A slow module is loaded then. */
function requireOnUse(name: string): unknown {
  if (!SLOW_MODULES.has(name)) return require(name);
  const load = (): object => require(name) as object;
  return new Proxy(
    {},
    {
      get: (_, key) => Reflect.get(load(), key),
      // `import()` copies the exports.
      ownKeys: () => Object.keys(load()),
      getOwnPropertyDescriptor: () => ({ configurable: true, enumerable: true }),
    },
  );
}

/** A function for each entry point, which runs it and gives its exports. */
export const entries: Record<string, () => unknown> = script.runInThisContext()(requireOnUse, programPath);

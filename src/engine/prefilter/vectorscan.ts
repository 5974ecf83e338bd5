import { attempt } from '../../base/attempt.ts';
import { nativeFile } from '../../base/installation.ts';
import { lazyRequire, once } from '../../base/lazy.ts';
import { NO_HITS, type Prefilter, type PrefilterBackend } from './prefilter.ts';

/** See native/vectorscan.c. */
interface Binding {
  readonly version: string;
  compile(patterns: Uint8Array): Buffer;
  load(database: Uint8Array): object;
  scan(matcher: object, bytes: Uint8Array, pairs: Uint32Array): number;
}

const addon = lazyRequire<{ open(library: string, build: string): Binding }>(nativeFile('vectorscan.node'));

/** On macOS, Homebrew's. On Linux, the copy that Sluice ships for x64, and otherwise the system's. */
const LIBRARIES =
  process.platform === 'darwin'
    ? ['/opt/homebrew/lib/libhs.5.dylib', '/usr/local/lib/libhs.5.dylib']
    : [nativeFile('libhs.so.5'), 'libhs.so.5'];

/**
 * The symbol prefix of a version's build that finds every match, if it has one. Before 5.4.13 Vectorscan drops some,
 * except in its SSSE3 build for x64 up to 5.4.9, which is about as fast as the others.
 */
export function exactBuildOf(version: string): string | undefined {
  const [major = 0, minor = 0, patch = 0] = version.split(/\D/).map(Number);
  const release = major * 10_000 + minor * 100 + patch;
  if (release >= 5_04_13) return '';
  return release <= 5_04_09 ? 'core2_' : undefined;
}

function openExact(library: string): Binding | undefined {
  const build = exactBuildOf(addon().open(library, '').version);
  return build === undefined ? undefined : addon().open(library, build);
}

const binding = once((): Binding => {
  for (const library of LIBRARIES) {
    const opened = attempt(() => openExact(library));
    if (opened) return opened;
  }
  throw new Error('no suitable Vectorscan library can be loaded');
});

/** The library's version, or nothing where no suitable one can run. */
export function vectorscanVersion(): string | undefined {
  return attempt(() => binding().version.split(' ')[0]);
}

export const vectorscan: PrefilterBackend = {
  compile: (triggers) => binding().compile(Buffer.from(`${triggers.join('\0')}\0`)),
  load: vectorscanPrefilter,
};

function vectorscanPrefilter(database: Uint8Array): Prefilter {
  const { load, scan } = binding();
  const matcher = load(database);
  let pairs = new Uint32Array(8192);
  return {
    scan(bytes: Buffer): Uint32Array {
      const needed = 2 * scan(matcher, bytes, pairs);
      if (needed > pairs.length) {
        pairs = new Uint32Array(2 * needed);
        scan(matcher, bytes, pairs);
      }
      // A copy, because handling a hit may scan decoded text.
      return needed === 0 ? NO_HITS : pairs.slice(0, needed);
    },
  };
}

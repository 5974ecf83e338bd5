import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { builtFile } from '../../src/base/installation.ts';
import { download, downloadedLibrary } from './debian-vectorscan.ts';
import { buildBinding, buildShim, buildTap, install, installLauncher } from './parts.ts';
import { allTargets } from './targets.ts';

// Every input is pinned, so that one commit always gives the same native parts.
const ZIG_VERSION = '0.17.1';

/** The SHA-256 of libhs.so.5 in Debian 12's libvectorscan5 5.4.9-1. */
const LIBRARY_HASHES: Record<string, string> = {
  x64: '555a0065cf0c40b8d28b44ecc7f91cf37719692743fe7ba71acf83a876063523',
  arm64: 'dae1a86f4da129f83773a9ec7a394c8f98d3419db141561ee85b26c9cf32faa8',
};

function installedZig(): string {
  const folder = resolve(`.cache/zig-${ZIG_VERSION}`);
  const pip = ['-m', 'pip', 'install', '--quiet', '--target', folder, `ziglang==${ZIG_VERSION}`];
  if (!existsSync(folder)) execFileSync('python3', pip, { stdio: 'inherit' });
  return join(folder, 'ziglang/zig');
}

function pinnedLibrary(arch: string): string {
  download(arch);
  const library = downloadedLibrary(arch) as string;
  const hash = createHash('sha256').update(readFileSync(library)).digest('hex');
  if (hash !== LIBRARY_HASHES[arch]) throw new Error(`${library} is not the pinned Vectorscan. Build on Debian 12`);
  return library;
}

/** Cross-compiles the parts for every supported system. Any failure ends the build. */
export function buildForRelease(): void {
  rmSync(builtFile('native'), { recursive: true, force: true });
  installLauncher(builtFile('native'));
  for (const target of allTargets([installedZig()])) {
    const folder = builtFile(`native/${target.name}`);
    for (const buildPart of [buildShim, buildTap, buildBinding]) buildPart(target, folder);
    if (target.platform === 'linux') install(pinnedLibrary(target.arch), join(folder, 'libhs.so.5'));
  }
}

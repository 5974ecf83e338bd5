import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { builtFile } from '../../src/base/installation.ts';
import { download, shipsLibrary } from './debian-vectorscan.ts';
import { buildBinding, buildShim, buildTap, install, installLauncher } from './parts.ts';
import { allTargets } from './targets.ts';

// Every input is pinned, so that one commit always gives the same native parts.
const ZIG_VERSION = '0.17.1';

/** The SHA-256 of libhs.so.5 in Debian 12's libvectorscan5 5.4.9-1 for amd64. */
const LIBRARY_HASH = '555a0065cf0c40b8d28b44ecc7f91cf37719692743fe7ba71acf83a876063523';

function installedZig(): string {
  const folder = resolve(`.cache/zig-${ZIG_VERSION}`);
  const pip = ['-m', 'pip', 'install', '--quiet', '--target', folder, `ziglang==${ZIG_VERSION}`];
  if (!existsSync(folder)) execFileSync('python3', pip, { stdio: 'inherit' });
  return join(folder, 'ziglang/zig');
}

function pinnedLibrary(): string {
  const library = download();
  const hash = createHash('sha256').update(readFileSync(library)).digest('hex');
  if (hash !== LIBRARY_HASH) throw new Error(`${library} is not the pinned Vectorscan. Build on Debian 12`);
  return library;
}

/** Cross-compiles the parts for every supported system. Any failure ends the build. */
export function buildForRelease(): void {
  rmSync(builtFile('native'), { recursive: true, force: true });
  installLauncher(builtFile('native'));
  for (const target of allTargets([installedZig()])) {
    const folder = builtFile(`native/${target.name}`);
    for (const buildPart of [buildShim, buildTap, buildBinding]) buildPart(target, folder);
    if (shipsLibrary(target)) install(pinnedLibrary(), join(folder, 'libhs.so.5'));
  }
}

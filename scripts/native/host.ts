import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../src/base/errors.ts';
import { builtFile, nativeFile } from '../../src/base/installation.ts';
import { download, downloadedLibrary, shipsLibrary } from './debian-vectorscan.ts';
import { buildBinding, buildShim, buildTap, install, installLauncher } from './parts.ts';
import { hostTarget } from './targets.ts';

/** Sluice works without any native part, so a failure is reported and the build goes on. */
function optionally(build: () => void, otherwise: string): void {
  try {
    build();
  } catch (error) {
    console.warn(`sluice: ${otherwise}\n${messageOf(error)}`);
  }
}

export function downloadForHost(): void {
  if (!shipsLibrary(process)) return;
  const otherwise =
    "Debian's Vectorscan cannot be had. The system's is used if it has one, and the portable prefilter if not.";
  optionally(download, otherwise);
}

/** Builds this machine's parts with its own compiler. It downloads nothing. */
export function buildForHost(): void {
  const [target, folder] = [hostTarget(), nativeFile('')];
  installLauncher(builtFile('native'));
  // An earlier build's binding or library must not stand in for one that this build cannot make.
  for (const name of ['vectorscan.node', 'libhs.so.5']) rmSync(join(folder, name), { force: true });
  const library = shipsLibrary(target) && downloadedLibrary();
  if (library) install(library, join(folder, 'libhs.so.5'));

  optionally(() => {
    for (const buildProgram of [buildShim, buildTap]) {
      try {
        // Without the dynamic loader it starts sooner, but not every system has a static libc.
        buildProgram(target, folder, ['-static']);
      } catch {
        buildProgram(target, folder);
      }
    }
    buildBinding(target, folder);
  }, 'The native parts could not be compiled, so each hook will start Node and no output is filtered. Install a C compiler, or install Sluice from a release.');
}

import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { builtFile } from '../src/base/installation.ts';
import { bundle } from './bundle.ts';
import { buildCatalogue } from './catalogue.ts';
import { emitDeclarations } from './declarations.ts';
import { buildKernel } from './kernel.ts';
import { bundleLibraries } from './libraries.ts';
import { downloadedComponent, downloadedLibrary } from './native/debian-vectorscan.ts';
import { buildForHost, downloadForHost } from './native/host.ts';
import { buildForRelease } from './native/release.ts';
import { packagesOf, writeThirdParty } from './third-party.ts';

// With --release, the native parts are built for every system. With --offline, as while npm installs, nothing is fetched.
const { values } = parseArgs({ options: { release: { type: 'boolean' }, offline: { type: 'boolean' } } });

if (values.release) buildForRelease();
else {
  if (!values.offline) downloadForHost();
  buildForHost();
}
await buildKernel();
const libraries = await bundleLibraries();
buildCatalogue();
const packages = packagesOf([...libraries, ...(await bundle())]);
writeThirdParty(downloadedLibrary() ? [...packages, downloadedComponent()] : packages);
execFileSync(process.execPath, [builtFile('warm-up.js')], { stdio: 'inherit' });
emitDeclarations();

import { once } from 'node:events';
import { dirname } from 'node:path';
import type { Script } from 'node:vm';
import { builtFile } from './installation.ts';
import { lazyRequire } from './lazy.ts';
import { cacheFolder } from './locations.ts';

/** A bundle's loader, which keeps V8's compiled code. See scripts/loader.ts. */
export interface Loader {
  readonly script: Script;
  readonly isCompiled: boolean;
  readonly entries: Readonly<Record<string, () => unknown>>;
  cachePaths(): string[];
}

/** The bundles that scripts/bundle.ts makes. */
export type BundleName = 'program' | 'masking';

export const loader = (bundle: BundleName): Loader => lazyRequire<Loader>(builtFile(`${bundle}-loader.js`))();

/** Sluice has no install script, so this runs the warm-up if none has run for this build on this Node and processor. */
export async function warmUpOnce(): Promise<void> {
  if (loader('program').isCompiled) return;
  const { spawn } = await import('node:child_process');
  // Options for Node would go into the compiled code, which V8 would then refuse to hooks.
  const env = { XDG_CACHE_HOME: dirname(cacheFolder(process.env)) };
  const warmUp = spawn(process.execPath, [builtFile('warm-up.js')], { env, stdio: 'ignore', windowsHide: true });
  // If the warm-up fails, Sluice only starts more slowly.
  await once(warmUp, 'exit').catch(() => {});
}

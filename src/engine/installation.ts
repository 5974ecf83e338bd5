import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = dirname(fileURLToPath(import.meta.url));

/** Bundles all lie directly in `dist`; tests and scripts run this file from `src/engine`. */
const dist = import.meta.url.endsWith('.ts') ? join(here, '../../dist') : here;

/** The absolute path of something that the build made. */
export function builtFile(name: string): string {
  return join(dist, name);
}

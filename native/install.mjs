// Runs when the package is installed. In a checkout, `prepare` builds everything instead.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildNative, precompile } from './build.mjs';

const root = join(import.meta.dirname, '..');

if (!existsSync(join(root, 'src'))) {
  buildNative(join(root, 'dist/native'));
  rmSync(join(root, '.cache'), { recursive: true, force: true });
  precompile(join(root, 'dist'));
}

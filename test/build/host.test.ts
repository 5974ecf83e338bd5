import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { shipsLibrary } from '../../scripts/native/debian-vectorscan.ts';
import { sandbox } from '../support/sandbox.ts';

const ROOT = join(import.meta.dirname, '../..');

/** Builds a clone that holds an earlier build's parts, with no compiler and with this version from apt. */
function rebuilt(version) {
  const { workspace: clone, write } = sandbox();
  for (const name of ['src', 'scripts', 'native', 'package.json'])
    cpSync(join(ROOT, name), join(clone, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(clone, 'node_modules'));
  const files = {
    '.cache/libvectorscan/x64/version': version,
    '.cache/libvectorscan/x64/usr/lib/libhs.so.5': 'new',
    'dist/native/linux-x64/libhs.so.5': 'old',
    'dist/native/linux-x64/vectorscan.node': 'old',
    'build.ts': "import * as host from './scripts/native/host.ts'; host.downloadForHost(); host.buildForHost();",
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  const { status, stderr } = spawnSync(process.execPath, ['--import', 'tsx', 'build.ts'], {
    cwd: clone,
    env: { ...process.env, CC: 'false' },
    encoding: 'utf8',
  });
  expect(status).toBe(0);
  return { stderr, has: (name) => existsSync(join(clone, 'dist/native/linux-x64', name)) };
}

describe.runIf(shipsLibrary(process))('building a clone again', () => {
  test('keeps no earlier binding if the compiler fails', () => {
    const { has } = rebuilt('5.4.9-1');
    expect(has('vectorscan.node')).toBe(false);
    expect(has('libhs.so.5')).toBe(true);
  });

  test("leaves out a library that drops matches, which would hide the system's, and says so", () => {
    const { has, stderr } = rebuilt('5.4.11-2');
    expect(has('libhs.so.5')).toBe(false);
    expect(stderr).toContain('Vectorscan 5.4.11-2, which drops matches');
  });
});

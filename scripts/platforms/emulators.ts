import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

// Each emulator runs `tour.mjs` in a folder with another system's Node, and returns the exit code.

/** A program that crashes would otherwise wait in Wine's debugger for ever. */
const NO_DEBUGGER = { WINEDLLOVERRIDES: 'winedbg.exe=d' };

export function onWindows(node: string, folder: string): number | null {
  const env = {
    ...process.env,
    WINEPREFIX: resolve('.cache/wine'),
    WINEDEBUG: '-all',
    LANG: 'C.UTF-8',
    ...NO_DEBUGGER,
  };
  // Node refuses the Windows 7 that Wine poses as at first.
  spawnSync('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' });
  // Windows' Node cannot use a Linux pipe or terminal as a standard stream.
  const log = join(folder, 'log');
  const file = openSync(log, 'a+');
  const { status } = spawnSync('wine', [node, 'tour.mjs'], { cwd: folder, env, stdio: [file, file, file] });
  closeSync(file);
  process.stdout.write(readFileSync(log));
  return status;
}

/** Without root, the kernel cannot be told to emulate arm64 programs. So each one is started through a script. */
export function onArm64Linux(node: string, folder: string): number | null {
  const qemu = 'exec /usr/bin/qemu-aarch64 -L /usr/aarch64-linux-gnu';
  const wrapper = join(folder, 'node');
  const preload = join(folder, 'exec-path.cjs');
  writeFileSync(preload, `process.execPath = ${JSON.stringify(wrapper)};`);
  writeFileSync(wrapper, `#!/bin/sh\n${qemu} '${node}' --require '${preload}' "$@"\n`, { mode: 0o755 });
  for (const name of ['sluice-hook', 'sluice-tap']) {
    const program = join(folder, 'node_modules/sluice-dlp/dist/native/linux-arm64', name);
    writeFileSync(`${program}.arm64`, readFileSync(program), { mode: 0o755 });
    writeFileSync(program, `#!/bin/sh\n${qemu} "$0.arm64" "$@"\n`);
  }
  return spawnSync(wrapper, ['tour.mjs'], { cwd: folder, stdio: 'inherit' }).status;
}

import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import type { Target } from './targets.ts';

const SOURCES = join(import.meta.dirname, '../../native');

/** The shell scripts that lead a host's commands to the tap beside them. */
const TAP_SCRIPTS = ['sluice-shell', 'sluice-rerun.sh'];

/** Makes a file beside `path` and renames it into place, so that a running daemon or hook never sees half of it. */
function replace(path: string, make: (draft: string) => void): void {
  // The draft keeps its name, which a macOS program's signature records.
  const drafts = `${path}.new`;
  const draft = join(drafts, basename(path));
  mkdirSync(drafts, { recursive: true });
  try {
    make(draft);
    renameSync(draft, path);
  } finally {
    rmSync(drafts, { recursive: true });
  }
}

export function install(source: string, path: string): void {
  replace(path, (draft) => {
    copyFileSync(source, draft);
    chmodSync(draft, 0o755);
  });
}

function compile([command = '', ...args]: readonly string[], sources: string[], path: string, flags: string[]): void {
  replace(path, (draft) =>
    execFileSync(command, [...args, '-O2', '-Wall', ...sources, '-o', draft, ...flags], {
      cwd: SOURCES,
      stdio: 'pipe',
    }),
  );
}

/** Builds one part for a target into a folder. */
type Build = (target: Target, folder: string, flags?: string[]) => void;

export const buildBinding: Build = ({ platform, addonCompiler }, folder, flags = []) => {
  if (platform === 'win32') return;
  const headers = `-I${createRequire(import.meta.url)('node-api-headers').include_dir}`;
  const linking =
    platform === 'darwin' ? ['-undefined', 'dynamic_lookup', '-install_name', 'vectorscan.node'] : ['-ldl'];
  const shared = ['-shared', '-fPIC', headers, ...linking, ...flags];
  compile(addonCompiler, ['vectorscan.c'], join(folder, 'vectorscan.node'), shared);
};

function compileProgram(target: Target, name: string, sources: string[], folder: string, flags: string[]): void {
  const isWindows = target.platform === 'win32';
  const path = join(folder, isWindows ? `${name}.exe` : name);
  compile(target.programCompiler, [...sources, 'bytes.c'], path, isWindows ? ['-municode', ...flags] : flags);
}

export const buildShim: Build = (target, folder, flags = []) => {
  const system = target.platform === 'win32' ? 'hook-windows.c' : 'hook-posix.c';
  compileProgram(target, 'sluice-hook', ['sluice-hook.c', system], folder, flags);
};

export const buildTap: Build = (target, folder, flags = []) => {
  const isWindows = target.platform === 'win32';
  const system = isWindows ? ['tap-windows.c', 'hook-windows.c'] : ['sluice-tap.c', 'tap-relay.c', 'tap-posix.c'];
  compileProgram(target, 'sluice-tap', ['tap-filter.c', ...system], folder, flags);
  if (!isWindows) for (const name of TAP_SCRIPTS) install(join(SOURCES, name), join(folder, name));
};

/** Hook entries that release 0.1.0 installed name this path, which must work on every system. */
export function installLauncher(folder: string): void {
  install(join(SOURCES, 'launcher.sh'), join(folder, 'sluice-hook'));
}

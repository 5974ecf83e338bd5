import { execFileSync, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { exactBuildOf } from '../../src/engine/prefilter/vectorscan.ts';
import type { Component } from '../third-party.ts';

const PACKAGE = 'libvectorscan5';
const CACHE = join(import.meta.dirname, '../../.cache/libvectorscan');
const FOLDER = join(CACHE, 'x64');

/** Debian 12's Vectorscan drops matches on arm64, so only x64 gets a copy. */
export const shipsLibrary = ({ platform, arch }: { platform: string; arch: string }): boolean =>
  platform === 'linux' && arch === 'x64';

const run = (command: string, args: string[], cwd: string): string =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

const read = (file: string): string => readFileSync(join(FOLDER, file), 'utf8');

/** The path of Debian's Vectorscan library, if it has been downloaded and is a version that Sluice runs. */
export function downloadedLibrary(): string | undefined {
  if (!existsSync(FOLDER) || exactBuildOf(read('version')) === undefined) return undefined;
  const files = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' });
  return files.filter((file) => file.endsWith('/libhs.so.5')).map((file) => join(FOLDER, file))[0];
}

export function downloadedComponent(): Component {
  const version = read('version');
  const licenseText = read(`usr/share/doc/${PACKAGE}/copyright`);
  return {
    name: 'vectorscan',
    version,
    purl: `pkg:deb/debian/${PACKAGE}@${version}`,
    license: 'BSD-3-Clause',
    licenseText,
  };
}

/** Unpacks the package from the machine's apt sources, without root and without touching apt's own lists. */
function unpack(): void {
  mkdirSync(CACHE, { recursive: true });
  const work = mkdtempSync(join(CACHE, 'download-'));
  try {
    mkdirSync(join(work, 'lists/partial'), { recursive: true });
    const options = [
      `Dir::State::Lists=${work}/lists`,
      `Dir::Cache=${work}`,
      'APT::Architecture=amd64',
      'APT::Architectures=amd64',
      'Acquire::Languages=none',
    ].flatMap((option) => ['-o', option]);
    // One unreachable source fails the update, though the one that matters may have been read.
    spawnSync('apt-get', [...options, 'update']);
    run('apt-get', [...options, 'download', PACKAGE], work);
    const archive = readdirSync(work).find((name) => name.endsWith('.deb')) as string;
    run('dpkg', ['-x', archive, 'root'], work);
    writeFileSync(join(work, 'root/version'), run('dpkg', ['-f', archive, 'Version'], work).trim());
    renameSync(join(work, 'root'), FOLDER);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

/** Downloads the library once and gives its path. Throws if the machine's apt sources offer none that Sluice runs. */
export function download(): string {
  if (!existsSync(FOLDER)) unpack();
  const library = downloadedLibrary();
  if (!library) throw new Error(`apt gave Vectorscan ${read('version')}, which drops matches.`);
  return library;
}

import { type Dirent, readdirSync, type Stats, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Tally } from './result.ts';

/** A file to scan. Its path holds one character for each byte, because a file's name need not be UTF-8. */
export interface ListedFile {
  readonly rawPath: string;
  /** The file was named on the command line, so it is scanned whatever it holds. */
  readonly named: boolean;
}

export const bytesOf = (rawPath: string): Buffer => Buffer.from(rawPath, 'latin1');

/** The paths that a shell gives for `<(command)` and the like. Any other pipe may never end, so it is not read. */
const FROM_THE_SHELL = /^\/(dev\/(stdin|null|fd\/\d+)|proc\/self\/fd\/\d+)$/;

const SKIPPED_FOLDERS = new Set(['.git', '.hg', '.svn', 'node_modules', 'bower_components', 'site-packages']);

/**
 * Whether a folder holds dependencies. Where a project may use the name for its own code, a package manager's files
 * decide.
 */
function holdsDependencies(folderName: string, entries: readonly Dirent[]): boolean {
  const holds = (...names: string[]): boolean => entries.some(({ name }) => names.includes(name));
  if (folderName === 'vendor') return holds('modules.txt', 'autoload.php');
  if (folderName === 'Pods') return holds('Manifest.lock');
  // A virtual environment that was made in the project's own folder must not hide the project.
  return /env/i.test(folderName) && holds('pyvenv.cfg');
}

/** Lists files in a fixed order. Links are followed only where they are named, so a walk always ends. */
export function walk(paths: readonly string[], tally: Tally, onFile: (file: ListedFile) => void): void {
  // Paths may overlap, as in `sluice scan . .env`. One path alone cannot, so it is spared the cost.
  const listed = paths.length > 1 ? new Set<string>() : undefined;
  const namedFiles = new Set(paths.map((path) => resolve(path)));
  function list(file: ListedFile): void {
    const path = listed ? resolve(bytesOf(file.rawPath).toString()) : '';
    if (listed?.has(path)) return;
    // Names that are not UTF-8 may read alike and yet be different files.
    if (!path.includes('\ufffd')) listed?.add(path);
    onFile(namedFiles.has(path) ? { ...file, named: true } : file);
  }

  function enter(prefix: string, folderName?: string): void {
    let entries: Dirent[];
    try {
      entries = readdirSync(bytesOf(prefix || '.'), { withFileTypes: true, encoding: 'latin1' });
    } catch (error) {
      tally.couldNotRead(bytesOf(prefix || '.').toString(), error);
      return;
    }
    if (folderName && holdsDependencies(folderName, entries)) {
      tally.counts.folders++;
      return;
    }
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (entry.isFile()) list({ rawPath: prefix + entry.name, named: false });
      else if (!entry.isDirectory()) tally.counts[entry.isSymbolicLink() ? 'links' : 'special']++;
      else if (SKIPPED_FOLDERS.has(entry.name)) tally.counts.folders++;
      else enter(`${prefix}${entry.name}/`, entry.name);
    }
  }

  for (const path of paths) {
    const rawPath = Buffer.from(path).toString('latin1');
    let entry: Stats;
    try {
      entry = statSync(path);
    } catch (error) {
      tally.couldNotRead(path, error);
      continue;
    }
    if (entry.isDirectory()) enter(rawPath.replace(/\/?$/, '/').replace(/^\.\/+/, ''));
    else if (entry.isFile() || FROM_THE_SHELL.test(path)) list({ rawPath, named: true });
    else tally.couldNotRead(path, 'it is a pipe, socket or device. To wait for its end, use `sluice scan - < PATH`');
  }
}

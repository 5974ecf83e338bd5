import { type Dirent, readdirSync, statSync } from 'node:fs';
import type { Tally } from './result.ts';

/** A file to scan. Its path holds one character for each byte, because a file's name need not be UTF-8. */
export interface ListedFile {
  readonly rawPath: string;
  /** Named on the command line, so it is scanned whatever it holds. */
  readonly named: boolean;
}

export const bytesOf = (rawPath: string): Buffer => Buffer.from(rawPath, 'latin1');

const SKIPPED_FOLDERS = new Set(['.git', '.hg', '.svn', 'node_modules', 'bower_components', 'site-packages']);

/** Folders with names that a project may also use for its own code are told by what a package manager left in them. */
function holdsDependencies(folderName: string, entries: readonly Dirent[]): boolean {
  const holds = (...names: string[]): boolean => entries.some(({ name }) => names.includes(name));
  if (folderName === 'vendor') return holds('modules.txt', 'autoload.php');
  if (folderName === 'Pods') return holds('Manifest.lock');
  // A virtual environment that was made in the project's own folder must not hide the project.
  return /env/i.test(folderName) && holds('pyvenv.cfg');
}

/** Lists files in a fixed order. Links are followed only where they are named, so a walk always ends. */
export function walk(paths: readonly string[], tally: Tally, onFile: (file: ListedFile) => void): void {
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
      if (entry.isFile()) onFile({ rawPath: prefix + entry.name, named: false });
      else if (!entry.isDirectory()) tally.counts[entry.isSymbolicLink() ? 'links' : 'special']++;
      else if (SKIPPED_FOLDERS.has(entry.name)) tally.counts.folders++;
      else enter(`${prefix}${entry.name}/`, entry.name);
    }
  }

  for (const path of new Set(paths)) {
    const rawPath = Buffer.from(path).toString('latin1');
    let isFolder: boolean;
    try {
      isFolder = statSync(path).isDirectory();
    } catch (error) {
      tally.couldNotRead(path, error);
      continue;
    }
    if (isFolder) enter(rawPath.replace(/\/?$/, '/').replace(/^\.\/+/, ''));
    else onFile({ rawPath, named: true });
  }
}

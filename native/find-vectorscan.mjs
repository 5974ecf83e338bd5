import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** @type {(command: string, args: string[], cwd?: string) => string} */
const run = (command, args, cwd) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/**
 * Compiler flags for the system's Vectorscan, or else for Debian's, unpacked without root. Throws if neither is there.
 * @param {string} downloads where packages are unpacked and kept
 * @param {string} output where the addon will lie
 * @returns {string[]}
 */
export function vectorscanFlags(downloads, output) {
  try {
    const [include, libraries] = ['includedir', 'libdir'].map((name) =>
      run('pkg-config', [`--variable=${name}`, 'libhs']).trim(),
    );
    return [`-I${include}/hs`, `-L${libraries}`, '-lhs', `-Wl,-rpath,${libraries}`];
  } catch {
    return debianFlags(downloads, output);
  }
}

/** @type {(downloads: string, output: string) => string[]} */
function debianFlags(downloads, output) {
  const root = join(downloads, 'vectorscan');
  if (!existsSync(root)) unpackDebianPackages(root);

  // Debian's static library is not position-independent, so the shared one travels beside the addon.
  const shared = readdirSync(root, { recursive: true, encoding: 'utf8' }).find((path) => path.endsWith('/libhs.so.5'));
  if (!shared) throw new Error("Debian's package holds no libhs.so.5");
  const library = join(output, 'libhs.so.5');
  copyFileSync(join(root, shared), `${library}.new`);
  renameSync(`${library}.new`, library);
  copyFileSync(join(root, 'usr/share/doc/libvectorscan5/copyright'), join(output, 'libhs.copyright'));
  return [`-I${join(root, 'usr/include/hs')}`, library, '-Wl,-rpath,$ORIGIN'];
}

/** @type {(root: string) => void} */
function unpackDebianPackages(root) {
  mkdirSync(dirname(root), { recursive: true });
  const work = mkdtempSync(`${root}-`);
  try {
    mkdirSync(join(work, 'lists/partial'), { recursive: true });
    const privately = ['-o', `Dir::State::Lists=${work}/lists`, '-o', `Dir::Cache=${work}`];
    // One unreachable source fails the update, though the one that matters may have been read.
    spawnSync('apt-get', [...privately, 'update']);
    run('apt-get', [...privately, 'download', 'libvectorscan-dev', 'libvectorscan5'], work);
    for (const name of readdirSync(work).filter((name) => name.endsWith('.deb')))
      run('dpkg', ['-x', name, 'root'], work);
    renameSync(join(work, 'root'), root);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

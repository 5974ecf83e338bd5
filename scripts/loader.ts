import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

// Becomes dist/loader.js, through which every entry point starts. Compiling the bundle would take longer than Node
// takes to start, so it comes with V8's compiled code. V8 ignores that if it was made by another version.

/** A hash of the bundle, put in by the build: V8 itself only compares lengths. */
declare const BUILD: string;

const programPath = join(__dirname, 'program.js');
const cachePath = join(__dirname, `program-${BUILD}.cache`);

function readCache(): Buffer | undefined {
  try {
    return readFileSync(cachePath);
  } catch {
    return undefined;
  }
}

const script = new Script(readFileSync(programPath, 'latin1'), { filename: programPath, cachedData: readCache() });

/** A function for each entry point, which runs it and gives its exports. */
export const entries: Record<string, () => unknown> = script.runInThisContext()(require, programPath);

/** Keeps the code of every function that has run so far. */
export function saveCompiledCode(): void {
  writeFileSync(`${cachePath}.new`, script.createCachedData());
  renameSync(`${cachePath}.new`, cachePath);
}

import { closeSync, fstatSync, openSync } from 'node:fs';
import { resolve } from 'node:path';
import { formatOf } from '../content/documents/format.ts';
import { feed, type Sink } from '../content/file.ts';
import type { Inspector } from './inspector.ts';
import type { Result } from './result.ts';
import { countOf } from './sightings.ts';
import { bytesOf, type ListedFile } from './walk.ts';

/** The files of a scan. Each thread takes the next one for itself, so none waits to be handed work. */
export interface Worklist {
  /** The paths are kept apart from `named`, as strings cross to a thread several times faster than objects. */
  readonly rawPaths: readonly string[];
  readonly named: ReadonlySet<string>;
  /** A counter in shared memory: how many files have been taken. */
  readonly taken: Int32Array;
}

/** What one thread did. Only documents and files with findings have a result, under their place in the list. */
export interface Share {
  readonly fileCount: number;
  readonly results: readonly (readonly [index: number, result: Result])[];
}

export function scanShare({ rawPaths, named, taken }: Worklist, inspector: Inspector, onBlock?: () => void): Share {
  const results: [number, Result][] = [];
  for (let fileCount = 0; ; fileCount++) {
    const index = Atomics.add(taken, 0, 1);
    const rawPath = rawPaths[index];
    if (rawPath === undefined) return { fileCount, results };
    const result = scanFile({ rawPath, named: named.has(rawPath) }, inspector, onBlock);
    if (result && (result.document || countOf(result.findings) > 0)) results.push([index, result]);
  }
}

function scanFile({ rawPath, named }: ListedFile, inspector: Inspector, onBlock?: () => void): Result | undefined {
  const pathBytes = bytesOf(rawPath);
  const path = pathBytes.toString();
  let file: number | undefined;
  try {
    file = openSync(pathBytes, 'r');
    const source = { path, name: inspector.nameOf(path) };
    const isStream = named && !fstatSync(file).isFile();
    let unread: Result | undefined;
    const read = feed(file, (isBinary, opening) => {
      if (!isStream && formatOf(opening, path))
        unread = inspector.defer(source, { name: path, path: absolute(rawPath) });
      else if (isBinary && !named) unread = inspector.skipBinary(source).end();
      return unread ? undefined : watched(inspector.open(source, opening, named), onBlock);
    });
    return read ?? unread;
  } catch (error) {
    inspector.tally.couldNotRead(path, error);
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** A path that still holds in an extractor, which runs in another folder. */
function absolute(rawPath: string): Buffer {
  return bytesOf(resolve(Buffer.from(process.cwd()).toString('latin1'), rawPath));
}

function watched(sink: Sink<Result>, onBlock?: () => void): Sink<Result> {
  if (!onBlock) return sink;
  onBlock();
  return { push: (block): unknown => sink.push(block) ?? onBlock(), end: (block): Result => sink.end(block) };
}

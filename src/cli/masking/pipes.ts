import { execFileSync } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';

export interface Pipe {
  readonly writeEnd: number;
  /** Closes our copy of the write end and gives the read end. Call it once the child has started. */
  takeReadEnd(): Readable;
}

/**
 * Real pipes, where they can be had. What Node gives a child are sockets, and on Linux a script that writes to
 * `/dev/stderr` or `/dev/stdout` fails on those.
 */
export function makePipes(count: number): Pipe[] | undefined {
  if (process.platform !== 'linux') return undefined;
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'sluice-'));
    const paths = Array.from({ length: count }, (_, index) => join(folder as string, String(index)));
    execFileSync('mkfifo', paths, { stdio: 'ignore' });
    return paths.map(openPipe);
  } catch {
    return undefined;
  } finally {
    if (folder) rmSync(folder, { recursive: true });
  }
}

function openPipe(path: string): Pipe {
  const readEnd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const writeEnd = openSync(path, constants.O_WRONLY);
  return {
    writeEnd,
    takeReadEnd(): Readable {
      closeSync(writeEnd);
      return new Socket({ fd: readEnd, writable: false });
    },
  };
}

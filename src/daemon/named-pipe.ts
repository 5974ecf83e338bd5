import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { connect, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { attempt } from '../base/attempt.ts';
import { nativeProgram } from '../base/installation.ts';
import { writePrivately } from '../base/private-files.ts';
import { SOCKET } from './folder.ts';

// On Windows all users' pipes share one namespace. So each daemon's pipe has a name that no one can take in advance,
// made of its pid and a random part, and the socket file in the user's profile holds that id.

const pipeNamed = (id: string): string => `\\\\.\\pipe\\sluice-${id}`;
const idIn = (folder: string): string => attempt(() => readFileSync(join(folder, SOCKET), 'utf8')) ?? '';

/**
 * Whether the pipe belongs to a live daemon of this user's. Anyone could make a dead daemon's pipe again, and only a
 * process's own user may signal it.
 */
export function hasOwnSocket(folder: string): boolean {
  const pid = Number.parseInt(idIn(folder), 10);
  return pid > 0 && attempt(() => process.kill(pid, 0)) === true;
}

export function connectTo(folder: string): Socket {
  return connect(pipeNamed(idIn(folder)));
}

/** Listens in place of any other daemon of the working folder. Returns a test of whether it still has the socket. */
export async function listen(server: Server): Promise<() => boolean> {
  const id = `${process.pid}-${crypto.randomUUID()}`;
  await once(server.listen(pipeNamed(id)), 'listening');
  // Node's pipe lets other users connect, though not write. The shim can close it to them altogether.
  const shim = nativeProgram('sluice-hook');
  if (existsSync(shim)) {
    const { spawn } = await import('node:child_process');
    const [status] = await once(
      spawn(shim, ['--restrict', pipeNamed(id)], { stdio: 'ignore', windowsHide: true }),
      'exit',
    );
    if (status !== 0) throw new Error("the daemon's pipe could not be closed to other users");
  }
  writePrivately(SOCKET, id);
  return () => idIn('.') === id;
}

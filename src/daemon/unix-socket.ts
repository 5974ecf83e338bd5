import { once } from 'node:events';
import { lstatSync, renameSync, rmSync, statSync } from 'node:fs';
import { connect, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { attempt } from '../base/attempt.ts';
import { SOCKET } from './folder.ts';

/** Whether this user made the socket, in a folder that no one else can enter. Payloads are sent to no other socket. */
export function hasOwnSocket(folder: string): boolean {
  try {
    const [{ uid, mode }, socket] = [statSync(folder), lstatSync(join(folder, SOCKET))];
    return uid === process.geteuid?.() && socket.uid === uid && (mode & 0o077) === 0;
  } catch {
    return false;
  }
}

/** Connects from inside the folder, since a socket's path may be only about 100 bytes long. */
export function connectTo(folder: string): Socket {
  // An agent may have removed the folder that it works in.
  const before = attempt(() => process.cwd()) ?? '/';
  process.chdir(folder);
  try {
    return connect(SOCKET);
  } finally {
    attempt(() => process.chdir(before));
  }
}

/** Listens in the working folder, in place of any other daemon. Returns a test of whether it still has the socket. */
export async function listen(server: Server): Promise<() => boolean> {
  // Renaming is atomic, so no caller ever finds the name missing or half made.
  const own = `${SOCKET}.${process.pid}`;
  rmSync(own, { force: true });
  await once(server.listen({ path: own, backlog: 1024 }), 'listening');
  const { ino } = lstatSync(own);
  renameSync(own, SOCKET);
  return () => lstatSync(SOCKET, { throwIfNoEntry: false })?.ino === ino;
}

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Environment } from '../base/locations.ts';
import type { KnownValue } from '../engine/known/known-values.ts';
import type { HookReply } from '../hosts/call.ts';
import { exportKnown, knownIn } from '../pipeline/known/store.ts';
import { daemonFolder, SOCKET } from './folder.ts';
import { isStarting } from './launch.ts';
import type { Request } from './protocol.ts';

/** The longest wait for a daemon to start. Without the shim, the host waits for the hook's process to end. */
const LONGEST_WAIT_MS = 3000;

/** The daemon's half: takes the values that a caller has learned in a folder, and answers with all that it knows there. */
export function answerKnown({ cwd, payload }: Request): HookReply {
  const known = knownIn(cwd);
  known.add(JSON.parse(new TextDecoder().decode(payload)));
  return { stdout: JSON.stringify(known.values.list), exitCode: 0 };
}

/** The caller's half: sends what this process has learned, and adds what the daemon knows, if one runs. */
export async function shareKnown(workspace: string, env: Environment, learned: readonly KnownValue[]): Promise<void> {
  const folder = daemonFolder(env);
  // The socket code takes a millisecond to load, which a command with no daemon need not pay.
  if (!existsSync(join(folder, SOCKET))) return;
  const { askDaemon } = await import('./client.ts');
  const payload = Buffer.from(JSON.stringify(learned));
  const reply = await askDaemon(folder, { command: 'known', cwd: workspace, payload });
  if (reply?.stdout.startsWith('[')) knownIn(workspace).add(JSON.parse(reply.stdout));
}

/** Gives a daemon that is starting the values that this process learned in its place. */
export async function handOverKnown(env: Environment): Promise<void> {
  const folder = daemonFolder(env);
  const learned = exportKnown().filter(([, values]) => values.length > 0);
  if (learned.length === 0 || !isStarting(folder)) return;
  const giveUpAt = Date.now() + LONGEST_WAIT_MS;
  while (isStarting(folder) && Date.now() < giveUpAt) await new Promise((resolve) => setTimeout(resolve, 10));
  for (const [root, values] of learned) await shareKnown(root, env, values);
}

import { readFileSync } from 'node:fs';
import { now } from '../engine/deadline.ts';
import { Guard } from '../guard/guard.ts';
import { answerHook } from '../hosts/answer.ts';
import type { HookReply } from '../hosts/call.ts';
import { daemonFolder } from './folder.ts';

/** Answers the hook call on this process's stdin: through the daemon if it answers, and by itself if not. */
export async function answerOnStdio(args: readonly string[]): Promise<void> {
  const { env } = process;
  // `sluice-hook` sets this when it has tried the daemon already. Its pipe blocks, so no stream is needed to read it.
  let spentMs = Number(env.SLUICE_SPENT_MS);
  const isRelayed = !Number.isNaN(spentMs);
  const payload = isRelayed ? readFileSync(0) : Buffer.concat(await process.stdin.toArray());
  const call = { args, cwd: process.cwd(), env, payload };

  if (!isRelayed) {
    const { askDaemon } = await import('./client.ts');
    const began = now();
    const reply = await askDaemon(daemonFolder(env), { command: 'hook', ...call });
    if (reply) return print(reply);
    spentMs = now() - began;
  }

  const guard = new Guard();
  print(await answerHook({ ...call, startedAt: now(), spentMs }, guard));
  for (const warning of await guard.close()) process.stderr.write(`sluice: ${warning}\n`);
  try {
    (await import('./launch.ts')).launchDaemon(env);
  } catch {
    // Hooks work without a daemon. `sluice doctor` says why there is none.
  }
  // The host waits for the exit, which a vendor's unfinished connection or token command would put off.
  process.stdout.write('', () => process.stderr.write('', () => process.exit()));
}

function print({ stdout, stderr, exitCode }: HookReply): void {
  process.stdout.write(stdout);
  if (stderr) process.stderr.write(stderr);
  process.exitCode = exitCode;
}

import { readFileSync, writeFileSync } from 'node:fs';
import { attempt } from '../base/attempt.ts';
import { now } from '../base/deadline.ts';
import { Guard } from '../guard/guard.ts';
import { answerHook } from '../hosts/answer.ts';
import type { HookCall, HookReply } from '../hosts/call.ts';
import { daemonFolder } from './folder.ts';
import { handOverKnown } from './known-values.ts';
import { announceDaemon, launchDaemon } from './launch.ts';
import { encodeReply } from './protocol.ts';

/** Answers the hook call on this process's stdin: through the daemon if it answers, and by itself if not. */
export async function answerOnStdio(args: readonly string[]): Promise<void> {
  const { env } = process;
  const origin = { args, cwd: attempt(() => process.cwd()) ?? '/', env };

  if (env.SLUICE_SPENT_MS !== undefined) {
    // `sluice-hook` has tried the daemon already. Its pipes block, so no stream has to be loaded for them.
    const call = { ...origin, payload: readFileSync(0), startedAt: now(), spentMs: Number(env.SLUICE_SPENT_MS) };
    await answerHere(call, (reply) => writeFileSync(1, encodeReply(reply)));
    process.exit();
  }
  const { askDaemon } = await import('./client.ts');
  const payload = Buffer.concat(await process.stdin.toArray());
  const began = now();
  const reply = await askDaemon(daemonFolder(env), { command: 'hook', ...origin, payload });
  if (reply) print(reply);
  else await answerHere({ ...origin, payload, startedAt: now(), spentMs: now() - began }, print);
  // A vendor's unfinished connection or token command would put off the exit, for which the host may be waiting.
  process.stdout.write('', () => process.stderr.write('', () => process.exit()));
}

/**
 * Answers in this process. The record is written and the daemon marked as starting before the reply goes out, as the
 * user may look for either next.
 */
async function answerHere(call: HookCall, send: (reply: HookReply) => void): Promise<void> {
  const guard = new Guard();
  const reply = await answerHook(call, guard);
  const warnings = (await guard.close()).map((warning) => `sluice: ${warning}\n`);
  // Hooks work without a daemon. `sluice doctor` says why there is none.
  const announced = attempt(() => announceDaemon(call.env));
  send({ ...reply, stderr: (reply.stderr ?? '') + warnings.join('') });
  if (announced) await launchDaemon(call.env, { isHook: true });
  if (announced !== undefined) await handOverKnown(call.env);
}

function print({ stdout, stderr, exitCode }: HookReply): void {
  process.stdout.write(stdout);
  if (stderr) process.stderr.write(stderr);
  process.exitCode = exitCode;
}

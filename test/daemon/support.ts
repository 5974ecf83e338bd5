import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { token } from '../engine/support.ts';
import { sandbox } from '../support/sandbox.ts';

/** A user with Sluice installed into Cursor, whose file reads go through the installed command. */
export function installed(options = {}) {
  const user = sandbox(options);
  expect(user.sluice(['install', 'cursor']).status).toBe(0);
  const command = JSON.parse(readFileSync(join(user.home, '.cursor/hooks.json'), 'utf8')).hooks.beforeReadFile[0]
    .command;
  const payload = (content) =>
    JSON.stringify({ hook_event_name: 'beforeReadFile', file_path: join(user.workspace, 'a.txt'), content });

  async function read(content, through = command) {
    const hook = spawn('sh', ['-c', through], { env: user.env, cwd: user.workspace });
    hook.stdin.on('error', () => {}).end(payload(content));
    const [stdout, stderr, [status]] = await Promise.all([text(hook.stdout), text(hook.stderr), once(hook, 'close')]);
    expect(stdout + stderr).not.toContain(token);
    return { ...JSON.parse(stdout || '{}'), stderr, status };
  }

  async function expectRightAnswers(through = command) {
    expect(await read(`key ${token}`, through)).toMatchObject({
      permission: 'deny',
      user_message: expect.stringContaining('GitHub token'),
    });
    expect(await read('plain text', through)).toMatchObject({ permission: 'allow', status: 0 });
  }

  const status = () => JSON.parse(user.sluice(['daemon', 'status', '--format', 'json']).stdout);
  function startDaemon() {
    expect(user.sluice(['daemon', 'start']).status).toBe(0);
    return status().pid;
  }

  const folder = join(user.home, '.local/state/sluice/daemon');
  return { ...user, command, payload, read, expectRightAnswers, status, startDaemon, folder };
}

/** An orphan may stay a zombie where nothing reaps it. */
export function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export const eventually = (value) => expect.poll(value, { timeout: 20_000, interval: 50 });

import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  cpSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { connect, createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { downloadedLibrary } from '../../scripts/native/debian-vectorscan.ts';
import { encodeReply } from '../../src/daemon/protocol.ts';
import { vectorscanVersion } from '../../src/engine/prefilter/vectorscan.ts';
import { token } from '../engine/support.ts';
import { CLI, sandbox } from '../support/sandbox.ts';
import { eventually, installed, isRunning } from './support.ts';

const large = 'const value = compute(input);\n'.repeat(40_000);

/** A second installation, which a test may damage. */
function copyOfSluice(user) {
  const dist = join(user.root, 'other sluice/dist');
  cpSync(dirname(CLI), dist, { recursive: true });
  symlinkSync(join(CLI, '../../node_modules'), join(dist, '../node_modules'));
  return { dist, command: user.command.replaceAll(dirname(CLI), dist) };
}

test('the first call is answered without a daemon, and starts one for the next', async () => {
  const user = installed();
  expect(user.status()).toMatchObject({ running: false });
  expect(await user.read(token)).toMatchObject({ permission: 'deny' });
  expect(user.status()).toMatchObject({ running: true, calls: 0, prefilter: 'vectorscan' });
  await user.expectRightAnswers();
  expect(user.status().calls).toBe(2);
  expect(statSync(user.folder).mode & 0o777).toBe(0o700);
});

test('`sluice hook` answers alike, with a daemon and without', async () => {
  const user = installed();
  const command = `"${process.execPath}" "${CLI}" hook`;
  await user.expectRightAnswers(command);
  const { calls } = user.status();
  await user.expectRightAnswers(command);
  expect(user.status().calls).toBeGreaterThan(calls);
});

test('`sluice hook` answers from a folder that has been removed', async () => {
  const user = installed();
  user.startDaemon();
  await user.expectRightAnswers(`mkdir gone && cd gone && rmdir ../gone && "${process.execPath}" "${CLI}" hook`);
  expect(user.status().calls).toBe(2);
});

test('a large payload is scanned to its end', async () => {
  const user = installed();
  user.startDaemon();
  user.configure('budgetMs: 20000\n');
  expect(await user.read(large)).toMatchObject({ permission: 'allow' });
  expect((await user.read(large + token)).user_message).toContain('line 40001');
});

test('the entry that release 0.1.0 installed still answers, through the daemon', async () => {
  const user = installed();
  user.startDaemon();
  const dist = dirname(CLI);
  await user.expectRightAnswers(
    `"${dist}/native/sluice-hook" "${process.execPath}" "${dist}/hook.js" cursor beforeReadFile`,
  );
  expect(user.status().calls).toBe(2);
});

test("doctor takes a project's entries from release 0.1.0 for its own", () => {
  const user = sandbox();
  user.sluice(['install', 'cursor', '--scope', 'project']);
  const released = user.read('.cursor/hooks.json').replace(/native\/[\w-]+\/sluice-hook/g, 'native/sluice-hook');
  expect(released).toContain('dist/native/sluice-hook');
  user.write('.cursor/hooks.json', released);
  const { status, stdout } = user.sluice(['doctor']);
  expect(stdout).toMatch(/^ok +hooks +Cursor \(project.*stopped a canary/m);
  expect(status).toBe(0);
});

test('stop ends the daemon, and start does not make a second', async () => {
  const user = installed();
  const pid = user.startDaemon();
  expect(user.startDaemon()).toBe(pid);
  expect(user.sluice(['daemon', 'stop']).stdout).toContain('stopped');
  expect(user.sluice(['daemon', 'status']).status).toBe(1);
  await eventually(() => isRunning(pid)).toBe(false);
});

test('each call brings its own environment, whichever call started the daemon', async () => {
  const user = installed();
  user.startDaemon();
  user.write(join(user.root, 'elsewhere/sluice/config.yaml'), 'mode: observe\n');
  expect(await user.read(token, `XDG_CONFIG_HOME="${user.root}/elsewhere" ${user.command}`)).toMatchObject({
    permission: 'allow',
  });
  expect(await user.read(token)).toMatchObject({ permission: 'deny' });
});

test('the daemon gives way to a newer build', async () => {
  const user = installed();
  const old = user.startDaemon();
  await user.expectRightAnswers(copyOfSluice(user).command);
  await eventually(() => isRunning(old)).toBe(false);
  expect(user.status()).toMatchObject({ running: true });
});

test.runIf(process.platform === 'linux')('a daemon that is busy, not frozen, is waited for', async () => {
  const user = installed();
  mkdirSync(user.folder, { recursive: true, mode: 0o700 });
  const busy = createServer((socket) => {
    for (const until = Date.now() + 1000; Date.now() < until; );
    socket.resume().end(encodeReply({ stdout: '{"from":"the busy daemon"}', exitCode: 0 }));
  }).listen(join(user.folder, 'socket'));
  await once(busy, 'listening');
  onTestFinished(() => void busy.close());
  expect(await user.read('plain')).toMatchObject({ from: 'the busy daemon' });
});

test('a large payload that runs past the budget is denied by the daemon, with the advice to try again', async () => {
  const user = installed();
  user.startDaemon();
  user.configure('budgetMs: 1\n');
  const withoutNode = `PATH=/gone ${user.command.replace(process.execPath, '/gone/node')}`;
  expect((await user.read(large.repeat(8), withoutNode)).user_message).toMatch(/time budget.*try again/);
});

describe('hooks stay right, and a daemon comes back by itself,', () => {
  test('after it was killed and left its socket behind', async () => {
    const user = installed();
    const pid = user.startDaemon();
    process.kill(pid, 'SIGKILL');
    await user.expectRightAnswers();
    expect(user.status()).toMatchObject({ running: true });
  });

  test.each([
    ['hangs up in the middle of a request', (socket) => socket.once('data', () => socket.destroy())],
    ['dies halfway through its answer', (socket) => socket.end('.=\0\0\0\0\0\0\0\x63\0\0\0\0{"permission":"allow"')],
    ['falls silent after a keep-alive byte', (socket) => socket.write('.')],
  ])('when it %s', async (_name, behave) => {
    const user = installed();
    mkdirSync(user.folder, { recursive: true, mode: 0o700 });
    const broken = createServer((socket) => behave(socket.on('error', () => {}))).listen(join(user.folder, 'socket'));
    await once(broken, 'listening');
    onTestFinished(() => void broken.close());
    await user.expectRightAnswers();
    expect(user.status()).toMatchObject({ running: true });
  });

  test('while it is frozen', async () => {
    const user = installed();
    const pid = user.startDaemon();
    process.kill(pid, 'SIGSTOP');
    try {
      await user.expectRightAnswers();
      expect(await user.read(large + token)).toMatchObject({ permission: 'deny' });
      expect(user.status()).toMatchObject({ running: true, pid: expect.not.toBeOneOf([pid]) });
    } finally {
      process.kill(pid, 'SIGCONT');
    }
    await eventually(() => isRunning(pid)).toBe(false);
  });

  test('when many hooks start it at once', async () => {
    const user = installed();
    user.configure('budgetMs: 20000\n');
    await Promise.all(Array.from({ length: 8 }, () => user.expectRightAnswers()));
    expect(user.status()).toMatchObject({ running: true });
    expect(
      user.sluice(['log', '--format', 'jsonl']).stdout.match(/GitHub token|github-token/g)?.length,
    ).toBeGreaterThanOrEqual(8);
  });

  test('after nonsense on its socket', async () => {
    const user = installed();
    const pid = user.startDaemon();
    for (const nonsense of ['', 'abc', '\0\0\0\0\0\0\0\0', '\xff'.repeat(64), '\0\0\0\x01\0\0\0\0x']) {
      await once(connect(join(user.folder, 'socket')).end(nonsense, 'latin1').resume(), 'close');
    }
    await user.expectRightAnswers();
    expect(user.status().pid).toBe(pid);
  });

  test('in a home with a very long path and spaces', async () => {
    const user = installed({ homeName: `${'a long name '.repeat(12)}/${'x'.repeat(200)}` });
    user.startDaemon();
    await user.expectRightAnswers();
    expect(user.status().calls).toBeGreaterThan(0);
  });

  test('when the compiled database is corrupt', async () => {
    const user = installed();
    const { dist, command } = copyOfSluice(user);
    const path = join(dist, `main.${process.arch}.db`);
    const damaged = readFileSync(path).fill(0x55, statSync(path).size - 5000, statSync(path).size - 4000);
    writeFileSync(path, damaged);
    await user.expectRightAnswers(command);
    expect(readFileSync(path).equals(damaged)).toBe(false);
  });

  test('without Vectorscan', async () => {
    const user = installed();
    const { dist, command } = copyOfSluice(user);
    rmSync(join(dist, `native/${process.platform}-${process.arch}/vectorscan.node`));
    user.configure('budgetMs: 20000\n');
    await user.expectRightAnswers(command);
    expect(user.status()).toMatchObject({ prefilter: 'portable' });
  });

  test.runIf(downloadedLibrary()).each([
    ['5.4.10', 'portable'],
    ['5.4.12', 'portable'],
    ['5.4.13', 'vectorscan'],
    ['5.10.0', 'vectorscan'],
  ])('with Vectorscan %s, on the %s prefilter', async (version, prefilter) => {
    const user = installed();
    const { dist, command } = copyOfSluice(user);
    const path = join(dist, `native/${process.platform}-${process.arch}/libhs.so.5`);
    const library = readFileSync(path);
    library.write(version, library.indexOf(`${vectorscanVersion()} `));
    writeFileSync(path, library);
    user.configure('budgetMs: 20000\n');
    await user.expectRightAnswers(command);
    expect(user.status()).toMatchObject({ prefilter });
  });

  test.each([
    ['crashes', 'process.exit(1)'],
    ['hangs', '{ for (;;); }'],
  ])('when the worker with a large payload %s', async (_name, fault) => {
    const user = installed();
    const { dist, command } = copyOfSluice(user);
    writeFileSync(
      join(dist, 'hook-worker.js'),
      `exports.ready = () => ({ result: 0 }); exports.hook = () => ${fault};`,
    );
    await user.expectRightAnswers(command);
    expect(user.status()).toMatchObject({ running: true });
    expect(await user.read(large + token, command)).toMatchObject({ permission: 'deny' });
    await user.expectRightAnswers(command);
  });
});

describe('no payload goes to a socket', () => {
  async function expectShunned(prepare) {
    const user = installed();
    mkdirSync(user.folder, { recursive: true, mode: 0o700 });
    let received = '';
    const stranger = createServer((socket) => socket.on('data', (chunk) => (received += chunk)));
    await once(stranger.listen(join(user.folder, 'socket')), 'listening');
    onTestFinished(() => void stranger.close());
    prepare(user.folder);
    expect(await user.read(token)).toMatchObject({ permission: 'deny' });
    expect(received).not.toContain(token);
    return user;
  }

  test('in a folder that others can enter', async () => {
    await expectShunned((folder) => chmodSync(folder, 0o777));
  });

  // Only root can give a file away.
  test.runIf(process.geteuid?.() === 0)('that someone else owns', async () => {
    const user = await expectShunned((folder) => chownSync(join(folder, 'socket'), 4321, 4321));
    expect(user.status()).toMatchObject({ running: true });
  });

  test.runIf(process.geteuid?.() === 0)('in a folder that someone else owns', async () => {
    const user = await expectShunned((folder) => chownSync(folder, 4321, 4321));
    await user.expectRightAnswers();
    expect(user.sluice(['daemon', 'start']).stderr).toContain('belongs to another user');
  });
});

describe('when Node has moved', () => {
  test('the one on the PATH is used', async () => {
    const user = installed();
    await user.expectRightAnswers(user.command.replace(process.execPath, '/gone/node'));
  });

  test('and there is no other, the call is blocked with the cure', async () => {
    const user = installed();
    const reply = await user.read('plain', `PATH=/gone ${user.command.replace(process.execPath, '/gone/node')}`);
    expect(reply).toMatchObject({ status: 2, stderr: expect.stringContaining('Run `sluice install` again') });
  });
});

test('hooks need no other package', async () => {
  const user = installed();
  const { dist, command } = copyOfSluice(user);
  rmSync(join(dist, '../node_modules'));
  user.configure("detectors: [{ id: ticket, pattern: 'ÄÖ-\\pL{4}' }]");
  await user.expectRightAnswers(command);
  expect(await user.read('see ÄÖ-üßxé', command)).toMatchObject({ permission: 'deny' });
});

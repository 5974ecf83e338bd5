import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { downloadedLibrary } from '../../scripts/native/debian-vectorscan.ts';
import { buildBinding, buildShim } from '../../scripts/native/parts.ts';
import { hostTarget } from '../../scripts/native/targets.ts';
import { nativeFile } from '../../src/base/installation.ts';
import { decodeRequest, encodeReply, REQUEST_HEAD, requestLength } from '../../src/daemon/protocol.ts';
import { sandbox } from '../support/sandbox.ts';

const FELL_BACK = 'answered without the daemon';
const SANITIZE = ['-g', '-fsanitize=address,undefined', '-fno-sanitize-recover=all'];

describe.runIf(process.platform === 'linux')('under AddressSanitizer and UBSan', () => {
  test('the binding survives any arguments, patterns and damaged databases', () => {
    const { root } = sandbox();
    buildBinding(hostTarget(), root, SANITIZE);
    const runtime = execFileSync('cc', ['-print-file-name=libasan.so'], { encoding: 'utf8' }).trim();
    // Vectorscan throws C++ exceptions, which the runtime can intercept only if that library is loaded with it.
    const env = { LD_PRELOAD: `${runtime} libstdc++.so.6`, ASAN_OPTIONS: 'detect_leaks=0' };
    const args = [
      join(import.meta.dirname, 'fuzz-binding.mjs'),
      join(root, 'vectorscan.node'),
      downloadedLibrary() ? nativeFile('libhs.so.5') : 'libhs.so.5',
    ];
    expect(spawnSync(process.execPath, args, { env, encoding: 'utf8' })).toMatchObject({
      stdout: 'survived\n',
      stderr: '',
      status: 0,
    });
  });

  test('the shim prints a whole answer or falls back, whatever the daemon sends', async () => {
    const { root, home, write } = sandbox();
    buildShim(hostTarget(), root, SANITIZE);
    const folder = join(home, '.local/state/sluice/daemon');
    mkdirSync(folder, { recursive: true, mode: 0o700 });

    let toSend = Buffer.alloc(0);
    let request = Buffer.alloc(0);
    const daemon = createServer((socket) => {
      let received = Buffer.alloc(0);
      socket.on('error', () => {});
      socket.on('data', (chunk) => {
        received = Buffer.concat([received, chunk]);
        if (received.length < REQUEST_HEAD || received.length < requestLength(received)) return;
        request = received;
        socket.end(toSend);
      });
    });
    await once(daemon.listen(join(folder, 'socket')), 'listening');
    onTestFinished(() => void daemon.close());

    // A script stands in for Node: it keeps the payload and gives a fixed answer.
    const script = write(
      'fallback.sh',
      `cat > payload; cat ${write('answer', encodeReply({ stdout: FELL_BACK, exitCode: 0 }))}`,
    );
    const fellBack = (printed, payload) =>
      printed.toString() === FELL_BACK && payload.equals(readFileSync(join(root, 'payload')));

    async function call(payload, sent) {
      toSend = sent;
      const shim = spawn(join(root, 'sluice-hook'), ['/bin/sh', script], {
        env: { HOME: home, PATH: process.env.PATH, A: 'b=c' },
        cwd: root,
      });
      shim.stdin.end(payload);
      const [stdout, stderr, [status]] = await Promise.all([
        buffer(shim.stdout),
        text(shim.stderr),
        once(shim, 'close'),
      ]);
      expect(stderr).not.toMatch(/Sanitizer|runtime error/);
      expect([0, 2]).toContain(status);
      return stdout;
    }

    const payloads = fc
      .oneof(fc.uint8Array(), fc.constant(new Uint8Array(300_000).fill(61)))
      .map((bytes) => Buffer.from(bytes));
    await fc.assert(
      fc.asyncProperty(
        payloads,
        fc.string({ unit: 'binary' }),
        fc.nat(),
        fc.uint8Array({ size: 'medium' }),
        async (payload, stdout, cut, noise) => {
          const answer = Buffer.concat([Buffer.from('..'), encodeReply({ stdout, exitCode: 0 })]);
          const printed = await call(payload, answer);
          // On a busy machine this process can be slower than the shim is patient.
          if (!fellBack(printed, payload)) {
            expect(printed.toString()).toBe(stdout);
            expect(decodeRequest(request)).toMatchObject({
              command: 'hook',
              script,
              cwd: root,
              args: [],
              env: { A: 'b=c' },
            });
            expect(payload.equals(decodeRequest(request).payload)).toBe(true);
          }
          expect(fellBack(await call(payload, answer.subarray(0, cut % answer.length)), payload)).toBe(true);
          await call(payload, Buffer.concat([Buffer.from('='), noise]));
        },
      ),
      { seed: 1, numRuns: 40 },
    );
    expect(request.length).toBeGreaterThan(0);
  });
});

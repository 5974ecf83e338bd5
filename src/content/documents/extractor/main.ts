import { closeSync, fstatSync, openSync, type PathLike } from 'node:fs';
import { asBuffer } from '../../../base/encoding.ts';
import { messageOf, SluiceError } from '../../../base/errors.ts';
import { bytesAt } from '../../file.ts';
import { LIMITS } from '../limits.ts';
import type { DocumentSource } from '../piece.ts';
import type { Reply } from '../stream.ts';
import type { Input } from './input.ts';
import { Output } from './output.ts';
import { Quota } from './quota.ts';
import { unpack } from './unpack.ts';
import { startWatchdog } from './watchdog.ts';

// The extractor process. It takes one document at a time, and ends when its parent does.

const CHUNK_BYTES = 256 * 1024;

const watch = startWatchdog();

/** Resolves once the pipe has taken the reply, so a slow parent holds the extractor back. */
function send(reply: Reply): Promise<void> {
  return new Promise((resolve) => process.send?.(reply, () => resolve()));
}

async function extract(source: DocumentSource): Promise<void> {
  const { name } = source;
  if ('bytes' in source) {
    const bytes = asBuffer(source.bytes);
    return extractInput({ name, size: bytes.length, bytes, chunks: chunksOf(bytes) });
  }
  const fd = openSync(source.path as PathLike, 'r');
  try {
    await extractInput({ name, size: fstatSync(fd).size, fd, chunks: chunksFrom(fd) });
  } finally {
    closeSync(fd);
  }
}

async function extractInput(input: Input): Promise<void> {
  const quota = new Quota(input.size ?? 0);
  const output = new Output(quota, (pieces) => send({ pieces }));
  await unpack(input, { location: {}, depth: 0, quota, output, unpack });
  await output.flush();
}

async function* chunksOf(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

async function* chunksFrom(fd: number): AsyncGenerator<Buffer> {
  for (let position = 0; ; ) {
    const chunk = bytesAt(fd, position, CHUNK_BYTES);
    if (chunk.length === 0) return;
    position += chunk.length;
    yield chunk;
  }
}

process.on('disconnect', () => process.exit());
// PDF.js leaves the failures of its own background tasks unhandled. Those that matter also reject a call of ours.
process.on('unhandledRejection', () => {});
process.on('message', async (source: DocumentSource) => {
  try {
    await watch(() => extract(source));
    await send({ pieces: [], done: true, spent: process.memoryUsage.rss() > LIMITS.memoryBytes * 0.6 });
  } catch (failure) {
    const code = failure instanceof SluiceError ? failure.code : 'UNREADABLE';
    await send({ pieces: [], done: true, error: { code, message: messageOf(failure) } });
  }
});

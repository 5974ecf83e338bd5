import { on, once } from 'node:events';
import { Parser, type ReadEntry } from 'tar';
import { type Context, type Input, memberLocation, unpackMember } from './input.ts';

export async function readTar({ chunks }: Input, context: Context): Promise<void> {
  const { output, location, quota } = context;
  const parser = new Parser({ zstd: false });
  let isDamaged = false;
  parser.on('warn', () => {
    isDamaged = true;
  });
  // Sparse files, and the other kinds that only GNU tar reads.
  parser.on('ignoredEntry', ({ path, size }: ReadEntry) => {
    if (size > 0) output.gap(memberLocation(path, context), 'unsupported');
  });

  async function feed(): Promise<void> {
    try {
      for await (const chunk of chunks) if (!parser.write(chunk)) await once(parser, 'drain');
    } finally {
      parser.end();
    }
  }

  async function readMembers(): Promise<void> {
    for await (const [entry] of on(parser, 'entry', { close: ['end'] }) as AsyncIterable<[ReadEntry]>) {
      quota.addMembers(1);
      const name = entry.path.replace(/^\.\//, '');
      if (entry.size > 0) await unpackMember({ name, size: entry.size, chunks: entry }, context);
      entry.resume();
    }
  }

  // The members that arrived before a failure of the stream are still read.
  const [members, feeding] = [readMembers(), Promise.allSettled([feed()])];
  await members;
  const [fed] = await feeding;
  if (fed.status === 'rejected') throw fed.reason;
  if (isDamaged) output.gap(location, 'damaged');
}

import { LIMITS, tooLargeToHold } from '../limits.ts';
import type { Location } from '../location.ts';
import type { Output } from './output.ts';
import type { Quota } from './quota.ts';

/** A file or an archive member that is being read. */
export interface Input {
  readonly name: string;
  /** Can be read once. */
  readonly chunks: AsyncIterable<Buffer>;
  /** Unknown inside a gzip stream. */
  readonly size?: number | undefined;
  /** The outermost input also has one of these two, for random access. */
  readonly fd?: number | undefined;
  readonly bytes?: Buffer | undefined;
}

/** Where in a document an extractor is, and what it writes to. */
export interface Context {
  readonly location: Location;
  /** How many containers enclose the input. */
  readonly depth: number;
  readonly quota: Quota;
  readonly output: Output;
  /** Reads a nested input of any format. */
  readonly unpack: (input: Input, context: Context) => Promise<void>;
  /** Set for the parts of an office file, whose pictures and fonts are not worth a gap each. */
  readonly ignoresBinary?: boolean | undefined;
}

/** The location of a member of the archive that is being read. */
export function memberLocation(name: string, { location }: Context): Location {
  return { members: [...(location.members ?? []), name] };
}

export function unpackMember(member: Input, context: Context): Promise<void> {
  return context.unpack(member, {
    ...context,
    location: memberLocation(member.name, context),
    depth: context.depth + 1,
  });
}

/** The first `length` bytes or more, and the input with them put back. */
export async function peek(input: Input, length: number): Promise<[opening: Buffer, input: Input]> {
  const iterator = input.chunks[Symbol.asyncIterator]();
  let opening: Buffer = Buffer.alloc(0);
  while (opening.length < length) {
    const { done, value } = await iterator.next();
    if (done) break;
    opening = opening.length === 0 ? value : Buffer.concat([opening, value]);
  }
  async function* chunks(): AsyncGenerator<Buffer> {
    yield opening;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [opening, { ...input, chunks: chunks() }];
}

/** The whole input in memory. `what` names it in the error if it is too large for that. */
export async function readWhole({ bytes, size, chunks }: Input, what: string): Promise<Buffer> {
  if ((size ?? 0) > LIMITS.heldBytes) throw tooLargeToHold(what);
  if (bytes) return bytes;
  // The system commits only the pages that get written, so room for the largest input costs nothing.
  const whole = Buffer.allocUnsafeSlow(size ?? LIMITS.heldBytes);
  let length = 0;
  for await (const chunk of chunks) {
    if (length + chunk.length > whole.length) throw tooLargeToHold(what);
    length += chunk.copy(whole, length);
  }
  return whole.subarray(0, length);
}

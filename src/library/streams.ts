import { Transform, type TransformCallback } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { asBuffer, NO_BYTES } from '../base/encoding.ts';
import { DocumentSniffer } from '../content/documents/sniffer.ts';
import type { Redactor } from '../redact/redactor.ts';
import { checkInput, withCode } from './failures.ts';

/**
 * Feeds a redactor strings as well as bytes. A token may end between the halves of a surrogate pair. Bytes that open
 * like a document are held, and its masked text comes at the end.
 */
export class StreamRedactor {
  /** The first half of a surrogate pair that ended the last chunk. */
  private half = '';
  private readonly sniffer = new DocumentSniffer();

  constructor(
    private readonly redactor: Redactor,
    private readonly redactDocument: (document: Buffer) => Promise<string>,
  ) {}

  push(chunk: string | Uint8Array): Buffer {
    checkInput(chunk);
    const text = this.sniffer.push(asBuffer(this.bytesOf(chunk)), typeof chunk === 'string');
    return text.length > 0 ? withCode(() => this.redactor.push(text)) : NO_BYTES;
  }

  async end(): Promise<Buffer> {
    const { document } = this.sniffer;
    if (document) return Buffer.from(await this.redactDocument(document.bytes()));
    return withCode(() => this.redactor.end(Buffer.concat([this.sniffer.end(), Buffer.from(this.half)])));
  }

  private bytesOf(chunk: string | Uint8Array): Uint8Array {
    const { half } = this;
    this.half = '';
    if (typeof chunk !== 'string') return half ? Buffer.concat([Buffer.from(half), chunk]) : chunk;
    const text = half + chunk;
    if ((text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800) this.half = text.slice(-1);
    return Buffer.from(this.half ? text.slice(0, -1) : text);
  }
}

export function webStream<Chunk extends string | Uint8Array>(chunks: StreamRedactor): TransformStream<Chunk, Chunk> {
  /** The output's decoder, if the first chunk was a string. */
  let decoder: StringDecoder | false | undefined;
  const emit = (bytes: Buffer, controller: TransformStreamDefaultController<Chunk>): void => {
    const output = decoder ? decoder.write(bytes) : bytes;
    if (output.length > 0) controller.enqueue(output as Chunk);
  };
  return new TransformStream({
    transform(chunk: Chunk, controller: TransformStreamDefaultController<Chunk>): void {
      decoder ??= typeof chunk === 'string' && new StringDecoder();
      emit(chunks.push(chunk), controller);
    },
    flush: async (controller: TransformStreamDefaultController<Chunk>): Promise<void> =>
      emit(await chunks.end(), controller),
  });
}

export function nodeStream(chunks: StreamRedactor): Transform {
  return new Transform({
    decodeStrings: false,
    transform(chunk: string | Buffer, encoding: BufferEncoding, done: TransformCallback): void {
      const isEncoded = typeof chunk === 'string' && !/^utf-?8$/i.test(encoding);
      answer(done, () => chunks.push(isEncoded ? Buffer.from(chunk, encoding) : chunk));
    },
    flush: (done: TransformCallback): void => void chunks.end().then((rest) => answer(done, () => rest), done),
  });
}

function answer(done: TransformCallback, work: () => Buffer): void {
  let output: Buffer;
  try {
    output = work();
  } catch (error) {
    done(error as Error);
    return;
  }
  done(null, output.length > 0 ? output : undefined);
}

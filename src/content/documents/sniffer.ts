import { NO_BYTES } from '../../base/encoding.ts';
import { formatOf, isUndecided } from './format.ts';
import { HeldDocument } from './held.ts';

/** Tells a stream of text from a document by its first bytes. Text is passed on, and a document is held to its end. */
export class DocumentSniffer {
  /** Set once the stream has proved to be a document. */
  document: HeldDocument | undefined;
  /** The first bytes, until they show what the stream is. */
  private opening: Buffer | undefined = NO_BYTES;

  /** Returns the text that can be passed on so far. `isText` settles the matter, for bytes that came from a string. */
  push(block: Buffer, isText = false): Buffer {
    let bytes = block;
    if (this.opening) {
      bytes = Buffer.concat([this.opening, block]);
      this.opening = !isText && isUndecided(bytes) ? bytes : undefined;
      if (this.opening) return NO_BYTES;
      if (!isText && formatOf(bytes)) this.document = new HeldDocument();
    }
    this.document?.push(bytes);
    return this.document ? NO_BYTES : bytes;
  }

  /** Returns the text of a stream that ended before it could be told. */
  end(): Buffer {
    return this.opening ?? NO_BYTES;
  }
}

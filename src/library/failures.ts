import { isUint8Array } from 'node:util/types';
import { asBuffer } from '../base/encoding.ts';
import { SluiceError } from '../base/errors.ts';
import { formatOf, isMisreadDocument } from '../content/documents/format.ts';
import { encodedMedia } from '../content/media.ts';

/** Refuses all but a string or bytes. Turning an object into text would be a guess, and `[object Object]` scans clean. */
export function checkInput(input: unknown): void {
  if (typeof input === 'string' || isUint8Array(input)) return;
  throw new SluiceError(
    'BAD_INPUT',
    `expected a string or a Uint8Array, not ${input === null ? 'null' : typeof input}`,
  );
}

/** Refuses a name that is not a string. Node's file functions also take a URL or a Buffer, so callers may try one. */
export function checkFileName(fileName: unknown): void {
  if (typeof (fileName ?? '') !== 'string') throw new SluiceError('BAD_INPUT', 'fileName must be a string');
}

/** Refuses a document, whose packed bytes would scan clean. Unpacking it takes another process, and so a promise. */
export function checkIsText(input: string | Uint8Array, fileName: string | undefined): void {
  const isDocument =
    typeof input === 'string'
      ? isMisreadDocument(input) || encodedMedia(input, false) === 'document'
      : formatOf(asBuffer(input), fileName);
  if (!isDocument) return;
  throw new SluiceError(
    'BAD_INPUT',
    'the input is a document or archive, which scan and redact cannot read. Pass its bytes to `await scanner.check()`',
  );
}

/** Gives whatever goes wrong a code that callers can rely on. */
export function withCode<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw cause instanceof SluiceError ? cause : new SluiceError('SCAN_FAILED', 'the scan failed', { cause });
  }
}

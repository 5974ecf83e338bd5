import { isUtf8 } from 'node:buffer';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

export const NO_BYTES = Buffer.alloc(0);

export interface ByteOrderMark {
  readonly encoding: Encoding;
  readonly length: number;
}

export function byteOrderMark(bytes: Uint8Array): ByteOrderMark {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return { encoding: 'utf-16le', length: 2 };
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return { encoding: 'utf-16be', length: 2 };
  return { encoding: 'utf-8', length: bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0 };
}

/** A file's text, without its byte order mark. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder(byteOrderMark(bytes).encoding).decode(bytes);
}

/** Like `decode`, for a file that Excel or Notepad may have saved in Windows' Western code page. */
export function decodeSaved(bytes: Uint8Array): string {
  return byteOrderMark(bytes).length > 0 || isUtf8(bytes)
    ? decode(bytes)
    : new TextDecoder('windows-1252').decode(bytes);
}

export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  const bytes = Buffer.from(text, 'utf16le');
  return encoding === 'utf-16le' ? bytes : bytes.swap16();
}

/** How many UTF-16 units, which is also how many string indices, a stretch of valid UTF-8 stands for. */
export function utf16Length(utf8: Uint8Array, from: number, to: number): number {
  let units = 0;
  for (let at = from; at < to; at++) {
    const byte = utf8[at] as number;
    if ((byte & 0xc0) !== 0x80) units += byte >= 0xf0 ? 2 : 1;
  }
  return units;
}

/** The same memory, with Buffer's methods. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

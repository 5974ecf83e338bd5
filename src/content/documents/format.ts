import { isBinary } from '../file.ts';

/** The containers that Sluice tells by their first bytes. Office files are zips. */
export type Format = 'pdf' | 'zip' | 'gzip' | 'tar' | 'compound' | 'other-archive';

/** How far into a file the header of a PDF may start. */
const SIGNATURE_BYTES = 1024;

/** Where the last signature ends. */
const SIGNATURES_END = 265;

const SIGNATURES: readonly { readonly format: Format; readonly signature: Buffer; readonly offset: number }[] = (
  [
    ['pdf', '%PDF-', 0],
    ['zip', 'PK\x03\x04', 0],
    ['gzip', '\x1f\x8b\x08', 0],
    ['tar', 'ustar\x0000', 257],
    ['tar', 'ustar  \0', 257],
    // Microsoft's compound file: .doc, .xls, .ppt, .msg, and any newer Office file with a password.
    ['compound', '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1', 0],
    // 7-Zip, RAR, xz, Zstandard and bzip2.
    ['other-archive', '7z\xbc\xaf\x27\x1c', 0],
    ['other-archive', 'Rar!\x1a\x07', 0],
    ['other-archive', '\xfd7zXZ\0', 0],
    ['other-archive', '\x28\xb5\x2f\xfd', 0],
    ['other-archive', '1AY&SY', 4],
  ] as const
).map(([format, signature, offset]) => ({ format, signature: Buffer.from(signature, 'latin1'), offset }));

/** The format of a document or archive, or undefined for any other file. This runs for every file of a scan. */
export function formatOf(opening: Buffer, name = ''): Format | undefined {
  for (const { format, signature, offset } of SIGNATURES) {
    if (opening[offset] === signature[0] && opening.subarray(offset, offset + signature.length).equals(signature)) {
      return format;
    }
  }
  // PDF readers accept stray bytes before the header, and some programs write them.
  const isLatePdf = /\.pdf$/i.test(name) && opening.subarray(0, SIGNATURE_BYTES).includes('%PDF-');
  return isLatePdf ? 'pdf' : undefined;
}

/** Whether a stream's opening is too short for `formatOf` to tell. Text is told at once, so a prompt is not held back. */
export function isUndecided(opening: Buffer): boolean {
  if (opening.length >= SIGNATURES_END || formatOf(opening)) return false;
  const begins = (signature: Buffer): boolean => signature.subarray(0, opening.length).equals(opening);
  return isBinary(opening) || SIGNATURES.some(({ signature, offset }) => offset === 0 && begins(signature));
}

/** Whether a string is a PDF or a zip that was decoded as if it were text. */
export function isMisreadDocument(text: string): boolean {
  return (text.startsWith('%PDF-') || text.startsWith('PK\x03\x04')) && /[\0\x80-\x9f\ufffd]/.test(text);
}

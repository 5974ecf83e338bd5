import { basename } from 'node:path';
import { SluiceError } from '../base/errors.ts';
import { rememberedDocument } from '../content/documents/cache.ts';
import { type Document, withText } from '../content/documents/document.ts';
import { describeGaps } from '../content/documents/gaps.ts';
import { decodeMedia, lastLineOf, type Media } from '../content/media.ts';
import type { Scan } from '../pipeline/contents.ts';
import { findInDocument, maskDocument } from '../pipeline/documents.ts';
import { HOOK_TIMEOUT_MS } from '../policy/policy.ts';
import { scrub } from '../redact/scrub.ts';
import type { Opened, Part } from './check.ts';

/**
 * The longest wait for a document. A host lets content through once it stops waiting, so the denial must come well
 * before that.
 */
const LONGEST_WAIT_MS = HOOK_TIMEOUT_MS - 8000;

const BINARY: Document = { sections: [], gaps: [{ location: {}, reason: 'binary' }], size: 0 };

/** Extracts and scans a document. `elapsedMs` is how long the host has waited already. */
export async function openPart(part: Part, media: Media, scan: Scan, elapsedMs: number): Promise<Opened> {
  const name = part.path ?? `a file ${part.label ?? ''}`.trim();
  const file = media === 'binary' ? BINARY : await within(LONGEST_WAIT_MS - elapsedMs, part, name);
  const lastLine = part.encoded && lastLineOf(part.encoded.base64);
  const whole = lastLine ? withText(file, 'last line', lastLine) : file;
  const found = await findInDocument(whole, scan);
  // A last line with no finding is taken for the file's own, and is no part of its text.
  const document = found.some(({ start }) => start >= file.size) ? whole : file;
  return {
    findings: found,
    unscanned: describeGaps(name, document.gaps),
    mask: (findings, scrubber): string =>
      [...maskDocument(document, findings, (text) => scrub(text, scrubber))].join(''),
  };
}

/** A last line that is other output spoils the file before it, which is then read without that line. */
async function extract({ path = '', encoded }: Part): Promise<Document> {
  const name = basename(path);
  if (!encoded) return rememberedDocument({ name, path });
  const { base64 } = encoded;
  const document = await rememberedDocument({ name, bytes: decodeMedia(base64) });
  const lastLine = lastLineOf(base64);
  if (!lastLine || !document.gaps.some(({ reason }) => reason === 'damaged')) return document;
  const shorter = await rememberedDocument({ name, bytes: decodeMedia(base64.slice(0, base64.lastIndexOf(lastLine))) });
  return shorter.size > document.size ? shorter : document;
}

/**
 * Waits a limited time for an extraction. It goes on afterwards, so a daemon has the text when the agent tries again.
 */
async function within(ms: number, part: Part, name: string): Promise<Document> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    const message = 'it takes longer to read than a hook may wait. Try again in a minute';
    timer = setTimeout(() => reject(new SluiceError('OVERLOADED', message)), ms);
  });
  try {
    return await Promise.race([extract(part), late]);
  } catch (error) {
    if (!(error instanceof SluiceError)) throw error;
    const advice = error.code === 'TOO_LARGE' ? '. Work on a smaller part of it, or ask the user' : '';
    throw new SluiceError(error.code, `cannot scan ${name}: ${error.message}${advice}`);
  } finally {
    clearTimeout(timer);
  }
}

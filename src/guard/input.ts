import { asBuffer, decode } from '../base/encoding.ts';
import { formatOf, isMisreadDocument } from '../content/documents/format.ts';
import { LIMITS, tooLargeToHold } from '../content/documents/limits.ts';
import { isBinary } from '../content/file.ts';
import { encodedMedia, type Media } from '../content/media.ts';
import type { Surface } from '../policy/surfaces.ts';
import type { Scrubber } from '../redact/scrub.ts';
import type { Cause, Check, Part, Verdict } from './check.ts';

// The library and the server check one input at a time, which may be a text or a whole file.

const MISREAD: Cause = {
  code: 'BAD_INPUT',
  message: 'The text is a document that was read as a string, which loses its content. Pass its bytes, or base64',
};

/** The check for a text, a file in base64, or a file's bytes. `path` is only a name: no file is read. */
export function checkOf(input: string | Uint8Array, surface: Surface, remedy: Check['remedy'], path?: string): Check {
  const check = (part: Part, refusal?: Cause): Check => ({ surface, remedy, parts: [{ path, ...part }], refusal });
  const file = (media: Media, base64: string): Check =>
    check({ text: '', encoded: { media, base64, isReplaceable: true } });
  if (typeof input === 'string') {
    const media = encodedMedia(input, false);
    return media ? file(media, input) : check({ text: input }, isMisreadDocument(input) ? MISREAD : undefined);
  }
  const bytes = asBuffer(input);
  if (bytes.length > LIMITS.heldBytes) {
    return check(
      { text: '' },
      { code: 'TOO_LARGE', message: `Cannot scan a file: ${tooLargeToHold('bytes').message}` },
    );
  }
  if (formatOf(bytes, path)) return file('document', bytes.toString('base64'));
  return isBinary(bytes) ? file('binary', '') : check({ text: decode(bytes) });
}

/** What could not be read in the input, in words. */
export function unscannedIn({ opened }: Verdict): readonly string[] {
  return opened?.get(0)?.unscanned ?? [];
}

/**
 * What a masking stream gives for a document: its masked text and a line for each part that was left out. If it was
 * denied, or none of it could be read, the cause.
 */
export function streamedText(verdict: Verdict, scrubber: Scrubber): string | Cause {
  const { action, cause, findings, opened } = verdict;
  const document = opened?.get(0);
  if (action === 'deny' || !document) {
    const name = findings.find((finding) => finding.action === 'deny')?.name;
    return cause ?? { code: 'RULE', message: `The policy denies a document that holds ${name ?? 'this content'}` };
  }
  const [text, { unscanned }] = [document.mask(findings, scrubber), document];
  if (text === '' && unscanned.length > 0) return { code: 'UNSCANNED', message: `Not scanned: ${unscanned[0]}` };
  return text + unscanned.map((gap) => `--- not scanned, and left out: ${gap} ---\n`).join('');
}

import type { HitHandler, ScanState } from '../search/hit-handler.ts';
import { lineAround } from '../text/lines.ts';
import { scanRewritten } from './rewrite.ts';

/** How much is decoded to each side of a hit. That serves later hits too, unless their number may run past its end. */
const REACH = 512;
const LONGEST_NUMBER = 96;

/** No-break and thin spaces, and dashes other than the hyphen, as bytes of UTF-8. */
const SEPARATOR = String.raw`\xc2\xa0|\xe2\x80[\x87\x89\xaf\x90-\x93]`;
const WIDE_DIGIT = String.raw`\xef\xbc[\x90-\x99]`;
/** The ideographic space, the minus sign, and the long vowel mark that Japanese keyboards give for a hyphen. */
const WIDE_SEPARATOR = String.raw`\xe3\x80\x80|\xe2\x88\x92|\xe3\x83\xbc`;
const WIDE_ASCII = String.raw`\xef\xbc[\x81-\xbf]|\xef\xbd[\x80-\x9e]`;
const DISGUISES = new RegExp(`${SEPARATOR}|${WIDE_ASCII}|(?<=${WIDE_DIGIT})(?:${WIDE_SEPARATOR})`, 'g');

const GROUPED_NUMBER = `[0-9](?:${SEPARATOR})[0-9]{2}(?:[0-9]{2}|[0-9]?(?:${SEPARATOR})[0-9])`;
const WIDE_NUMBER = String.raw`(?:${WIDE_DIGIT}(?:[ -]|\xef\xbc[\x88\x89\x8d\x8e]|${SEPARATOR}|${WIDE_SEPARATOR})?){5}${WIDE_DIGIT}`;

/** The ASCII character that a disguise stands for. What has no such form is a dash. */
function plainForm(sign: string): string {
  const plain = Buffer.from(sign, 'latin1').toString().normalize('NFKC');
  return plain <= '~' ? plain : '-';
}

/** Finds numbers copied from a web page or a document, in full-width digits or with typographic separators. */
export const typographyHandler: HitHandler = {
  trigger: `${GROUPED_NUMBER}|${WIDE_NUMBER}`,
  follow(scan: ScanState, at: number): void {
    if (scan.offset + at <= scan.memory.typographyDecodedTo) return;
    const line = lineAround(scan.bytes, at - 1, REACH);
    const sure = line.end < at - 1 + REACH ? line.end : line.end - LONGEST_NUMBER;
    scan.memory.typographyDecodedTo = scan.offset + sure;

    for (const found of scanRewritten(scan, line, DISGUISES, plainForm)) {
      const wasDisguised = scan.bytes.toString('latin1', found.start, found.end).search(DISGUISES) >= 0;
      if (wasDisguised && at <= found.end && found.start < sure) scan.report(found);
    }
  },
};

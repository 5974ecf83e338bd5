import type { Detector } from '../detectors/load.ts';
import { labelPattern } from '../labels.ts';
import { lineAround } from '../lines.ts';

export const CONTEXT_REACH = 96;

const OTHER_NUMBERS = `order invoice ticket case ref reference tracking serial sku part model item isbn issn ean upc
  barcode imei iccid version build seed hash checksum size count offset length total amount max min nonce time timestamp
  code zip transaction trace span inode job`;
const LEADS_TO_VALUE = String.raw`(?: is| was)?[ "'\\#:=.>(\[]{0,8}`;

/** Whether the words before a number end in a name such as `order no.` or `"trace id":`. */
export const namesSomethingElse = endsWith(
  String.raw`\b(?:${OTHER_NUMBERS.split(/\s+/).join('|')})s?(?: (?:number|num|no|nr|id))?${LEADS_TO_VALUE}`,
);

/** A national identifier may well be called an id. A card or a phone number is not. */
export const namesAnId = endsWith(String.raw`(?<!card )\b(?:id|uid|uuid|guid)s?${LEADS_TO_VALUE}`);

/** A test of a text's end. It matches backwards from there, where `$` would try every start in turn. */
export function endsWith(pattern: string, flags = ''): (text: string) => boolean {
  const regex = new RegExp(`(?<=${pattern})`, `${flags}y`);
  return (text: string): boolean => {
    regex.lastIndex = text.length;
    return regex.test(text);
  };
}

/** The text before a value in lower case, with `cardNumber` and `CARD_NUMBER` both as `card number`. */
export function wordsBefore(bytes: Buffer, start: number): string {
  return asWords(bytes.toString('utf8', Math.max(0, start - CONTEXT_REACH), start));
}

/** The same for the text after a value, on its line. */
export function wordsAfter(bytes: Buffer, end: number): string {
  return asWords(bytes.toString('utf8', end, lineAround(bytes, end, CONTEXT_REACH / 2).end));
}

export function asWords(text: string): string {
  return text
    .replace(/\r\n|(?:\\r)?\\n/g, '\n')
    .replace(/_|\\?\t/g, ' ')
    .replace(/[a-z](?=[A-Z])/g, '$& ')
    .toLowerCase();
}

/** A pattern for any of a detector's labels as a whole word, in text that `asWords` gave. */
export function anyLabelOf({ labels = [] }: Detector): string {
  return `(?<![a-z\\d])(?:${labels.map(labelPattern).join('|')})s?(?![a-z])`;
}

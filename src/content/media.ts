import { formatOf } from './documents/format.ts';
import { bytesAt, isBinary, withRegularFile } from './file.ts';

/** What is not plain text: a document or archive, whose text can be extracted, or else an image or other binary. */
export type Media = 'document' | 'binary';

/** A file that a tool's arguments or result hold in base64. */
export interface Encoded {
  readonly media: Media;
  readonly base64: string;
  /** Text may take its place. Not so where a host hands the field to the model's API as a file of a stated type. */
  readonly isReplaceable: boolean;
}

/** How PDF, zip and gzip files begin in base64. */
const ENCODED_DOCUMENT = /^(?:data:[\w/+.-]{1,100};base64,)?(?:JVBERi0|UEsDB|H4sI)/;
/** How PNG, JPEG, GIF and WebP files begin in base64. */
const ENCODED_IMAGE = /^(?:data:[\w/+.-]{1,40};base64,)?(?:iVBORw0KGgo|\/9j\/|R0lGOD|UklGR)/;
const DATA_URL = /^data:[^,]{1,110},/;
const NOT_BASE64 = /[^\w+/=-]|=[^=]/;
const URL_SAFE = /[_-]/;
/** MIME and the `base64` command wrap here. One longer line alone is no sign of wrapping. */
const USUAL_WIDTH = 76;

/** The kind of media at a path. Undefined for a text file, and where there is no regular file. */
export function mediaAt(path: string): Media | undefined {
  return withRegularFile(path, (file) => mediaIn(file, path));
}

/** The same for a regular file that is open. */
export function mediaIn(file: number, name: string): Media | undefined {
  const opening = bytesAt(file, 0, 8000);
  if (formatOf(opening, name)) return 'document';
  return isBinary(opening) ? 'binary' : undefined;
}

/** What a string holds if it is a whole file in base64. `isDeclared` says that its surroundings call it an image or such. */
export function encodedMedia(text: string, isDeclared: boolean): Media | undefined {
  if (text.length < 16) return undefined;
  if (ENCODED_DOCUMENT.test(text)) return isWrappedBase64(text.replace(DATA_URL, '')) ? 'document' : undefined;
  return (isDeclared || ENCODED_IMAGE.test(text)) && !NOT_BASE64.test(text.replace(DATA_URL, ''))
    ? 'binary'
    : undefined;
}

export function decodeMedia(text: string): Buffer {
  return Buffer.from(text.replace(DATA_URL, ''), 'base64');
}

/**
 * The last line of wrapped base64. After a file that ends on a full line, a word of other output looks the same, so it
 * has to be scanned as text too.
 */
export function lastLineOf(base64: string): string | undefined {
  const text = base64.trimEnd();
  const start = text.lastIndexOf('\n') + 1;
  return start > 0 ? text.slice(start) : undefined;
}

/**
 * Whether a text is one run of base64, on one line or wrapped at one width. A last line that does not continue the run
 * is other output, as after `base64 -w0 a.gz; echo; echo $TOKEN`, and must be scanned as text.
 */
function isWrappedBase64(text: string): boolean {
  const full = text.trimEnd().split(/\r?\n/);
  const last = full.pop() as string;
  if (NOT_BASE64.test(last)) return false;
  if (full[0] === undefined) return true;
  const width = full[0].length;
  return (
    (full.length > 1 || width <= USUAL_WIDTH) &&
    last.length <= width &&
    full.every((line) => line.length === width && !NOT_BASE64.test(line) && !line.endsWith('=')) &&
    (!URL_SAFE.test(last) || full.some((line) => URL_SAFE.test(line)))
  );
}

import type { Finding } from '../engine/finding.ts';
import { startOfLine } from '../engine/text/lines.ts';

export function valueAt(bytes: Buffer, { start, end }: Finding): string {
  return bytes.toString('utf8', start, end);
}

/** The text on a finding's line that comes before its value. */
export function lineBefore(bytes: Buffer, { start }: Finding): string {
  return bytes.toString('utf8', startOfLine(bytes, start), start);
}

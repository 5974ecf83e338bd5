import { optionalText } from '../payload.ts';

/** On Windows, Cursor writes `d:\project` as `/d:/project`. */
export function nativePath(value: unknown): string | undefined {
  const path = optionalText(value);
  return process.platform === 'win32' ? path?.replace(/^\/(?=[a-z]:)/i, '') : path;
}

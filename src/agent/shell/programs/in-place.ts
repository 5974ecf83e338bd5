import { isSettingsFile } from '../../settings-files.ts';
import type { Stream } from '../stream.ts';
import type { Invocation } from './program.ts';

/** An in-place option with the suffix of a backup, as in `sed -i.bak` and `perl -pi.bak`. */
export const BACKUP = /^(-[a-zA-Z]*i(?=[.~_])|--in-place(?==)).+/;

/** Notes an edit of each of these files. `resultOf` says what one would hold, if that can be told. */
export async function inPlace(
  { shell }: Invocation,
  script: string,
  files: readonly string[],
  resultOf?: (file: string) => Promise<Stream>,
): Promise<Stream> {
  for (const file of files) {
    const path = shell.path(file);
    // Only a file of settings is worth following line by line.
    if (path)
      shell.effects.edited.push({ path, script, result: isSettingsFile(path) ? await resultOf?.(file) : undefined });
  }
  return [];
}

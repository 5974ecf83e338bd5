import type RE2 from 're2';
import { SluiceError } from '../errors.ts';
import { lazyRequire } from '../lazy.ts';

const load = lazyRequire<typeof RE2>('re2');

export function re2(): typeof RE2 {
  try {
    return load();
  } catch (cause) {
    const advice = 'Run `npm rebuild re2 sluice-dlp --dangerously-allow-all-scripts` where Sluice is installed';
    throw new SluiceError('NOT_BUILT', `RE2 is not built for this Node, or its install script was blocked. ${advice}`, {
      cause,
    });
  }
}

export function compileRe2(pattern: string, flags = ''): RE2 {
  return new (re2())(pattern, `${flags}u`);
}

import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { Settings } from '../policy.ts';

/** The absolute path of a `termsFile` or `index`. A relative one starts at the config file's folder. */
export function detectorFile(path: string, folder: string): string {
  return /^~[\\/]/.test(path) ? resolve(homedir(), path.slice(2)) : resolve(folder, path);
}

/** Makes each `termsFile` and `index` absolute. */
export function withAbsolutePaths<Vendor>(settings: Settings<Vendor>, folder: string): Settings<Vendor> {
  if (!settings.detectors) return settings;
  const detectors = settings.detectors.map((detector) => ({
    ...detector,
    ...(detector.termsFile && { termsFile: detectorFile(detector.termsFile, folder) }),
    ...(detector.index && { index: detectorFile(detector.index, folder) }),
  }));
  return { ...settings, detectors };
}

import type { Finding } from '../../engine/finding.ts';
import type { Source } from '../result.ts';
import { readSettingsFile } from '../settings-file.ts';

export type IsIgnored = (source: Source, finding: Finding) => boolean;

/**
 * Reads `[COMMIT:]FILE:RULE:LINE` entries. Sluice may know a value under another id than gitleaks did, so an entry
 * covers every secret that starts on its line.
 */
export function readGitleaksIgnore(file: string, warn: (message: string) => void): IsIgnored {
  const places = new Set<string>();
  for (const [index, text] of readSettingsFile(file).split('\n').entries()) {
    const entry = text.trim().replaceAll('\\', '/');
    if (entry === '' || entry.startsWith('#')) continue;
    const fields = entry.split(':');
    const isEntry = (fields.length === 3 || fields.length === 4) && /^\d+$/.test(fields.at(-1) as string);
    if (isEntry) places.add(fields.toSpliced(-2, 1).join(':'));
    else warn(`${file}:${index + 1}: not FILE:RULE:LINE or COMMIT:FILE:RULE:LINE, so it has no effect`);
  }
  return ({ name, commit }, { category, line }) =>
    category !== 'pii' && (places.has(`${name}:${line}`) || places.has(`${commit}:${name}:${line}`));
}

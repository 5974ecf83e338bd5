import { readFileSync, statSync } from 'node:fs';
import { LRUCache } from 'lru-cache';
import { attempt } from '../../base/attempt.ts';
import { decodeSaved } from '../../base/encoding.ts';
import { messageOf, SluiceError } from '../../base/errors.ts';
import type { DetectorDefinition } from '../detectors/detector.ts';
import { Excerpts } from './excerpts.ts';
import { decodeIndex, MAX_INDEX_MB } from './index-file.ts';
import type { CompanyData } from './matcher.ts';
import { Records } from './records.ts';
import { MOST_TERMS, Terms, termFault } from './terms.ts';

const MAX_TERMS_MB = 32;

/** The advice in an error. It speaks of the user, as an agent may read it and may change neither file. */
const NEXT_STEP =
  'The user can put a good copy in its place, or take the detector out of the config file that names it. `sluice doctor` lists the config files';

/** Engines for different workspaces share the company's files. */
const loaded = new LRUCache<string, { readonly stamp: string; readonly data: CompanyData }>({ max: 32 });

export function fileOf({ index, termsFile }: DetectorDefinition): string | undefined {
  return index ?? termsFile;
}

export function isCompanyData(detector: DetectorDefinition): boolean {
  return detector.terms !== undefined || fileOf(detector) !== undefined;
}

/** Changes whenever the detector's file does. Empty for a detector with no file. */
export function stampOf(detector: DetectorDefinition): string {
  const path = fileOf(detector);
  const stats = path === undefined ? undefined : attempt(() => statSync(path));
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : '';
}

export function loadCompanyData(detector: DetectorDefinition): CompanyData {
  const path = fileOf(detector);
  if (path === undefined) return new Terms(detector.terms ?? []);
  const name = `${detector.index ? 'index' : 'terms'} ${path}`;
  const stamp = stampOf(detector);
  const known = loaded.get(name);
  if (known?.stamp === stamp) return known.data;
  try {
    const data = detector.index ? readIndex(path) : readTerms(path);
    loaded.set(name, { stamp, data });
    return data;
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const reason = code === 'ENOENT' ? 'does not exist' : code ? `cannot be read (${code})` : messageOf(cause);
    throw new SluiceError('BAD_DETECTOR', `detector ${detector.id}: ${path} ${reason}. ${NEXT_STEP}`, { cause });
  }
}

function readIndex(path: string): CompanyData {
  const index = decodeIndex(readLimited(path, MAX_INDEX_MB));
  return index.kind === 'records' ? new Records(index) : new Excerpts(index);
}

/** A term on each line. Blank lines and `#` comments are skipped. */
function readTerms(path: string): Terms {
  const text = decodeSaved(readLimited(path, MAX_TERMS_MB));
  if (text.includes('\0')) throw new Error('is not a text file');
  const terms: string[] = [];
  for (const [at, line] of text.split(/\r\n?|\n/).entries()) {
    const term = line.trim();
    if (term === '' || term.startsWith('#')) continue;
    const fault = termFault(term);
    if (fault) throw new Error(`has a term on line ${at + 1} that ${fault}`);
    terms.push(term);
  }
  // A failed export must not turn the protection off unnoticed.
  if (terms.length === 0) throw new Error('has no terms');
  if (terms.length > MOST_TERMS) throw new Error(`has more than the limit of ${MOST_TERMS.toLocaleString('en')} terms`);
  return new Terms(terms);
}

function readLimited(path: string, megabytes: number): Buffer {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('is not a regular file');
  if (stats.size > megabytes * 2 ** 20) throw new Error(`is larger than the limit of ${megabytes} MB`);
  return readFileSync(path);
}

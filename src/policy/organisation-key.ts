import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../base/attempt.ts';
import { decode } from '../base/encoding.ts';
import { messageOf, SluiceError } from '../base/errors.ts';
import { systemConfigFolder } from '../base/locations.ts';

const SHORTEST_KEY = 16;
/** Every check needs the key, so the file is looked at no more often than this. */
const RELOAD_MS = 1000;

/** Parses a key that a person supplied. A key in the form of a user's own key file gives the same fingerprints as that file. */
export function parseKey(text: string): Buffer {
  const key = text.trim();
  if (key.length < SHORTEST_KEY) {
    throw new SluiceError('BAD_INPUT', `the fingerprint key needs at least ${SHORTEST_KEY} characters`);
  }
  return Buffer.from(key, /^[0-9a-f]{64}$/i.test(key) ? 'hex' : 'utf8');
}

/** The key that an administrator gives every machine, so that one value has one fingerprint on all of them. */
class OrganisationKey {
  /** Why the file is not in use, if it exists and is not. */
  problem: string | undefined;
  private key: Buffer | undefined;
  private loadedAt = -Infinity;

  constructor(readonly file = join(systemConfigFolder(), 'organisation.key')) {}

  get(): Buffer | undefined {
    if (Math.abs(Date.now() - this.loadedAt) < RELOAD_MS) return this.key;
    this.loadedAt = Date.now();
    const key = this.read();
    // Callers cache by the key's identity, so an unchanged key stays the same object.
    if (!key || !this.key?.equals(key)) this.key = key;
    return this.key;
  }

  private read(): Buffer | undefined {
    this.problem = undefined;
    if (!attempt(() => statSync(this.file, { throwIfNoEntry: false }))) return undefined;
    try {
      return parseKey(decode(readFileSync(this.file)));
    } catch (error) {
      this.problem = `${this.file} is not used: ${messageOf(error)}`;
      return undefined;
    }
  }
}

export const organisationKey = new OrganisationKey();

import { linkSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../base/attempt.ts';
import { type Environment, stateFolder } from '../base/locations.ts';
import { writePrivately } from '../base/private-files.ts';
import { asUnsavedKey } from '../engine/fingerprint.ts';
import { organisationKey } from './organisation-key.ts';

const KEY_BYTES = 32;

const stored = new Map<string, Buffer>();
const unsaved = new Map<string, Buffer>();

export function keyFile(env: Environment): string {
  return join(stateFolder(env), 'fingerprint.key');
}

export function randomKey(): Buffer {
  return Buffer.from(crypto.getRandomValues(new Uint8Array(KEY_BYTES)));
}

/** The key for fingerprints and placeholders: the organisation's if there is one, and otherwise the user's. */
export function fingerprintKey(env: Environment): Buffer {
  return organisationKey.get() ?? userKey(env);
}

/** The user's key, made on first use. While it cannot be saved, this process uses a key that it holds in memory. */
export function userKey(env: Environment): Buffer {
  const file = keyFile(env);
  let key = stored.get(file) ?? readKey(file);
  if (!key) {
    const fresh = unsaved.get(file) ?? randomKey();
    key = saveKey(file, fresh);
    if (!key) {
      const own = unsaved.get(file) ?? asUnsavedKey(fresh);
      unsaved.set(file, own);
      return own;
    }
  }
  stored.set(file, key);
  return key;
}

function readKey(file: string): Buffer | undefined {
  const key = attempt(() => Buffer.from(readFileSync(file, 'latin1'), 'hex'));
  return key?.length === KEY_BYTES ? key : undefined;
}

/**
 * Saves a new key by linking, which fails where a file exists. So of many first callers one wins, and the rest read its
 * key.
 */
function saveKey(file: string, key: Buffer): Buffer | undefined {
  const text = `${key.toString('hex')}\n`;
  attempt(() => writePrivately(file, text, linkSync));
  // If there is still no key, the file is damaged or the file system has no links.
  if (!readKey(file)) attempt(() => writePrivately(file, text));
  return readKey(file);
}

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { sync as writeAtomically } from 'write-file-atomic';
import { decode } from '../../base/encoding.ts';
import { SluiceError } from '../../base/errors.ts';
import { PRIVATE_FILE } from '../../base/private-files.ts';
import { loadVendorSchema } from '../../guard/setup.ts';
import { MAX_BUNDLE_BYTES, newKeyPair, parsePrivateKey, publicKeyOf, signBundle } from '../../policy/managed/bundle.ts';
import { pack } from '../../policy/managed/pack.ts';

export function keygen({ output }: { readonly output: string }): void {
  if (existsSync(output)) throw new SluiceError('BAD_INPUT', `${output} exists, and a key is never overwritten`);
  const { privateKey, publicKey } = newKeyPair();
  writeFileSync(output, privateKey, { mode: PRIVATE_FILE, flag: 'wx' });
  console.error(`Wrote the private key to ${output}. Give each machine this public key, as managed.publicKey:`);
  console.log(publicKey);
}

export async function signPolicy(
  file: string,
  { key, output }: { readonly key: string; readonly output: string },
): Promise<void> {
  if ([file, key].some((input) => resolve(input) === resolve(output))) {
    throw new SluiceError('BAD_INPUT', `the bundle would overwrite ${output}: give another --output`);
  }
  const privateKey = parsePrivateKey(decode(readFileSync(key)), key);
  const contents = await pack(file, loadVendorSchema);
  const bundle = signBundle(contents, privateKey);
  if (bundle.length > MAX_BUNDLE_BYTES) {
    throw new SluiceError('TOO_LARGE', `the bundle would pass the limit of ${MAX_BUNDLE_BYTES / 2 ** 20} MB`);
  }
  // The output may be in a web server's folder, where nobody should see half a bundle.
  writeAtomically(output, bundle);
  console.log(`Wrote ${output}, signed at ${contents.signedAt} for the public key ${publicKeyOf(privateKey)}`);
}

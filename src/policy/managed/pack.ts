import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parse } from 'yaml';
import { SluiceError } from '../../base/errors.ts';
import { engineFor } from '../../engine/engine.ts';
import { detectorFile } from '../config/detector-files.ts';
import { MAX_CONFIG_KB } from '../config/layer-file.ts';
import { parseConfig, textOf } from '../config/parse.ts';
import type { Context } from '../config/validate.ts';
import { isExpired } from '../grants.ts';
import type { Settings } from '../policy.ts';
import { type BundleContents, mapFiles } from './bundle.ts';

export type VendorSchemaLoader = Context<unknown>['loadVendorSchema'];

/** Checks a policy as every machine will, and throws its problems with their lines. */
export async function checkPolicy(
  file: string,
  bytes: Uint8Array,
  loadVendorSchema: VendorSchemaLoader,
): Promise<Settings> {
  const { settings, problem = '' } = await parseConfig(file, bytes, {
    scope: 'system',
    inherited: [],
    loadVendorSchema,
  });
  if (!settings) throw new SluiceError('BAD_CONFIG', problem);
  if (settings.managed) {
    throw new SluiceError('BAD_CONFIG', `${file}: managed belongs in each machine's own config, not in a bundle`);
  }
  if (Buffer.byteLength(JSON.stringify(parse(textOf(bytes), { merge: true }))) > MAX_CONFIG_KB * 1024) {
    throw new SluiceError('BAD_CONFIG', `${file}: is larger than the limit of ${MAX_CONFIG_KB} KB`);
  }
  // Throws if a detector's file is missing or damaged, which would make every machine deny everything.
  engineFor({ custom: settings.detectors ?? [] });
  return settings;
}

/** Gathers a policy file and the files that its detectors read. Comments and expired grants are left out. */
export async function pack(file: string, loadVendorSchema: VendorSchemaLoader): Promise<BundleContents> {
  const bytes = readFileSync(file);
  const { grants } = await checkPolicy(resolve(file), bytes, loadVendorSchema);
  const files: Record<string, string> = {};
  const policy = mapFiles(parse(textOf(bytes), { merge: true }) ?? {}, (path) => {
    const content = readFileSync(detectorFile(path, dirname(file)));
    const name = createHash('sha256').update(content).digest('hex');
    files[name] = content.toString('base64');
    return name;
  });
  const inForce = grants?.filter((grant) => !isExpired(grant));
  return { signedAt: new Date().toISOString(), policy: { ...policy, grants: inForce }, files };
}

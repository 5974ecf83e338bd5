import { join } from 'node:path';
import { readStored, writePrivately } from '../../base/private-files.ts';
import { fingerprintOf } from '../../engine/fingerprint.ts';
import type { Layer, Managed } from '../policy.ts';

const NAMING_KEY = Buffer.from('managed policy');

/** What came of the last fetch. */
export interface FetchStatus {
  readonly version: 1;
  readonly checkedAt: string;
  /** When the bundle in force was signed, and the server's ETag for it. */
  readonly signedAt?: string | undefined;
  readonly etag?: string | undefined;
  /** A hash of the address that the ETag belongs to. */
  readonly address?: string | undefined;
  readonly problem?: string | undefined;
  /** The server answered with a bundle that was refused, as opposed to not answering. */
  readonly isRefusal?: boolean | undefined;
}

/** Each config file has its own copy, so a bundle that a user chose never counts as the system file's. */
export function managedBy(layer: Layer | undefined, stateFolder: string): Managed | undefined {
  const source = layer?.settings?.managed;
  return source && { source, folder: join(stateFolder, 'managed', fingerprintOf(layer.file, NAMING_KEY)) };
}

/** The last good bundle's policy, unpacked as a config file. */
export function policyFileOf({ folder }: Managed): string {
  return join(folder, 'policy.json');
}

export function readStatus({ folder }: Managed): FetchStatus | undefined {
  return readStored<FetchStatus>(join(folder, 'status.json'), 1);
}

export function writeStatus({ folder }: Managed, status: FetchStatus): void {
  writePrivately(join(folder, 'status.json'), JSON.stringify(status));
}

/** Why the machine may not have the latest policy, if there is a reason. */
export function managedProblem(managed: Managed): string | undefined {
  const { problem, outdated } = bundleHealth(managed);
  return problem ?? outdated;
}

/** The same reason, as `outdated` if the last good bundle still guards the machine, and otherwise as `problem`. */
export function bundleHealth(managed: Managed): { readonly problem?: string; readonly outdated?: string } {
  const status = readStatus(managed);
  if (!status) return { problem: 'no policy bundle has been fetched yet' };
  if (!status.problem) return {};
  return status.signedAt
    ? { outdated: `${status.problem}. The one signed at ${status.signedAt} stays in force` }
    : { problem: `${status.problem}. No bundle is in force` };
}

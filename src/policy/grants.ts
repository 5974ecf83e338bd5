import { accountName } from '../base/identity.ts';
import type { Grant, Policy } from './policy.ts';

export function isExpired({ expires }: Grant): boolean {
  return Date.parse(expires) <= Date.now();
}

/** The administrator's grants that hold for this account now. */
export function grantsInForce(grants: readonly Grant[] = []): Grant[] {
  return grants.filter((grant) => (grant.user?.includes(accountName()) ?? true) && !isExpired(grant));
}

/** The fingerprints of the values that an administrator has allowed. */
export function grantedValues({ grants }: Pick<Policy, 'grants'>): string[] {
  return grants.flatMap(({ fingerprint }) => fingerprint ?? []);
}

/** Where to ask an administrator for an exception to this decision, if the policy says. */
export function askUrlFor({ askUrl }: Pick<Policy, 'askUrl'>, decision: string): string | undefined {
  return askUrl?.replaceAll('{decision}', decision);
}

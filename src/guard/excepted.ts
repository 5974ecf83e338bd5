import { Exceptions } from '../policy/exceptions.ts';
import { grantedValues } from '../policy/grants.ts';
import type { Policy } from '../policy/policy.ts';
import { actionOn } from './action.ts';
import type { Caller, Check, EvaluatedFinding } from './check.ts';

/** The fingerprints that exceptions let through. A one-time exception is used up only if the content then passes. */
export function exceptedIn(
  findings: readonly EvaluatedFinding[],
  { check, caller, policy }: { readonly check: Check; readonly caller: Caller; readonly policy: Policy },
): Set<string> {
  const granted = new Set(grantedValues(policy));
  if (!policy.exceptions) return granted;
  const exceptions = new Exceptions(caller.env);
  const counted = findings.filter(
    ({ part, fingerprint }) => !check.parts[part]?.recordOnly && !granted.has(fingerprint),
  );
  const covering = exceptions.covering(counted, caller, check.earlierCalls);
  if (covering.size === 0) return granted;
  const uncovered = counted.filter(({ fingerprint }) => !covering.has(fingerprint));
  const isWorthSpending = actionOn(uncovered, check) !== 'deny' && check.remedy !== 'record';
  const honoured = [...covering.values()].filter(
    ({ once, fingerprint }) => !once || !isWorthSpending || exceptions.spend(fingerprint, caller),
  );
  return new Set([...granted, ...honoured.map(({ fingerprint }) => fingerprint)]);
}

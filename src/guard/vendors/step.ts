import { now } from '../../base/deadline.ts';
import { SluiceError } from '../../base/errors.ts';
import { accountName } from '../../base/identity.ts';
import { splitByExceptions } from '../../pipeline/pipeline.ts';
import { scrub } from '../../redact/scrub.ts';
import { consult, unanswered, type VendorResult } from '../../vendors/consult.ts';
import type { Origin } from '../../vendors/format.ts';
import { Outgoing } from '../../vendors/outgoing.ts';
import type { Vendor } from '../../vendors/schema.ts';
import { actionOn } from '../action.ts';
import type { Cause, EvaluatedFinding } from '../check.ts';
import type { CheckContext } from '../context.ts';
import { type Decision, maskedParts } from '../decide.ts';
import { exceptedIn } from '../excepted.ts';
import { findingsOf } from './findings.ts';
import { MAX_REQUEST_BYTES, vendorRequestOf } from './request.ts';

const MAX_NAMED = 3;

/** The local decision, made stricter by what the vendors say. Returns `local` itself if none was asked. */
export async function withVendors(
  local: Decision,
  vendors: readonly Vendor[],
  context: CheckContext,
): Promise<Decision> {
  const { caller, budget, key } = context;
  const request = await vendorRequestOf(
    context,
    vendors.some(({ when }) => when === 'suspicion'),
  );
  if (!request) {
    const failure = `cannot be asked about more than ${MAX_REQUEST_BYTES / 2 ** 20} MB at once`;
    return combine(
      local,
      vendors.map((vendor) => unanswered(vendor, failure)),
      [],
      context,
    );
  }

  const asked = vendors.filter(({ when }) => when === 'always' || request.suspicious);
  const outgoing = new Outgoing(request.sources, key);
  if (asked.length === 0 || outgoing.text.length === 0) return local;
  const asker = {
    env: caller.env,
    origin: originOf(context),
    signal: caller.signal,
    timeoutMs: budget.deadline - now(),
  };
  const results = await consult(asked, outgoing.text, asker);
  if (caller.signal?.aborted) throw new SluiceError('ABORTED', 'the scan was aborted');
  return combine(local, results, findingsOf(results, outgoing, context), context);
}

function originOf(context: CheckContext): Origin {
  const { caller, check } = context;
  const account = accountName();
  const file = check.parts.find(({ path }) => path)?.path;
  const user = caller.user ? scrub(caller.user, context) : account;
  return { user, account, surface: check.surface, file: file && scrub(file, context) };
}

function combine(
  local: Decision,
  results: readonly VendorResult[],
  flagged: EvaluatedFinding[],
  context: CheckContext,
): Decision {
  const { check, policy } = context;
  const selection = splitByExceptions(flagged, flagged.length > 0 ? exceptedIn(flagged, context) : undefined);
  const added = selection.acted;
  const findings = [...local.findings, ...added].sort((a, b) => a.part - b.part || a.start - b.start);
  const excepted = [...local.excepted, ...selection.excepted];

  // A vendor's failure on content that was already sent is only a warning, since it shows no exposure.
  const denies = ({ vendor }: VendorResult): boolean => vendor.onFailure === 'deny' && check.remedy !== 'record';
  const failed = results.filter(({ failure }) => failure);
  const warnings = failed.filter((one) => !denies(one)).map((one) => `${failureOf(one)}. The local verdict stands.`);
  const fatal = failed.find(denies);

  const cause: Cause | undefined =
    refusalIn(results) ?? (fatal && { code: 'VENDOR_FAILED', message: failureOf(fatal) }) ?? unmaskable(added, context);
  if (cause) return { ...local, action: 'deny', cause, findings, excepted, warnings, masked: new Map() };
  if (added.length === 0) return { ...local, excepted, warnings };
  const needsMasking = check.remedy === 'redact' && policy.mode === 'enforce';
  const texts = needsMasking ? maskedParts(findings, context, local.opened) : new Map();
  return { ...local, action: 'redact', findings, excepted, warnings, masked: texts };
}

function failureOf({ name, failure }: VendorResult): string {
  return `The DLP vendor ${name} ${failure}`;
}

function refusalIn(results: readonly VendorResult[]): Cause | undefined {
  const refuser = results.find(({ refusals }) => refusals.length > 0);
  if (!refuser) return undefined;
  const named = [...new Set(refuser.refusals)].filter(Boolean).slice(0, MAX_NAMED).join(', ');
  return { code: 'VENDOR_REFUSED', message: `The DLP vendor ${refuser.name} refused it${named && `: ${named}`}` };
}

/** Denies vendor findings that the caller cannot mask. `sluice redact` is no way out, as it asks no vendor. */
function unmaskable(added: readonly EvaluatedFinding[], { check }: CheckContext): Cause | undefined {
  const inFile = added.some(({ part }) => check.parts[part]?.text === undefined || check.parts[part]?.encoded);
  if (!inFile && actionOn(added, check) !== 'deny') return undefined;
  return { code: 'VENDOR_REFUSED', message: 'A DLP vendor found sensitive data in it' };
}

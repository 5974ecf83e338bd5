import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { sync as writeAtomically } from 'write-file-atomic';
import { isSeq, parseDocument } from 'yaml';
import { CollectedLogs } from '../../audit/collected.ts';
import { heldBack } from '../../audit/grants.ts';
import { AuditReader } from '../../audit/reader.ts';
import { findingLine } from '../../audit/text.ts';
import { expiryAfter } from '../../audit/time-options.ts';
import { SluiceError } from '../../base/errors.ts';
import { printable } from '../../base/terminal.ts';
import { engineFor } from '../../engine/engine.ts';
import { loadVendorSchema } from '../../guard/setup.ts';
import { textOf } from '../../policy/config/parse.ts';
import { randomKey } from '../../policy/key.ts';
import { checkPolicy } from '../../policy/managed/pack.ts';
import type { Grant } from '../../policy/policy.ts';
import { ruleId } from '../../policy/rules.ts';
import { scrub } from '../../redact/scrub.ts';

export interface GrantOptions {
  readonly decision?: string;
  readonly logs?: readonly string[];
  readonly only?: readonly string[];
  readonly fingerprint?: readonly string[];
  readonly rule?: string;
  readonly user?: readonly string[];
  readonly everyone?: boolean;
  readonly for: string;
  readonly reason: string;
}

interface Target extends Pick<Grant, 'fingerprint' | 'rule' | 'user' | 'decision'> {
  /** What is being allowed, for the administrator to read. */
  readonly lines: readonly string[];
}

function targetOf({ decision, logs, only, fingerprint, rule }: GrantOptions): Target {
  if (fingerprint) return { fingerprint, lines: fingerprint.map((one) => `  the value with fingerprint ${one}`) };
  if (rule) return { rule, lines: [`  what the rule ${rule} forbids`] };
  if (!decision) throw new SluiceError('BAD_INPUT', 'say what to allow, with --decision, --fingerprint or --rule');

  const record = (logs ? new CollectedLogs(logs) : new AuditReader(process.env)).decision(decision);
  const origin = { decision: record.id, user: record.account === undefined ? undefined : [record.account] };
  const { cause } = record;
  if (cause?.rule) {
    return { ...origin, rule: cause.rule, lines: [`  what the rule ${cause.rule} forbids: ${cause.message}`] };
  }
  const values = heldBack(record, only);
  const lines = values.map((value) => findingLine(value, record));
  return { ...origin, fingerprint: values.map((value) => value.fingerprint), lines };
}

/** Adds a grant to a policy file, and keeps the file's comments. */
export async function addGrant(file: string, options: GrantOptions): Promise<void> {
  const expires = expiryAfter(options.for);
  const { lines, ...target } = targetOf(options);
  const user = options.everyone ? undefined : (options.user ?? target.user);
  if (!user && !options.everyone) throw new SluiceError('BAD_INPUT', 'say who it is for, with --user or --everyone');

  const bytes = readFileSync(file);
  const { rules = [], detectors } = await checkPolicy(resolve(file), bytes, loadVendorSchema);
  if (target.rule && !rules.some((rule) => ruleId(rule) === target.rule)) {
    const known = rules.map(ruleId).join(', ') || 'none';
    throw new SluiceError('BAD_INPUT', `${file} has no rule ${printable(target.rule)}. Its rules are: ${known}`);
  }
  const reason = scrub(options.reason, { engine: engineFor({ custom: detectors ?? [] }), key: randomKey() });
  const grant: Grant = { ...target, user, expires, reason };

  const document = parseDocument(textOf(bytes), { merge: true });
  if (!isSeq(document.get('grants'))) document.set('grants', document.createNode([]));
  document.addIn(['grants'], document.createNode(grant));
  const edited = document.toString({ lineWidth: 0 });
  await checkPolicy(resolve(file), Buffer.from(edited), loadVendorSchema);
  writeAtomically(file, edited);

  const summary = `Allowed for ${user?.join(', ') ?? 'everyone'} until ${grant.expires}:`;
  console.log(
    [summary, ...lines, `Sign ${file} and publish the bundle to put this in force.`].map(printable).join('\n'),
  );
}

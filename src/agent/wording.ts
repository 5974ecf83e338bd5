import { relative } from 'node:path';
import { isWithin } from '../base/paths.ts';
import { singleQuoted } from '../base/shell-words.ts';
import { describeLocation } from '../content/documents/location.ts';
import type { Check, EvaluatedFinding, Part, Verdict } from '../guard/check.ts';
import { ALLOW, type Denial, type HookContext, type Outcome } from './activity.ts';

const MAX_LISTED = 5;

export const MASKED_NOTE =
  'Sluice replaced sensitive values in this result with [REDACTED:…] placeholders. The real values are unchanged at ' +
  'their source, so never write a placeholder back over one.';

/** What a denial is about, and what to do when findings are its reason. */
export interface Wording {
  /** What Sluice did, as in "blocked this prompt". */
  readonly summary: string;
  readonly advice: string | ((verdict: Verdict) => string);
}

/** A path that is safe to print, and to paste into a shell. */
export function shownPath(path: string, cwd: string): string {
  const short = (isWithin(path, cwd) && relative(cwd, path)) || path;
  const printable = short.replace(/^-/, './-').replace(/\p{Cc}/gu, '?');
  return /^[\p{L}\p{N}_./:@+,-]+$/u.test(printable) ? printable : singleQuoted(printable);
}

function placeOf(part: Part | undefined, { line, location }: EvaluatedFinding, cwd: string): string {
  const source = part?.label ?? (part?.path && shownPath(part.path, cwd));
  if (!location) return part?.label ?? (source ? `${source}, line ${line}` : `line ${line}`);
  const inside = [describeLocation(location).replace(/\p{Cc}/gu, '?'), !location.cell && `line ${line}`];
  return [source, ...inside].filter(Boolean).join(', ');
}

/** Lists the kinds and places of findings, never their values, as every message may reach the model. */
export function listFindings({ findings }: Verdict, parts: readonly Part[], cwd: string): string {
  const counted = findings.filter(({ part }) => !parts[part]?.recordOnly);
  const listed = counted
    .slice(0, MAX_LISTED)
    .map((finding) => `${finding.name} (${placeOf(parts[finding.part], finding, cwd)})`);
  const rest = counted.length - listed.length;
  return [...new Set(listed)].join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

function sentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

export function denial(verdict: Verdict, parts: readonly Part[], cwd: string, { summary, advice }: Wording): Denial {
  const found = listFindings(verdict, parts, cwd);
  const sentences = [
    `Sluice ${summary}.`,
    verdict.cause && sentence(verdict.cause.message),
    found && `Found: ${found}.`,
    found && (typeof advice === 'string' ? advice : advice(verdict)),
    `Decision ${verdict.id}: the user can run \`sluice explain ${verdict.id}\`.`,
    verdict.askUrl && `The user can ask for an exception at ${verdict.askUrl}`,
  ];
  return { kind: 'deny', message: sentences.filter(Boolean).join(' ') };
}

/** Checks an action that can only go ahead or be denied. */
export async function allowOrDeny(
  check: Omit<Check, 'remedy'>,
  context: HookContext,
  wording: Wording,
): Promise<Outcome> {
  const verdict = await context.check({ ...check, remedy: 'deny' });
  return verdict.action === 'allow' ? ALLOW : denial(verdict, check.parts, context.cwd, wording);
}

/** The advice for a denied read that `sluice redact` would not be allowed either. */
export const NO_OTHER_WAY = 'Do not try another way to read it; carry on without it, or ask the user.';

export function maskedViewAdvice(path: string, cwd: string): string {
  return `Run \`sluice redact ${shownPath(path, cwd)}\` for a masked view of the file, and carry on with that.`;
}

import { statSync } from 'node:fs';
import { attempt } from '../base/attempt.ts';
import { readText } from '../content/text.ts';
import type { Finding } from '../engine/finding.ts';
import type { Part } from '../guard/check.ts';
import { LARGEST_SOURCE } from '../pipeline/known/sources.ts';
import { ALLOW, type HookContext, type Outcome } from './activity.ts';
import { withFragmentsMarked } from './fragments.ts';
import { hiddenByHost } from './hidden-files.ts';
import { type MaskedIn, maskingBy, masksInForm, masksWhole } from './maskable.ts';
import { sampleOf } from './sample.ts';
import { partOf } from './shell/excerpt.ts';
import { isForeign, type Piece, printedText, type Stream } from './shell/stream.ts';
import { denial, maskedViewAdvice, NO_OTHER_WAY, shownPath } from './wording.ts';

/** The most files that a filter is told to learn values from. It reads each before it shows any output. */
const MOST_SOURCES = 20;

export async function hasPathRules(context: HookContext): Promise<boolean> {
  return (await context.policy()).rules.some(({ path }) => path !== undefined);
}

/** The way to see a piece masked. Masking has to come first, as it cannot recognise a value that has been changed. */
async function adviceFor(piece: Piece, finding: Finding, context: HookContext): Promise<string> {
  const { path, label, key, text, garbled } = piece;
  if (path) {
    const file = shownPath(path, context.cwd);
    const more =
      finding.detector === 'private-key'
        ? `For the key's size and public part, run \`openssl pkey -in ${file} -noout -text_pub\`.`
        : 'Any program that cuts or rearranges the text must come after it, in a pipe.';
    return `${maskedViewAdvice(path, context.cwd)}${garbled || piece.lines ? ` ${more}` : ''}`;
  }
  if (label === `in $${key}` && !(await masksWhole([text ?? ''], maskingBy(context, true)))) {
    return `Only its name marks this value, so run \`${key}="$${key}" env | grep ^${key}= | sluice redact\` to see it masked.`;
  }
  return 'Put `| sluice redact` straight after the command that prints it, before any program that cuts or rearranges the text.';
}

/** `parts` are what is scanned of `pieces`, in the same order. */
async function refuseFindings(
  pieces: Stream,
  parts: readonly Part[],
  context: HookContext,
  summary: string,
): Promise<Outcome> {
  const refusal = hiddenByHost(
    parts.flatMap(({ path }) => path ?? []),
    context,
  );
  const verdict = await context.check({ surface: 'file-read', parts, refusal, remedy: 'deny' });
  if (verdict.action === 'allow') return ALLOW;
  const finding = verdict.findings.find(({ part }) => parts[part]?.path) ?? verdict.findings[0];
  const advice =
    finding && verdict.maskable ? await adviceFor(pieces[finding.part] as Piece, finding, context) : NO_OTHER_WAY;
  return denial(verdict, parts, context.cwd, { summary, advice });
}

/** Checks predicted output that no hook could mask once it exists. */
export async function handleUnmasked(printed: Stream, context: HookContext, summary: string): Promise<Outcome> {
  const pieces = await withFragmentsMarked(printed.filter(isForeign), context);
  return pieces.length > 0 ? refuseFindings(pieces, pieces.map(partOf), context, summary) : ALLOW;
}

/** A foreign piece of output, with what is scanned of it and what that holds. */
interface Scanned {
  readonly piece: Piece;
  readonly part: Part;
  readonly findings: Finding[];
}

async function scanPieces(printed: Stream, context: HookContext): Promise<Scanned[]> {
  const scanned: Scanned[] = [];
  for (const given of await withFragmentsMarked(printed.filter(isForeign), context)) {
    const text = given.text ?? (await readText(given.path ?? '')) ?? (given.garbled ? undefined : '');
    const piece = { ...given, text };
    scanned.push({ piece, part: partOf(piece), findings: [] });
  }
  const parts = scanned.map(({ part }) => part);
  for (const finding of await context.dryRun('file-read', parts)) scanned[finding.part]?.findings.push(finding);
  return scanned;
}

/** The pieces with a value that masking would miss, as it comes out encoded or without the name that marks it. */
async function missedBy(masking: MaskedIn, scanned: readonly Scanned[]): Promise<Set<Scanned>> {
  const suspects = scanned.filter(({ findings }) => findings.length > 0);
  const texts = await Promise.all(suspects.map(({ piece }) => printedText(piece)));
  const caught = new Set((await masking(texts)).map(({ fingerprint }) => fingerprint));
  const missed = new Set(
    suspects.filter(({ piece, findings }) => piece.garbled || findings.some((one) => !caught.has(one.fingerprint))),
  );
  for (const form of new Set(suspects.flatMap(({ piece }) => piece.form ?? []))) {
    const alike = suspects.filter(({ piece }) => piece.form === form);
    const originals = alike.map(({ part, findings }) => ({ text: part.text ?? '', findings }));
    if (await masksInForm(form, originals, masking)) for (const one of alike) missed.delete(one);
  }
  return missed;
}

/** Denies the missed pieces. The others are checked by their paths alone. */
function refuseMissed(
  scanned: readonly Scanned[],
  missed: ReadonlySet<Scanned>,
  context: HookContext,
  summary: string,
): Promise<Outcome> {
  const pieces = scanned.map(({ piece }) => piece);
  const parts = scanned.map((one) => (missed.has(one) ? one.part : { path: one.part.path, text: '' }));
  return refuseFindings(pieces, parts, context, summary);
}

/**
 * Checks what the command itself pipes into `sluice redact`, on any host. Only a sample is scanned, as that command is
 * the way to show what is too large for a hook's budget.
 */
export async function handleMaskedStreams(input: Stream, context: HookContext, summary: string): Promise<Outcome> {
  const scanned = await scanPieces(sampleOf(input.filter(isForeign)), context);
  const missed = await missedBy(maskingBy(context, true), scanned);
  return missed.size > 0 ? refuseMissed(scanned, missed, context, summary) : ALLOW;
}

/**
 * Checks predicted output that a hook or the filter will mask. Where a filter can be told of files to learn from, those
 * with findings are added to `sources`.
 */
export async function handleMasked(
  printed: Stream,
  context: HookContext,
  summary: string,
  byFilter = false,
  sources?: string[],
): Promise<Outcome> {
  const scanned = await scanPieces(printed, context);
  const paths = new Set(scanned.flatMap(({ piece, findings }) => (findings.length > 0 && piece.path) || []));
  sources?.push(
    ...[...paths]
      .slice(0, MOST_SOURCES)
      .filter((path) => (attempt(() => statSync(path).size) ?? Infinity) <= LARGEST_SOURCE),
  );
  const missed = await missedBy(maskingBy(context, byFilter, sources), scanned);
  if (missed.size === 0 && !(scanned.length > 0 && (await hasPathRules(context)))) return ALLOW;
  return refuseMissed(scanned, missed, context, summary);
}

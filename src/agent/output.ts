import { statSync } from 'node:fs';
import { attempt } from '../base/attempt.ts';
import { readText } from '../content/text.ts';
import type { Part } from '../guard/check.ts';
import { LARGEST_SOURCE, sourceFilesIn } from '../pipeline/known/sources.ts';
import { ALLOW, type HookContext, type Outcome } from './activity.ts';
import { valueAt } from './finding-text.ts';
import { hiddenByHost } from './hidden-files.ts';
import { foreignParts, partOf } from './shell/excerpt.ts';
import { isForeign, type Piece, printedText, type Stream } from './shell/stream.ts';
import { allowOrDeny, readingAdvice } from './wording.ts';

/** The most files that a filter is told to learn values from. It reads each before it shows any output. */
const MOST_SOURCES = 20;

export async function hasPathRules(context: HookContext): Promise<boolean> {
  return (await context.policy()).rules.some(({ path }) => path !== undefined);
}

async function refuseFindings(parts: readonly Part[], context: HookContext, summary: string): Promise<Outcome> {
  const refusal = hiddenByHost(
    parts.flatMap(({ path }) => path ?? []),
    context,
  );
  return allowOrDeny({ surface: 'file-read', parts, refusal }, context, {
    summary,
    advice: (verdict) => readingAdvice(verdict, parts, context.cwd),
  });
}

/** Checks predicted output that no hook could mask once it exists. */
export async function handleUnmasked(printed: Stream, context: HookContext, summary: string): Promise<Outcome> {
  const parts = foreignParts(printed);
  return parts.length > 0 ? refuseFindings(parts, context, summary) : ALLOW;
}

/**
 * The fingerprints of the values that would be masked in this output. A hook with no daemon, or a filter in a sandbox,
 * knows only the values of the environment, of `.env` files and of the `told` files, and must find any other by its look.
 */
async function maskableIn(
  texts: readonly string[],
  context: HookContext,
  byFilter: boolean,
  told: readonly string[],
): Promise<Set<string>> {
  const parts = texts.map((text) => ({ text }));
  let findings = await context.dryRun('file-read', parts);
  if (findings.length > 0 && (byFilter || !context.isDaemon)) {
    const files = await Promise.all([...sourceFilesIn(context.cwd, true), ...told].map((path) => readText(path)));
    const sources = [...Object.values(context.env), ...files].join('\n');
    const printed = texts.map((text) => Buffer.from(text));
    const alwaysKnown = findings.filter((finding) =>
      sources.includes(valueAt(printed[finding.part] as Buffer, finding)),
    );
    findings = [...alwaysKnown, ...(await context.dryRun('file-read', parts, false))];
  }
  return new Set(findings.map(({ fingerprint }) => fingerprint));
}

/**
 * Checks predicted output that will be masked. Masking sees the output alone, so it would miss a value that comes out
 * encoded, or without the name that marks it. Where a filter can be told of files to learn from, those with findings are
 * added to `sources`.
 */
export async function handleMasked(
  printed: Stream,
  context: HookContext,
  summary: string,
  byFilter = false,
  sources?: string[],
): Promise<Outcome> {
  const pieces: Piece[] = [];
  for (const piece of printed.filter(isForeign)) {
    pieces.push({
      ...piece,
      text: piece.text ?? (await readText(piece.path ?? '')) ?? (piece.garbled ? undefined : ''),
    });
  }
  const parts = pieces.map(partOf);
  const findings = await context.dryRun('file-read', parts);
  const suspects = new Set(findings.map(({ part }) => part));
  const texts = await Promise.all(pieces.filter((_, part) => suspects.has(part)).map(printedText));
  const paths = new Set(pieces.flatMap(({ path }, part) => (suspects.has(part) && path) || []));
  sources?.push(
    ...[...paths]
      .slice(0, MOST_SOURCES)
      .filter((path) => (attempt(() => statSync(path).size) ?? Infinity) <= LARGEST_SOURCE),
  );
  const caught = await maskableIn(texts, context, byFilter, sources ?? []);
  const missed = new Set(findings.flatMap(({ fingerprint, part }) => (caught.has(fingerprint) ? [] : part)));
  if (missed.size === 0 && !(parts.length > 0 && (await hasPathRules(context)))) return ALLOW;
  return refuseFindings(
    parts.map((part, index) => (missed.has(index) ? part : { path: part.path, text: '' })),
    context,
    summary,
  );
}

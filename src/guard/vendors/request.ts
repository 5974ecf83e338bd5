import { sizeOf } from '../../content/file.ts';
import { bytesOf } from '../../content/string.ts';
import { MAX_TEXT_BYTES, readText } from '../../content/text.ts';
import type { Finding, Span } from '../../engine/finding.ts';
import { LINE_FEED } from '../../engine/text/lines.ts';
import { findIn } from '../../pipeline/contents.ts';
import { PolicyEvaluator } from '../../policy/evaluator.ts';
import type { Maskable } from '../../redact/mask.ts';
import type { Source } from '../../vendors/outgoing.ts';
import type { Part } from '../check.ts';
import type { CheckContext } from '../context.ts';
import { openMedia, scanOf } from '../scanning.ts';
import { withRepeatsHidden } from './repeats.ts';

/** No vendor gets through more than this while an agent waits, and it is all held in memory. */
export const MAX_REQUEST_BYTES = MAX_TEXT_BYTES;

/** What vendors are asked about: one source for each part of the check. */
export interface VendorRequest {
  readonly sources: readonly Source[];
  /** Sluice found something in the content, however weak. */
  readonly suspicious: boolean;
}

/** A file's text, or undefined if it is over the limit. A missing, binary or special file counts as empty. */
async function textIn(path: string): Promise<string | undefined> {
  const text = await readText(path, 'head');
  return text && sizeOf(path) > MAX_TEXT_BYTES ? undefined : (text ?? '');
}

async function textsOf(parts: readonly Part[], documents: ReadonlyMap<number, string>): Promise<string[] | undefined> {
  const texts: string[] = [];
  let size = 0;
  for (const [index, { text, path, recordOnly }] of parts.entries()) {
    const own = recordOnly ? '' : (documents.get(index) ?? text ?? (path ? await textIn(path) : ''));
    size += Buffer.byteLength(own ?? '');
    if (own === undefined || size > MAX_REQUEST_BYTES) return undefined;
    texts.push(own);
  }
  return texts;
}

/** The lines from an edit's first change to its last. Only these are sent, so that old content causes no refusal. */
function changedLines(after: Buffer, before: Buffer): Span {
  const shortest = Math.min(after.length, before.length);
  let [head, tail] = [0, 0];
  while (head < shortest && after[head] === before[head]) head++;
  while (head + tail < shortest && after[after.length - 1 - tail] === before[before.length - 1 - tail]) tail++;
  if (head === after.length) return { start: 0, end: 0 };
  const lineEnd = after.indexOf(LINE_FEED, Math.max(head, after.length - tail - 1));
  return { start: after.subarray(0, head).lastIndexOf(LINE_FEED) + 1, end: lineEnd < 0 ? after.length : lineEnd };
}

/**
 * Prepares a check's content for vendors. It scans again, because more is hidden from a vendor than the policy acts
 * on, and a file may have changed since the first scan. Undefined if there is too much to send.
 */
export async function vendorRequestOf(context: CheckContext, weakToo: boolean): Promise<VendorRequest | undefined> {
  const { check, policy, engine } = context;
  const evaluator = new PolicyEvaluator(policy, engine.detectors, check.surface);
  // A lone contact or a weak guess stays visible, since a vendor is there to classify those.
  const hiddenAmong = (findings: readonly Finding[], contacts: number): Finding[] =>
    findings.filter(
      (finding) =>
        (finding.confidence !== 'low' && !engine.detectors.get(finding.detector)?.contact) ||
        evaluator.actionFor(finding, contacts) !== 'allow',
    );

  // A document is masked as its text is extracted, since some of its findings depend on its structure.
  const opened = [...((await openMedia(context, scanOf(context, evaluator.needsAll, [], false))) ?? [])];
  const inDocuments = opened.flatMap(([, { findings }]) => findings);
  const contactsInDocuments = evaluator.countContacts(inDocuments);
  const documents = new Map(
    opened.map(([index, { findings, mask }]) => [index, mask(hiddenAmong(findings, contactsInDocuments), context)]),
  );

  const texts = await textsOf(check.parts, documents);
  if (!texts) return undefined;
  const parts = check.parts.map(({ key, path }, index) => ({ key, path, text: texts[index] ?? '' }));
  const found = await findIn(parts, scanOf(context, weakToo || evaluator.needsAll));

  const contacts = evaluator.countContacts(found.flat());
  const sources = parts.map(({ text }, index) => {
    const bytes = bytesOf(text);
    const previous = check.parts[index]?.previous;
    const range = previous ? changedLines(bytes, bytesOf(previous)) : { start: 0, end: bytes.length };
    return { bytes, range, hidden: hiddenAmong(found[index] ?? [], contacts) };
  });
  const isSecret = ({ detector }: Maskable): boolean => engine.detectors.get(detector)?.category === 'secret';
  return {
    sources: withRepeatsHidden(sources, isSecret),
    suspicious: [inDocuments, ...found].some((findings) => findings.length > 0),
  };
}

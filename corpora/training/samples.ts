import { ProposalFeatures, sampleOf } from '../../src/engine/credentials/features/index.ts';
import type { Proposal, SourceText } from '../../src/engine/credentials/proposal.ts';
import { type Draw, seededDraw } from '../../src/engine/detectors/examples.ts';
import type { Span } from '../../src/engine/finding.ts';
import { FileKind } from '../../src/engine/text/file-kind.ts';
import type { Row } from './boosting.ts';
import type { Label, LabelledFile } from './creddata.ts';
import type { InputFile } from './inputs.ts';
import { overlap, proposalsIn } from './proposals.ts';
import { drawFrom } from './values.ts';

export interface Sample extends Row {
  /** Samples from one repository never lie on both sides of a validation. */
  readonly repository?: string;
  /** Samples that repeat one another share their weight. */
  readonly likeness: string;
}

/** Hooks often have no file name, so whatever a name changes is learned both ways. */
function samplesOf(
  text: SourceText,
  proposal: Proposal,
  isCredential: boolean,
  weight: number,
  repository?: string,
): Sample[] {
  const likeness = `${repository} ${isCredential} ${weight} ${text.bytes.toString('latin1', proposal.start, proposal.end)}`;
  const files = proposal.quoted ? [text.file] : [text.file, new FileKind()];
  return files.map((file) => ({
    features: new ProposalFeatures({ bytes: text.bytes, file }, proposal, sampleOf(text.bytes, proposal)).all(),
    isCredential,
    weight: weight / Math.sqrt(files.length),
    likeness,
    ...(repository && { repository }),
  }));
}

export function cleanSamples({ path, bytes }: InputFile): Sample[] {
  return proposalsIn(bytes).flatMap((proposal) => samplesOf({ bytes, file: new FileKind(path) }, proposal, false, 1));
}

export function labelledSamples({ path, repository, bytes, labels }: LabelledFile): Sample[] {
  const draw = seededDraw(path);
  const text = { bytes, file: new FileKind(path) };
  return proposalsIn(bytes).flatMap((proposal) => {
    const real = labels.find((label) => isValueOf(label, proposal));
    if (real) return [...samplesOf(text, proposal, true, 1, repository), ...refilled(text, real, draw, repository)];
    const isUnclear = labels.some(
      ({ truth, lines }) => (truth === 'credential' || truth === 'unclear') && overlap(lines, proposal),
    );
    if (isUnclear) return [];
    // Lines that CredData's own scanner passed over have no label, and some hold real credentials.
    const isLabelled = labels.some(({ lines }) => overlap(lines, proposal));
    const dummy = labels.find(
      (label) => label.truth === 'dummy' && label.start === proposal.start && label.end === proposal.end,
    );
    return [
      ...samplesOf(text, proposal, false, isLabelled ? 1 : 0.4, repository),
      ...(dummy ? refilled(text, dummy, draw, repository) : []),
    ];
  });
}

/** Some labels span several fields, as a whole service account's does. */
function isValueOf(label: Label, proposal: Proposal): boolean {
  const isMostOfIt = 2 * (proposal.end - proposal.start) > label.end - label.start;
  return label.truth === 'credential' && overlap(label, proposal) && (label.group !== 'other' || isMostOfIt);
}

/** The lists that each group's places are filled again from. */
const REFILLS: Readonly<Record<string, readonly string[]>> = {
  password: ['chosen-password', 'random-password', 'dummy'],
  url_credentials: ['chosen-password', 'random-password', 'dummy'],
  generic_secret: ['key', 'dummy'],
};

/**
 * CredData's true values are scrambled, which would teach that only random text is a password. So its places are
 * filled again, with passwords as people choose them, with keys and with dummy values.
 */
function refilled({ bytes, file }: SourceText, place: Label, draw: Draw, repository: string): Sample[] {
  const before = bytes.subarray(Math.max(0, place.start - 1024), place.start);
  const after = bytes.subarray(place.end, place.end + 256);
  const likeness = repository + before.toString('latin1', before.length - 12);
  return (REFILLS[place.group] ?? []).flatMap((list) => {
    const value = Buffer.from(drawFrom(list, draw));
    const text = { bytes: Buffer.concat([before, value, after]), file };
    const span = { start: before.length, end: before.length + value.length };
    return samplesAt(text, span, list !== 'dummy', 0.3, repository).map((sample) => ({
      ...sample,
      likeness: list + likeness,
    }));
  });
}

export function samplesAt(
  text: SourceText,
  span: Span,
  isCredential: boolean,
  weight: number,
  repository?: string,
): Sample[] {
  const proposals = proposalsIn(text.bytes).filter((proposal) => overlap(proposal, span));
  const hasExact = proposals.some(({ start, end }) => start === span.start && end === span.end);
  return proposals.flatMap((proposal) => {
    // Beside the right reading, a passphrase's first word teaches nothing, and a password with more words is wrong.
    if (hasExact && isCredential && proposal.end < span.end) return [];
    return samplesOf(text, proposal, isCredential && !(hasExact && proposal.end > span.end), weight, repository);
  });
}

/** A value that one project repeats a hundred times is not a hundred pieces of evidence. */
export function balanced(samples: readonly Sample[]): Sample[] {
  const repeats = new Map<string, number>();
  for (const { likeness } of samples) repeats.set(likeness, (repeats.get(likeness) ?? 0) + 1);
  return samples.map((sample) => ({ ...sample, weight: sample.weight / Math.sqrt(repeats.get(sample.likeness) ?? 1) }));
}

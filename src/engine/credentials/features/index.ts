import querystring from 'node:querystring';
import type { Features } from '../forest.ts';
import type { Proposal, SourceText } from '../proposal.ts';
import { bytesListed } from '../syntax/byte-array.ts';
import { CONTEXT_FEATURES, type Context, contextOf } from './context.ts';
import { NAME_FEATURES, nameAt, nameStartOf } from './name.ts';
import { VALUE_FEATURES, type ValueFacts, valueFactsOf } from './value.ts';

/** Features are computed from this many bytes of a long value. */
const SAMPLE = 160;

/** The value as the model reads it, one character a byte. */
export function sampleOf(bytes: Buffer, { start, end, form }: Proposal): string {
  if (form === 'bytes') return bytesListed(bytes.toString('latin1', start, end))?.toString('hex') ?? '';
  const sample = bytes.toString('latin1', start, Math.min(end, start + SAMPLE));
  if (form === 'url') return querystring.unescape(sample);
  // Translations are often escaped, and would pass for random text.
  return sample.includes('\\u') ? sample.replace(/\\u(?!00[0-7])[\da-f]{4}/gi, '\xc3\xa9') : sample;
}

/** In the order of a feature vector. The weights list the same names, so a change here needs `npm run train`. */
export const FEATURE_NAMES: readonly string[] = [
  ...NAME_FEATURES.names,
  ...VALUE_FEATURES.names,
  ...CONTEXT_FEATURES.names,
];

const FIRST_OF_VALUE = NAME_FEATURES.names.length;
const FIRST_OF_CONTEXT = FIRST_OF_VALUE + VALUE_FEATURES.names.length;
const UNKNOWN = -1;
const known = new Int16Array(FEATURE_NAMES.length);

/** A proposal's features, each worked out when it is first asked for. Only the newest instance may be used. */
export class ProposalFeatures implements Features {
  private readonly value: ValueFacts;
  private readonly context: Context;

  constructor(text: SourceText, proposal: Proposal, value: string) {
    const nameStart = nameStartOf(text.bytes, proposal);
    const name = nameAt(text.bytes, nameStart, proposal.nameEnd);
    known.fill(UNKNOWN).set(name.features);
    this.value = valueFactsOf(value, name);
    this.context = contextOf(text, proposal, nameStart);
  }

  at(index: number): number {
    if (known[index] === UNKNOWN) {
      known[index] =
        index < FIRST_OF_CONTEXT
          ? VALUE_FEATURES.of(this.value, index - FIRST_OF_VALUE)
          : CONTEXT_FEATURES.of(this.context, index - FIRST_OF_CONTEXT);
    }
    return known[index] as number;
  }

  /** The whole vector, for training. */
  all(): Uint8Array {
    return Uint8Array.from(FEATURE_NAMES, (_, index) => this.at(index));
  }
}

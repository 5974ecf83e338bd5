import querystring from 'node:querystring';
import type { Passage } from '../../passage.ts';
import type { Proposal } from '../proposal.ts';
import { bytesListed } from '../syntax/byte-array.ts';
import { contextFeatures, contextOf } from './context.ts';
import { nameFeatures, nameOf } from './name.ts';
import { valueFeatures } from './value.ts';

/** The start of a long value says enough about it. */
const SAMPLE = 160;

/** The value as the model reads it, one character a byte. */
export function sampleOf(bytes: Buffer, { start, end, form }: Proposal): string {
  if (form === 'bytes') return bytesListed(bytes.toString('latin1', start, end))?.toString('hex') ?? '';
  const sample = bytes.toString('latin1', start, Math.min(end, start + SAMPLE));
  if (form === 'url') return querystring.unescape(sample);
  // Translations are often escaped, and would pass for random text.
  return sample.includes('\\u') ? sample.replace(/\\u(?!00[0-7])[\da-f]{4}/gi, '\xc3\xa9') : sample;
}

/** What the model sees of a proposal, a byte for each feature. Any change here needs `npm run train`. */
export function featuresOf({ bytes, fileName }: Pick<Passage, 'bytes' | 'fileName'>, proposal: Proposal): Uint8Array {
  const value = sampleOf(bytes, proposal);
  const name = nameOf(bytes, proposal);
  const context = contextOf(bytes, proposal, name.start);
  const features = nameFeatures(name, context.before).concat(
    valueFeatures(value, name),
    contextFeatures(proposal, value, context, fileName),
  );
  const row = new Uint8Array(features.length);
  for (let index = 0; index < row.length; index++) row[index] = Math.min(255, Number(features[index]));
  return row;
}

import { checkedBy } from './checked-by.ts';

const ALPHABET = 'qpzry9x8gf2tvdw0s3jn54khce6mua7l';
const GENERATOR = [0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3];

/** The checksum of BIP 173. */
export const bech32 = checkedBy((token: string): boolean => {
  const text = token.toLowerCase();
  const separator = text.lastIndexOf('1');
  const prefix = [...Buffer.from(text.slice(0, separator))];
  const data = [...text.slice(separator + 1)].map((character) => ALPHABET.indexOf(character));
  return [...prefix.map((byte) => byte >> 5), 0, ...prefix.map((byte) => byte & 31), ...data].reduce(step, 1) === 1;
});

function step(state: number, group: number): number {
  const shifted = ((state & 0x1ffffff) << 5) ^ group;
  return GENERATOR.reduce((sum, term, bit) => ((state >> (25 + bit)) & 1 ? sum ^ term : sum), shifted);
}

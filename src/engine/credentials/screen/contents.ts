/** The kinds of character that a value can hold, as bits. */
export const Holds = {
  letter: 1,
  digit: 2,
  joiner: 4,
  dot: 8,
  space: 16,
  bracket: 32,
  symbol: 64,
  control: 128,
} as const;

const KINDS = new Uint8Array(256).fill(Holds.letter).fill(Holds.symbol, 0, 0x80).fill(Holds.control, 0, 0x20);
for (const [kind, members] of [
  [Holds.letter, 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'],
  [Holds.digit, '0123456789'],
  [Holds.joiner, '_-'],
  [Holds.dot, '.:'],
  [Holds.space, ' \t'],
  [Holds.bracket, '()[]{}<>,'],
] as const) {
  for (let index = 0; index < members.length; index++) KINDS[members.charCodeAt(index)] = kind;
}

export function contentsOf(bytes: Buffer, start: number, end: number): number {
  let holds = 0;
  for (let at = start; at < end; at++) holds |= KINDS[bytes[at] as number] as number;
  return holds;
}

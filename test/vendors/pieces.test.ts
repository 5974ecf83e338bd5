import { isUtf8 } from 'node:buffer';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { piecesOf } from '../../src/vendors/pieces.ts';

const MAX_BYTES = 4096;

const run = fc.tuple(fc.constantFrom('a', 'word ', 'line\n', '😀', 'é"', '\x01'), fc.nat(3000));
const texts = fc.array(run, { maxLength: 12 }).map((runs) => runs.map(([unit, count]) => unit.repeat(count)).join(''));
const jsonSize = (bytes) => Buffer.byteLength(JSON.stringify(bytes.toString())) - 2;

test('pieces fit, hold whole characters, cover the text and share enough to hold a value on the cut', () => {
  fc.assert(
    fc.property(texts, (text) => {
      const bytes = Buffer.from(text);
      const pieces = [...piecesOf(bytes, MAX_BYTES)];
      expect([pieces[0].start, pieces.at(-1).end]).toEqual([0, bytes.length]);
      expect(pieces.length).toBeLessThanOrEqual(1 + jsonSize(bytes) / (MAX_BYTES * 0.45));
      pieces.forEach(({ start, end }, index) => {
        expect(isUtf8(bytes.subarray(start, end))).toBe(true);
        expect(jsonSize(bytes.subarray(start, end))).toBeLessThanOrEqual(MAX_BYTES);
        if (index > 0) expect(jsonSize(bytes.subarray(start, pieces[index - 1].end))).toBeGreaterThan(1000);
      });
    }),
    { seed: 4, numRuns: 200 },
  );
});

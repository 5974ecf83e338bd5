// Run by sanitizers.test.ts, in a Node that has AddressSanitizer's runtime preloaded.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import fc from 'fast-check';

const { compile, load, scan } = createRequire(import.meta.url)(process.argv[2]).open(process.argv[3], '');
const seeded = { seed: 1, numRuns: 500 };
const database = compile(Buffer.from('ab\0b[a-c]{2}\0'));
const matcher = load(database);

function survives(call) {
  try {
    call();
  } catch (error) {
    assert(error instanceof Error);
  }
}

const text = fc.string({ unit: fc.constantFrom('a', 'b', 'c', '\0', 'é'), size: 'large' });
fc.assert(
  fc.property(text, fc.nat(9), (input, slots) => {
    const expected = [...input.matchAll(/(?=ab)/g), ...input.matchAll(/(?=b[a-c]{2})/g)].length;
    assert.equal(scan(matcher, Buffer.from(input), new Uint32Array(slots)), expected);
  }),
  seeded,
);

const patterns = fc.string({ unit: fc.constantFrom(...'ab([{2,}])*|\\\0') }).map((source) => Buffer.from(source));
fc.assert(
  fc.property(patterns, (bytes) => survives(() => load(compile(bytes)))),
  seeded,
);

// The first 32 bytes are a header, whose length field is checked against the buffer, and a checksum covers the rest.
const damage = fc.tuple(fc.nat(database.length - 1), fc.nat(255), fc.boolean());
fc.assert(
  fc.property(damage, ([at, byte, cut]) => {
    const damaged = cut ? database.subarray(0, at) : Buffer.from(database).fill(byte, at, at + 1);
    survives(() => scan(load(damaged), Buffer.from('abcabc'), new Uint32Array(4)));
  }),
  seeded,
);

const anything = fc.oneof(fc.anything({ withTypedArray: true }), fc.constant(matcher));
fc.assert(
  fc.property(fc.constantFrom(compile, load, scan), fc.array(anything, { maxLength: 3 }), (call, args) =>
    survives(() => call(...args)),
  ),
  seeded,
);
console.log('survived');

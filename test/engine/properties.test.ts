import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { engineFor } from '../../src/engine/engine.ts';
import { mask } from '../../src/redact/mask.ts';
import { base64, catalogueExamples, engine, found, key, pem, pieces, redacted, token } from './support.ts';

const examples = catalogueExamples();
const wrapped = base64(`${'a line of plain text\n'.repeat(8)}${token}\nand more`).replace(/.{76}/g, '$&\n');

const fragment = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...examples) },
  fc.constantFrom(pem, pem.slice(0, 300), JSON.stringify(pem), wrapped, base64(base64(`key: ${token}`))),
  fc.constantFrom('password:', 'ssn:', 'name,ssn\n', '-----BEGIN RSA', 'a%3Db', 'naïve 日本語 😀'),
  fc.string({ unit: 'binary', maxLength: 20 }),
  fc.lorem(),
);
const separator = fc.constantFrom('\n', '\n', '\r\n', '\n\n', ' ', ', ');
const document = fc
  .array(fc.tuple(fragment, separator), { maxLength: 12 })
  .map((parts) => Buffer.from(parts.flat().join('')));
const cuts = fc.array(fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 400 })), { minLength: 1 });
const seeded = { seed: 20_270_102, numRuns: Number(process.env.PROPERTY_RUNS ?? 300) };

function streamed(bytes, sizes) {
  const scanner = engine.scanner({ key, all: true });
  return [...[...pieces(bytes, sizes)].flatMap((piece) => scanner.push(piece)), ...scanner.end()];
}

describe('however the input is cut', () => {
  test('the findings are the same', () => {
    fc.assert(
      fc.property(document, cuts, (bytes, sizes) => {
        expect(streamed(bytes, sizes)).toEqual(engine.scan(bytes, { key, all: true }));
      }),
      seeded,
    );
  });

  test('the masked bytes are the same', () => {
    fc.assert(
      fc.property(document, cuts, (bytes, sizes) => {
        expect(redacted(bytes, sizes).toString('latin1')).toBe(
          mask(bytes, engine.scan(bytes, { key })).toString('latin1'),
        );
      }),
      seeded,
    );
  });

  test('every example of the catalogue is masked alike when it comes a byte at a time', () => {
    for (const example of examples) {
      const bytes = Buffer.from(`so it reads ${example} ${'and goes on '.repeat(18)}`);
      expect(redacted(bytes, [1]).toString()).toBe(redacted(bytes).toString());
    }
  });

  test.each([
    ['one endless line', ' '],
    ['many lines', '\n'],
  ])('nothing is lost between the chunks of %s', (_name, gap) => {
    const unit = `${'filler '.repeat(139)}${token}${gap}${JSON.stringify(pem)}${gap}${base64(`login ${token}`)}${gap}`;
    const bytes = Buffer.from(unit.repeat(400));
    const whole = engine.scan(bytes, { key, all: true });
    expect(whole).toHaveLength(1200);
    expect(streamed(bytes, [65_536, 7, 100_003])).toEqual(whole);
  });
});

test('Vectorscan is in use, and the portable prefilter finds just the same', () => {
  expect(engine.prefilter).toBe('vectorscan');
  const portable = engineFor({ prefilter: 'portable' });
  const agree = (bytes) => {
    expect(portable.scan(bytes, { key, all: true })).toEqual(engine.scan(bytes, { key, all: true }));
  };
  agree(Buffer.from(examples.join('\n')));
  agree(Buffer.from(examples.join(' ').replaceAll('\n', ' ').repeat(8)));
  fc.assert(fc.property(document, agree), seeded);
});

test("a value is found wherever it falls among Vectorscan's vectors", () => {
  const missed = [];
  for (const value of ['ilse.varga@posteo.de', token, '536-90-4399']) {
    for (let before = 0; before <= 130; before++) {
      for (const after of [0, 1, 7, 31, 63, 64, 100]) {
        const bytes = Buffer.from(`${'.'.repeat(before)} ${value} ${'.'.repeat(after)}`);
        if (engine.scan(bytes, { key, all: true }).length === 0) missed.push({ value, before, after });
      }
    }
  }
  expect(missed).toEqual([]);
});

test('masked text scans clean, keeps its lines, and differs only inside findings', () => {
  fc.assert(
    fc.property(document, (bytes) => {
      const findings = engine.scan(bytes, { key });
      const masked = mask(bytes, findings);
      expect(found(masked)).toEqual([]);
      expect(masked.toString().split('\n')).toHaveLength(bytes.toString().split('\n').length);

      // Two secrets overlap if one was widened to cover a third. They then share a placeholder.
      const edges = [0];
      for (const { start, end } of findings) {
        if (start < edges.at(-1)) edges.push(Math.max(edges.pop(), end));
        else edges.push(start, end);
      }
      edges.push(bytes.length);
      const outside = edges.flatMap((edge, index) =>
        index % 2 ? [] : bytes.toString('latin1', edge, edges[index + 1]),
      );
      const withoutBreaks = (text) => text.replace(/[\r\n]/g, '');
      const left = masked.toString('latin1').split(/\[REDACTED:[\w-]+:\w{12}\]/);
      expect(left.map(withoutBreaks)).toEqual(outside.map(withoutBreaks));
    }),
    seeded,
  );
});

test('a planted token is covered whatever bytes surround it', () => {
  const noise = fc.oneof(document, fc.uint8Array({ maxLength: 64 }));
  const edge = fc.constantFrom(' ', '\n', '"', '=', '\0', 'é', '\\n', '%20', '\x1b[32m');
  fc.assert(
    fc.property(
      noise,
      edge,
      fc.constantFrom(' ', '\r\n', '"', '\0', 'é', '\\n'),
      noise,
      (before, left, right, after) => {
        const lead = Buffer.concat([Buffer.from('x'), before, Buffer.from(left)]);
        const findings = engine.scan(Buffer.concat([lead, Buffer.from(token + right), after]), { key });
        expect(findings.some(({ start, end }) => start <= lead.length && end >= lead.length + token.length)).toBe(true);
      },
    ),
    seeded,
  );
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtInDetectors, loadDetector, patternFault } from '../../src/engine/detectors/load.ts';
import { PortableRegex } from '../../src/engine/patterns/portable-regex.ts';
import { triggerFor } from '../../src/engine/patterns/trigger.ts';
import { v8PatternFor } from '../../src/engine/patterns/v8-pattern.ts';
import { portable } from '../../src/engine/prefilter/portable.ts';
import { vectorscan } from '../../src/engine/prefilter/vectorscan.ts';
import { matchesIn } from '../../src/engine/search/matches.ts';

const ATOMS = ['a', 'b', 'B', '1', '-', '.', '\\s', '\\S', '\\w', '\\d', '[ab]', '[^a]', '[a-c1]', '\\xe9'];
const QUANTIFIERS = ['', '', '', '?', '*', '+', '{2}', '{1,3}', '+?', '??'];

const { pattern } = fc.letrec((tie) => ({
  group: fc
    .tuple(fc.constantFrom('(', '(?:', '(?i:'), fc.array(tie('sequence'), { minLength: 1, maxLength: 2 }))
    .map(([open, options]) => `${open}${options.join('|')})`),
  piece: fc
    .tuple(
      fc.oneof(
        { maxDepth: 2 },
        { arbitrary: fc.constantFrom(...ATOMS), weight: 4 },
        { arbitrary: tie('group'), weight: 1 },
      ),
      fc.constantFrom(...QUANTIFIERS),
    )
    .map((parts) => parts.join('')),
  sequence: fc.array(tie('piece'), { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join('')),
  pattern: fc
    .tuple(fc.constantFrom('', '\\b', '^', '(?i)'), tie('sequence'), fc.constantFrom('', '\\b', '$'))
    .map((parts) => parts.join('')),
}));
const patterns = pattern.filter((source) => patternFault(source) === undefined);
const texts = (units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 40, size: 'max' }).map(Buffer.from);

function hitsOf(backend, triggers) {
  const prefilter = backend.load(backend.compile(triggers), triggers);
  return (bytes) => {
    const pairs = prefilter.scan(bytes);
    return Array.from({ length: pairs.length / 2 }, (_, at) => `${pairs[2 * at + 1]}:${pairs[2 * at]}`).sort();
  };
}

describe('the portable prefilter', () => {
  test('reports the hits that Vectorscan does', () => {
    const triggers = patterns
      .map((source) => triggerFor(source).source)
      .filter((source) => !source.includes('$') && !patternFault(source.replace(/\\b$/, '')));
    const inputs = fc.array(texts('aabB1- \né'), { minLength: 10 });
    fc.assert(
      fc.property(fc.array(triggers, { minLength: 1, maxLength: 4 }), inputs, (sources, samples) => {
        expect(samples.map(hitsOf(portable, sources))).toEqual(samples.map(hitsOf(vectorscan, sources)));
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test.each([
    ['ID', ['ID', 'EMP-[0-9]{6}']],
    ['482913SK', ['[0-9]+(?:AK|SK)', 'EMP-[0-9]{6}']],
    ['k=', ['k[:=]', '(?i)token[^a-z0-9]-']],
  ])('agrees with Vectorscan on %s at the end of a text of any length', (value, triggers) => {
    const samples = Array.from({ length: 140 }, (_, before) => Buffer.from(' '.repeat(before) + value));
    expect(samples.map(hitsOf(vectorscan, triggers))).toEqual(samples.map(hitsOf(portable, triggers)));
  });

  test('stays right when an automaton outgrows its memory', () => {
    const text = Buffer.from(fc.sample(fc.constantFrom('a', 'b'), { numRuns: 20_000, seed: 1 }).join(''));
    expect(hitsOf(portable, ['a[ab]{12}b'])(text)).toEqual(hitsOf(vectorscan, ['a[ab]{12}b'])(text));
  });
});

describe("V8's engine", () => {
  test('finds what RE2 does', () => {
    const inputs = fc.array(fc.oneof(texts('aabB1- \r\v'), texts('abé1 ')), { minLength: 10 });
    fc.assert(
      fc.property(patterns, inputs, (source, samples) => {
        const detector = loadDetector({ id: 'mine', pattern: source }, false);
        fc.pre(detector.v8 !== undefined);
        const found = (by) => samples.map((text) => matchesIn(by, text, { start: 0, end: text.length }));
        expect(found(detector)).toEqual(found({ ...detector, v8: undefined }));
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test.each(['(?:a+)+b', '(?:a|a)*b', '(?:a|ab|b)+c', '\\w*\\w*\\w*x', '(?:a{1,20}){1,20}b', '.*a.*b.*c'])(
    'is not given %s, on which it could backtrack at length',
    (source) => expect(v8PatternFor(source)).toBeUndefined(),
  );

  test('is not given a long run on which it would take quadratic time', () => {
    const detector = loadDetector({ id: 'mine', pattern: '[a-z]+@x' }, false);
    const text = Buffer.from(`${'a'.repeat(1_000_000)} b@x`);
    expect(detector.v8).toBeDefined();
    expect(matchesIn(detector, text, { start: 0, end: text.length })).toMatchObject([{ start: 1_000_001 }]);
  });

  test('is given any text if only its last run is long, as that cannot fail', () => {
    expect(v8PatternFor('\\b(key_[a-z]{20,}=*)')).toEqual({ source: expect.any(String) });
    expect(v8PatternFor('\\b(key_[a-z]{20,})\\b')).toHaveProperty('run.members');
  });

  test('runs nearly all built-in patterns', () => {
    const withPattern = builtInDetectors().filter(({ pattern }) => pattern);
    expect(withPattern.filter(({ v8 }) => v8).length / withPattern.length).toBeGreaterThan(0.9);
  });
});

test('portable RE2 has the methods of the native one', () => {
  const regex = new PortableRegex('(\\u00e9)(\\p{Letter})?', 'gi');
  expect(regex.exec(Buffer.from('éé É'))?.indices).toEqual([
    [0, 4],
    [0, 2],
    [2, 4],
  ]);
  expect(regex.lastIndex).toBe(4);
  expect(regex.search('a É')).toBe(2);
  expect(regex.match('éa É')).toEqual(['éa', 'É']);
  expect(regex.replace('éa É', '<$2$&$$>')).toBe('<aéa$> <É$>');
  expect(() => new PortableRegex('[z-a]', '')).toThrow(SyntaxError);
  expect(new PortableRegex('^b$', 'm').test('a\nb\nc')).toBe(true);
  expect(new PortableRegex('^b$', '').test('a\nb\nc')).toBe(false);
});

import type { AST } from '@eslint-community/regexpp';
import { byteClassOf, type OneCharacter } from './byte-class.ts';
import { flatten, parsePattern } from './parse.ts';

/** What the prefilter looks for on a pattern's behalf. */
export interface Trigger {
  /** A pattern over bytes that matches somewhere inside every match of the original. */
  readonly source: string;
  /** The most bytes that a match can span. Absent if there is no bound. */
  readonly reach?: number | undefined;
  /** A match cannot span several words. */
  readonly oneWord?: boolean | undefined;
}

/** For a pattern that cannot be analysed, RE2 has to look at every line. */
export const EVERY_LINE: Trigger = { source: '[^\\n](?:\\n|$)' };

/** A trigger stops after a literal and this many characters of a token, as more only makes the database larger. */
const SELECTIVE_RUN = 24;

/** Repeats longer than this become open-ended, because Vectorscan compiles long bounded ones slowly. */
const LONGEST_REPEAT = 256;

interface Piece {
  readonly source: string;
  readonly reach: number;
  readonly spaced: boolean;
}

const NOTHING: Piece = { source: '', reach: 0, spaced: false };

export function triggerFor(pattern: string): Trigger {
  const parsed = parsePattern(pattern);
  if (!parsed) return EVERY_LINE;
  const sources = parsed.alternatives.map(({ elements }) => requiredPartOf(flatten(elements)));
  if (sources.includes('')) return EVERY_LINE;
  const { reach, spaced } = eitherOf(parsed.alternatives);
  return {
    source: (parsed.caseless ? '(?i)' : '') + sources.join('|'),
    reach: Number.isFinite(reach) ? reach : undefined,
    oneWord: !spaced,
  };
}

/** Trims both ends of a sequence to what must be there, so that a match gives one hit and not one for each length. */
function requiredPartOf(sequence: readonly AST.Element[]): string {
  const isNeeded = (element: AST.Element): boolean =>
    element.type !== 'Assertion' && !(element.type === 'Quantifier' && element.min === 0);
  const kept = sequence.slice(Math.max(0, sequence.findIndex(isNeeded)), sequence.findLastIndex(isNeeded) + 1);

  let source = '';
  let literal = '';
  for (const [index, element] of kept.entries()) {
    if (element.type === 'Quantifier' && isSelective(source, literal, element.min)) {
      return source + repeat(element.element, Math.min(element.min, SELECTIVE_RUN)).source;
    }
    const atAnEnd = index === 0 || index === kept.length - 1;
    const trimmed = element.type === 'Quantifier' && atAnEnd && element.max > element.min;
    const piece = trimmed ? repeat(element.element, element.min) : pieceOf(element);
    source += piece.source;
    if (element.type === 'Character') literal += String.fromCharCode(element.value);
    const endsAtBoundary = index === kept.length - 1 && sequence[sequence.indexOf(element) + 1]?.raw === '\\b';
    if (endsAtBoundary && !trimmed) source += '\\b';
  }
  return source;
}

/** Whether a trigger, with these literal characters in it, is rare once so long a run follows. */
function isSelective(source: string, literal: string, run: number): boolean {
  // `AAAA` is zeros in base64, and `pat` opens many names.
  return literal.length >= 3 && !/^(.)\1*$/.test(literal) && run >= (/^[a-z]+$/.test(source) ? SELECTIVE_RUN : 8);
}

function pieceOf(element: AST.Element): Piece {
  switch (element.type) {
    case 'Assertion':
      return NOTHING;
    case 'Group':
    case 'CapturingGroup':
      return eitherOf(element.alternatives);
    case 'Quantifier':
      return repeat(element.element, element.min, element.max);
    default:
      return repeat(element, 1);
  }
}

function eitherOf(alternatives: readonly AST.Alternative[]): Piece {
  const sequences = alternatives.map(({ elements }) => elements.map(pieceOf));
  return {
    source: `(?:${sequences.map((pieces) => pieces.map(({ source }) => source).join('')).join('|')})`,
    reach: Math.max(...sequences.map((pieces) => pieces.reduce((sum, { reach }) => sum + reach, 0))),
    spaced: sequences.flat().some(({ spaced }) => spaced),
  };
}

function repeat(element: AST.QuantifiableElement, min: number, max = min): Piece {
  const isGroup = element.type === 'Group' || element.type === 'CapturingGroup';
  const bytes = isGroup ? undefined : byteClassOf(element as OneCharacter);
  const once = bytes ? { ...bytes, reach: 1 } : pieceOf(element);
  const most = bytes?.wide ? max * 4 : max;
  if (most > LONGEST_REPEAT)
    return { ...once, source: `${once.source}{${Math.min(min, LONGEST_REPEAT)},}`, reach: Infinity };
  if (most === 0) return NOTHING;
  const count = most === 1 && min === 1 ? '' : `{${min},${most}}`;
  return { ...once, source: once.source + count, reach: once.reach * most };
}

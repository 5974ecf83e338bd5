import type { AST } from '@eslint-community/regexpp';
import { escapeByte } from './byte-class.ts';
import { flatten, parsePattern } from './parse.ts';

/** Byte strings, one of which is in every match. Empty when no such set is known. */
type Literals = readonly (readonly number[])[];

/** A pattern of plain literals that matches wherever the trigger does, or nothing if it has none worth looking for. */
export function literalsOf(trigger: string): string | undefined {
  const literals = ofAlternatives(parsePattern(trigger)?.alternatives ?? []);
  return literals.length > 0 ? literals.map((bytes) => bytes.map(escapeByte).join('')).join('|') : undefined;
}

function ofAlternatives(alternatives: readonly AST.Alternative[]): Literals {
  const each = alternatives.map(({ elements }) => ofSequence(flatten(elements)));
  return each.every((literals) => literals.length > 0) ? each.flat() : [];
}

function ofSequence(elements: readonly AST.Element[]): Literals {
  const choices: Literals[] = [];
  let run: number[] = [];
  for (const element of elements) {
    if (element.type === 'Character') {
      if (run.length === 0) choices.push([run]);
      run.push(element.value);
      continue;
    }
    run = [];
    if (element.type === 'Group' || element.type === 'CapturingGroup')
      choices.push(ofAlternatives(element.alternatives));
  }
  return choices.reduce((best, choice) => (shortest(choice) > shortest(best) ? choice : best), []);
}

function shortest(literals: Literals): number {
  return literals.length > 0 ? Math.min(...literals.map(({ length }) => length)) : 0;
}

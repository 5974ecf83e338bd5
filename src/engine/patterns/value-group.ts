import { parsePattern } from './parse.ts';

/** Whether a pattern is one capturing group, with at most assertions around it. */
export function matchesOnlyItsValue(pattern: string): boolean {
  const [only, other] = parsePattern(pattern)?.alternatives ?? [];
  const consuming = only?.elements.filter(({ type }) => type !== 'Assertion') ?? [];
  return !other && consuming.length === 1 && consuming[0]?.type === 'CapturingGroup';
}

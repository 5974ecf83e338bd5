import type { Rule } from './filter.ts';

/** The rules of gitleaks' own that teams most often tune, where Sluice's detectors have other ids. */
const RENAMED = new Map<string, readonly string[]>([]);

/** The detectors that a gitleaks rule id may stand for. */
export function counterpartsOf(ownId: string, imported: readonly Rule[]): string[] {
  const own = imported.filter((rule) => rule.ownId === ownId).map(({ id }) => id);
  return [...new Set([...own, ownId, ...(RENAMED.get(ownId) ?? [])])];
}

import type { Kind, Label } from './corpus.ts';

/** A finding, as far as every scanner can describe it. */
export interface Report {
  readonly path: string;
  readonly line: number;
  readonly endLine?: number | undefined;
  /** Byte offsets, from scanners that give them. */
  readonly start?: number;
  readonly end?: number;
  /** Left out by scanners that look for one kind. */
  readonly category?: string;
}

export interface Tally {
  readonly found: number;
  readonly total: number;
}

export interface Score extends Tally {
  readonly falseAlarms: number;
  readonly precision: number;
  readonly recall: number;
  readonly f1: number;
  readonly groups: ReadonlyMap<string, Tally>;
}

/**
 * Secrets are scored by line, as scanners disagree on whether a finding includes its name. Personal data is scored by
 * span: one that is off by a byte is both a miss and a false alarm.
 */
export function score(kind: Kind, allLabels: readonly Label[], allReports: readonly Report[]): Score {
  const labels = allLabels.filter((label) => label.kind === kind);
  const reports = allReports.filter(({ category = kind }) => category === kind);
  const places = kind === 'secret' ? linesOf : spanOf;
  const reported = new Set(reports.flatMap(places));
  const labelled = new Set(labels.flatMap(places));

  const groups = new Map<string, Tally>();
  for (const label of labels.filter(({ isScored }) => isScored)) {
    const { found, total } = groups.get(label.group) ?? { found: 0, total: 0 };
    const isFound = places(label).some((place) => reported.has(place));
    groups.set(label.group, { found: found + Number(isFound), total: total + 1 });
  }
  const wrong = reports.filter((report) => !places(report).some((place) => labelled.has(place)));
  const falseAlarms = new Set(wrong.map((report) => places(report)[0])).size;

  const sum = (field: keyof Tally): number => [...groups.values()].reduce((all, tally) => all + tally[field], 0);
  const [found, total] = [sum('found'), sum('total')];
  return {
    found,
    total,
    falseAlarms,
    precision: found / Math.max(1, found + falseAlarms),
    recall: found / total,
    f1: (2 * found) / (found + falseAlarms + total),
    groups,
  };
}

/** Redaction needs one finding to span a value whole, with little to spare. */
const SLACK = 16;

/** Of the secrets that were found, the share that redaction would hide. Private keys are labelled too loosely to tell. */
export function shareCovered(labels: readonly Label[], reports: readonly Report[]): number {
  const secrets = reports.filter(({ category }) => category === 'secret');
  const verdicts = labels.flatMap((label) => {
    if (label.kind !== 'secret' || !label.isScored || /private.key/.test(label.group)) return [];
    const hits = secrets.filter(
      ({ path, line, endLine = line }) => path === label.path && line <= label.endLine && endLine >= label.line,
    );
    const isWhole = ({ start = 0, end = 0 }: Report): boolean =>
      [label.start - start, end - label.end].every((spare) => spare >= 0 && spare <= SLACK);
    return hits.length > 0 ? hits.some(isWhole) : [];
  });
  return verdicts.filter(Boolean).length / verdicts.length;
}

function linesOf({ path, line, endLine = line }: Report): string[] {
  return Array.from({ length: endLine - line + 1 }, (_, index) => `${path}:${line + index}`);
}

function spanOf({ path, start, end }: Report): string[] {
  return [`${path}:${start}-${end}`];
}

import type { Row } from '../row.ts';

export function rounded(value: number): string {
  return value.toLocaleString('en', value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}

function meets(value: number, target: string): boolean {
  const bound = Number(/[\d.]+/.exec(target)?.[0]);
  return target.startsWith('>') ? value >= bound : value <= bound;
}

/** A section as Markdown, ready for docs/performance.md. */
export function tableOf(title: string, rows: readonly Row[]): string {
  const lines = rows.map(({ measure, value, unit, target }) => {
    const judged = target ? `${target}${meets(value, target) ? '' : ', **missed**'}` : '';
    return `| ${measure} | ${`${rounded(value)} ${unit}`.trim()} | ${judged} |`;
  });
  return [`## ${title}`, '', '| Measure | Result | Target |', '|---|--:|---|', ...lines, ''].join('\n');
}

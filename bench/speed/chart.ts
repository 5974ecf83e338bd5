import type { Row } from '../row.ts';
import { rounded } from './report.ts';

const WIDTH = 720;
const LABELS = 110;
const LONGEST_BAR = 540;
const LINE = 22;

/** Horizontal bars, a panel for each comparison. Shorter is faster. */
export function chartOf(rows: readonly Row[]): string {
  const shapes: string[] = [];
  let y = 0;
  for (const panel of new Set(rows.flatMap(({ bar }) => bar?.panel ?? []))) {
    const bars = rows.filter(({ bar }) => bar?.panel === panel).sort((a, b) => a.value - b.value);
    const longest = bars.at(-1)?.value ?? 1;
    y += 1.5 * LINE;
    shapes.push(`<text x="12" y="${y}" font-weight="600">${panel}</text>`);
    for (const { bar, value } of bars) {
      const width = Math.max(1, Math.round((LONGEST_BAR * value) / longest));
      y += LINE;
      shapes.push(
        `<text x="${LABELS - 8}" y="${y}" text-anchor="end">${bar?.label}</text>`,
        `<rect x="${LABELS}" y="${y - 12}" width="${width}" height="15" fill="${bar?.label === 'Sluice' ? '#0969da' : '#afb8c1'}"/>`,
        `<text x="${LABELS + width + 6}" y="${y}">${rounded(value)}</text>`,
      );
    }
  }
  const size = `width="${WIDTH}" height="${y + LINE}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="13" fill="#1f2328">
<title>Sluice beside its peers; shorter is faster</title>
<rect ${size} fill="#fff"/>
${shapes.join('\n')}
</svg>
`;
}

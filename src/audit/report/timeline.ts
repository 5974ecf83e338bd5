import type { Outcome } from '../record.ts';
import { html, type Markup } from './html.ts';
import { type Counts, noCounts } from './summary.ts';

const HOUR_MS = 3_600_000;
const STEPS = { hour: HOUR_MS, day: 24 * HOUR_MS, week: 168 * HOUR_MS, year: 8766 * HOUR_MS };
const MOST_BARS = 96;

export interface Timeline {
  readonly unit: string;
  readonly bars: readonly { readonly label: string; readonly counts: Counts }[];
}

/** Groups hours into the finest unit that fits, with no gaps. Local times are read as UTC, so every day has 24 hours. */
export function timelineOf(hours: ReadonlyMap<string, Counts>): Timeline {
  const times = [...hours].map(([hour, counts]) => ({ at: Date.parse(`${hour.replace(' ', 'T')}:00Z`), counts }));
  times.sort((a, b) => a.at - b.at);
  const [first, last] = [times[0]?.at ?? 0, times.at(-1)?.at ?? 0];
  const [unit, step] = Object.entries(STEPS).find(([, ms]) => last - first < ms * MOST_BARS) ?? ['year', STEPS.year];
  const start = unit === 'hour' ? first : first - (first % STEPS.day);
  const bars = Array.from({ length: Math.floor((last - start) / step) + 1 }, (_, index) => ({
    label: new Date(start + index * step)
      .toISOString()
      .slice(0, unit === 'hour' ? 16 : 10)
      .replace('T', ' '),
    counts: noCounts(),
  }));
  for (const { at, counts } of times) {
    const bar = bars[Math.floor((at - start) / step)]?.counts as Counts;
    for (const outcome of Object.keys(counts) as Outcome[]) bar[outcome] += counts[outcome];
  }
  return { unit, bars };
}

export function chart({ unit, bars }: Timeline, outcomes: readonly Outcome[], caption: string): Markup {
  const total = (counts: Counts): number => outcomes.reduce((sum, outcome) => sum + counts[outcome], 0);
  const peak = Math.max(...bars.map(({ counts }) => total(counts)));
  const columns = bars.map(({ label, counts }) => {
    const present = outcomes.filter((outcome) => counts[outcome] > 0);
    const summary = present.map((outcome) => `${counts[outcome]} ${outcome}`).join(', ') || 'none';
    const blocks = present.map(
      (outcome) => html`<i class="${outcome}" style="height:${(100 * counts[outcome]) / peak}%"></i>`,
    );
    return html`<div title="${label}: ${summary}">${blocks}</div>`;
  });
  return html`<figure>
    <figcaption>${caption} <span class="quiet">at most ${peak} in one ${unit}</span></figcaption>
    <div class="chart" role="img" aria-label="${caption}, by ${unit}">${columns}</div>
    <div class="axis quiet"><span>${bars[0]?.label ?? ''}</span><span>${bars.length > 1 ? (bars.at(-1)?.label ?? '') : ''}</span></div>
  </figure>`;
}

import type { Exception } from '../../policy/exceptions.ts';
import { OUTCOMES } from '../record.ts';
import { localTime, placeOf, termOf } from '../text.ts';
import { html, type Markup, table } from './html.ts';
import { STYLE } from './style.ts';
import type { Exposure, Summary } from './summary.ts';
import { chart, timelineOf } from './timeline.ts';

const TOP = 10;
const MOST_EXPOSURES = 200;

/** One page that loads nothing and runs nothing, so it can be mailed or attached as it is. */
export function reportPage(summary: Summary, exceptions: readonly Exception[]): string {
  const { totals } = summary;
  const count = OUTCOMES.reduce((sum, outcome) => sum + totals[outcome], 0);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Sluice report</title>
<style>${STYLE}</style>
<h1>Sluice report</h1>
<p class="quiet">${count} ${count === 1 ? 'decision' : 'decisions'}, as of ${localTime(Date.now())} (${zone}).
Values are never recorded, only their fingerprints.</p>
<div class="totals">${OUTCOMES.map((outcome) => html`<div class="${outcome}"><b>${totals[outcome]}</b>${outcome}</div>`)}</div>
<h2>Decisions over time</h2>
${count > 0 ? charts(summary) : html`<p class="quiet">None yet. <code>sluice doctor</code> tests the hooks.</p>`}
<h2>Exposures</h2>
${exposures(summary)}
<div class="pair">
<section><h2>Top detectors</h2>${ranking('Detector', summary.detectors)}</section>
<section><h2>Top files</h2>${ranking('File', summary.files)}</section>
</div>
<h2>Causes other than findings</h2>
${ranking('Cause', summary.causes)}
<h2>Latency</h2>
${latencies(summary)}
<h2>Exceptions in force</h2>
${exceptionTable(exceptions)}
</html>
`.source;
}

/** Two charts, since on one scale the clean decisions would flatten the rest. */
function charts({ hours }: Summary): Markup[] {
  const timeline = timelineOf(hours);
  const flagged = OUTCOMES.filter((outcome) => outcome !== 'allowed');
  return [chart(timeline, flagged, 'Redacted, denied, observed or exposed'), chart(timeline, ['allowed'], 'Allowed')];
}

function exposures(summary: Summary): Markup {
  const urgency = ({ finding, record }: Exposure): string => `${Number(finding.category === 'secret')} ${record.time}`;
  const all = [...summary.exposures.values()].sort((a, b) => urgency(b).localeCompare(urgency(a)));
  const rows = all
    .slice(0, MOST_EXPOSURES)
    .map(({ finding, record, times }) => [
      html`<time>${localTime(record.time).slice(0, 16)}</time>`,
      finding.name,
      placeOf(finding, record),
      `${record.outcome}, ${record.host} ${record.event}`,
      html`<code>${record.id}</code>`,
      times,
    ]);
  const cut = all.length > rows.length ? ` These are ${rows.length} of ${all.length}, secrets first.` : '';
  return html`${rows.length > 0 ? html`<p>The model has seen these values. Rotate those that are secrets.${cut}</p>` : ''}
${table(['Last seen', 'What', 'Where', 'How', 'Decision', 'Times'], rows, 'None recorded.')}`;
}

function ranking(heading: string, counts: ReadonlyMap<string, number>): Markup {
  return table([heading, 'Decisions'], [...counts].sort((a, b) => b[1] - a[1]).slice(0, TOP), 'None.');
}

function latencies(summary: Summary): Markup {
  const rows = [...summary.latencies]
    .sort((a, b) => b[1].length - a[1].length)
    .map(([route, times]) => {
      const sorted = Float64Array.from(times).sort();
      const percentiles = [0.5, 0.95, 0.99, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1] ?? 0);
      return [route, times.length, ...percentiles];
    });
  return table(['Event', 'Decisions', 'Median ms', '95% ms', '99% ms', 'Slowest ms'], rows, 'Nothing to measure.');
}

function exceptionTable(exceptions: readonly Exception[]): Markup {
  const rows = exceptions.map((exception) => [
    exception.detector,
    html`<code>${exception.fingerprint}</code>`,
    termOf(exception),
    exception.grantedBy,
    exception.reason,
  ]);
  return table(['Detector', 'Fingerprint', 'Term', 'Granted by', 'Reason'], rows, 'None.');
}

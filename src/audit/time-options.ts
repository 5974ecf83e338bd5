import { SluiceError } from '../base/errors.ts';

const UNIT_MS: Readonly<Record<string, number>> = { s: 1e3, m: 6e4, h: 36e5, d: 864e5, w: 6048e5 };

/** Parses a duration such as `90s`, `30m`, `8h`, `7d` or `2w`. */
function durationMs(text: string): number | undefined {
  const [, amount, unit = ''] = /^(\d{1,6}(?:\.\d+)?) ?([smhdw])$/.exec(text.toLowerCase()) ?? [];
  return Number(amount) * (UNIT_MS[unit] ?? 0) || undefined;
}

/** The time that `--since` or `--until` names, in the form of a record's. */
export function timeOf(option: 'since' | 'until', text: string): string {
  const ago = durationMs(text);
  // JavaScript takes a bare date as UTC, but a person means their own day.
  const local = text.length === 10 ? `${text}T${option === 'since' ? '00:00' : '23:59:59.999'}` : text;
  const time = ago === undefined ? /^\d{4}-\d\d-\d\d/.test(text) && Date.parse(local) : Date.now() - ago;
  // JavaScript would take 31 February for a day in March.
  const day = text.slice(0, 10);
  if (time && (ago !== undefined || new Date(day).toISOString().startsWith(day))) return new Date(time).toISOString();
  throw new SluiceError(
    'BAD_INPUT',
    `--${option} takes a time ago, such as 30m, 8h or 7d, or a date such as 2030-01-31`,
  );
}

/** When an exception that lasts as long as `--for` says will expire. */
export function expiryAfter(text: string): string {
  const ms = durationMs(text);
  if (ms === undefined) throw new SluiceError('BAD_INPUT', '--for takes a length of time, such as 30m, 8h or 7d');
  return new Date(Date.now() + ms).toISOString();
}

import type { Span } from '../finding.ts';
import { LOOKBACK, type ScanWindow } from '../search/scan-window.ts';
import { allBut, charAt, restOfLine, skip, textBefore } from '../text/byte-sets.ts';

const IN_CELL = allBut(',;|');
const PLAIN_CELLS = /^(?:[,;|](?:[A-Za-z][a-z]*|[\d.:-]*))+$/;

/**
 * Where an unquoted value ends if its line is a row of CSV, so that masking `1,password=…,admin` keeps the columns.
 * Anywhere else a comma may be part of a password, and the value keeps its end.
 */
export function endWithinCell({ bytes, file }: ScanWindow, { start, end }: Span): number {
  const cellEnd = skip(bytes, start, IN_CELL, end - start);
  if (cellEnd === end || cellEnd === start || file.is('sourceCode')) return end;
  const delimiter = charAt(bytes, cellEnd);
  const [before = '', above] = textBefore(bytes, start, LOOKBACK / 2)
    .split('\n')
    .slice(-2)
    .reverse();
  const isQuoted = before.split('"').length % 2 === 0;
  if (isQuoted) return end;
  if (file.is('table') && before.includes(delimiter)) return cellEnd;

  const cellStart = before.lastIndexOf(delimiter) + 1;
  const opensLaterCell = cellStart > 0 && /^[^\s([{]*[=:] ?$/.test(before.slice(cellStart));
  if (opensLaterCell && !/[=([{]/.test(before.slice(0, before.indexOf(delimiter)))) return cellEnd;
  if (above === undefined) return end;

  const row = before + restOfLine(bytes, start, LOOKBACK);
  if (above.split(delimiter).length !== row.split(delimiter).length) return end;
  // Two settings in a row may each have a comma in their password, but not with plain words after it.
  return !/[=:]/.test(above) || PLAIN_CELLS.test(bytes.toString('latin1', cellEnd, end)) ? cellEnd : end;
}

import { LINE_FEED } from '../text/lines.ts';
import { LOOKBACK } from './scan-window.ts';
import { Search, type SearchOptions, type SearchPlan } from './search.ts';

/** How far a value can lie before the label that gives it away, and how far after it. */
const LONGEST_LEAD = 96;
const LONGEST_SEQUEL = 192;
const LONGEST_LOOK = 8192;

/** Words with a digit or a quote, and capitals that follow them: the groups of a card, a phone number or an IBAN. */
const VALUE_LIKE = /\S*[\d"'`+]\S*(?:\s+(?:\S*\d\S*|[A-Z]+\b|[-./(](?!\S)))*|\S{12,}/g;
/** A word too short to be a value, once other words follow it: `step 2 of 3`, `it's`. */
const SHORT_WORD = /^[^\s"'`]?[^\s"`]{0,3}$|^[A-Za-z]+'[a-z]{1,2}$/;
const DAY = String.raw`\b\d\d?(?:st|nd|rd|th)?`;
const MONTH = String.raw`\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?,?`;
/** A date in words, or what may yet become one. */
const DATE_LIKE = new RegExp(String.raw`(?:${DAY} (?:of )?)?${MONTH} (?:\d|$)|${DAY} of [a-z.]*$`, 'gi');
/** The letters that open a passport or National Insurance number. */
const INITIALS = /\b[A-Z]{1,2} (?:\d|$)/g;
const ENDS_QUESTION = /[:?]$/;
/** A word that only names what may follow. */
const LABEL = /^[A-Za-z]+[:?,.]?\s/;
/** Scripts that put no spaces between words, as bytes of UTF-8. */
const IDEOGRAPH = /[\xe3-\xed][\x80-\xbf]{2}/g;

/** The start of a stream's last line, one character a byte. Undefined if the stream holds too much to search. */
export function unfinishedLine(bytes: Buffer): string | undefined {
  return bytes.length > LONGEST_LOOK ? undefined : bytes.toString('latin1', bytes.lastIndexOf(LINE_FEED) + 1);
}

/**
 * How much of a line that has not ended can be passed on whatever follows, so that a prompt or a model's words do not
 * wait for a line break. `from` has been passed on already.
 */
export function harmlessUpTo(
  plan: SearchPlan,
  options: SearchOptions,
  bytes: Buffer,
  from: number,
  isPrompt: boolean,
): number {
  // A prompt's label has no value yet, and the words after the label are not one.
  if (isPrompt && plan.longestPhrase === 0) return beforeFindings(plan, options, bytes, from, bytes.length);
  // One character a byte, so that indices are offsets from `from`.
  const words = bytes
    .toString('latin1', from)
    .replace(IDEOGRAPH, '   ')
    .replace(/[\x80-\xff]/g, 'x');
  // A long word may be encoded, which shows only when the line is searched.
  const [text = ''] = words.split(/(?<=\S{24})/, 1);
  const lastWord = wordStart(text, text.length);
  let held = wordStart(text, text.length - plan.longestPhrase);

  for (const { 0: value, index } of text.matchAll(VALUE_LIKE)) {
    const end = index + value.length;
    const mayGoOn = end >= lastWord - 1;
    const isNear = end > text.length - LONGEST_LEAD;
    if (isNear && !ENDS_QUESTION.test(value) && (mayGoOn || !SHORT_WORD.test(value))) held = Math.min(held, index);
  }

  for (const { 0: opening, index } of [...text.matchAll(DATE_LIKE), ...text.matchAll(INITIALS)]) {
    if (index + opening.length > text.length - LONGEST_LEAD) held = Math.min(held, index);
  }

  const context = Math.max(bytes.lastIndexOf(LINE_FEED, from) + 1, from - LOOKBACK, 0);
  const hits = plan.passes.flatMap(({ prefilter }) =>
    [...prefilter.scan(bytes.subarray(context))].filter((_, at) => at % 2),
  );
  for (const hit of hits.map((end) => context + end - from)) {
    const start = wordStart(words, hit - 2);
    const opensQuote = /["'`](?![a-z]{1,2}\s)/.test(words.slice(start, start + LONGEST_LEAD));
    if (hit < words.length - LONGEST_SEQUEL && !opensQuote) continue;
    held = Math.min(held, hit <= 1 ? 0 : start + (LABEL.exec(words.slice(start, hit + 24))?.[0].length ?? 0));
  }
  if (hits.length === 0 || held === 0) return from + held;
  return beforeFindings(plan, { ...options, all: true }, bytes, from, from + held);
}

/** Moves `limit` back to before anything that would be found if the line ended here, however far back that lies. */
function beforeFindings(plan: SearchPlan, options: SearchOptions, bytes: Buffer, from: number, limit: number): number {
  const found = new Search(plan, { ...options, onReject: undefined }).advance(bytes, 0, true);
  return found.reduce((upTo, { start, end }) => (end > from ? Math.min(upTo, Math.max(from, start)) : upTo), limit);
}

function wordStart(text: string, at: number): number {
  const before = text.slice(0, Math.max(0, at));
  return Math.max(before.lastIndexOf(' '), before.lastIndexOf('\t'), before.lastIndexOf('\r')) + 1;
}

import { LINE_FEED } from './lines.ts';
import { LOOKBACK } from './passage.ts';
import type { SearchPlan } from './search.ts';

/** How far a value can lie before the trigger or label that gives it away. */
const LONGEST_LEAD = 96;
const LONGEST_LOOK = 8192;

/** Words with a digit or a quote, and capitals that follow them: the groups of a card, a phone number or an IBAN. */
const VALUE_LIKE = /\S*[\d"'`+(]\S*(?:\s+(?:\S*\d\S*|[A-Z]+\b|[-./](?!\S)))*|\S{12,}/g;
/** Once other words follow, something this slight is no value: `step 2 of 3`, `it's`. */
const SLIGHT = /^[^\s"'`]?[^\s"`]{0,3}$|^[A-Za-z]+'[a-z]{1,2}$/;

/**
 * How much of a line that has not ended can be passed on whatever follows, so that a prompt or a model's words do not
 * wait for a line break. `from` has been passed on already.
 */
export function harmlessUpTo(plan: SearchPlan, bytes: Buffer, from: number): number {
  const context = Math.max(bytes.lastIndexOf(LINE_FEED, from) + 1, from - LOOKBACK, 0);
  let known = bytes.length;
  for (const { prefilter } of plan.passes) {
    const firstHit = prefilter.scan(bytes.subarray(context))[1];
    if (firstHit !== undefined) known = Math.min(known, context + firstHit - 1);
  }

  // One byte a character. Only ASCII spaces part words, since other bytes may be the middle of a character.
  const words = bytes.toString('latin1', from, Math.min(known, from + LONGEST_LOOK)).replace(/[\x80-\xff]/g, 'x');
  // A long word may be encoded, which shows only when the line is searched.
  const [text = ''] = words.split(/(?<=\S{24})/, 1);
  const wordStart = (at: number): number =>
    Math.max(...[' ', '\t', '\r'].map((space) => text.slice(0, Math.max(0, at)).lastIndexOf(space))) + 1;

  let held = wordStart(text.length - plan.longestPhrase);
  for (const { 0: value, index } of text.matchAll(VALUE_LIKE)) {
    const end = index + value.length;
    const mayGoOn = text.slice(end).trim() === '' || end >= wordStart(text.length) - 1;
    if (end > text.length - LONGEST_LEAD && (mayGoOn || !SLIGHT.test(value))) held = Math.min(held, index);
  }
  return from + held;
}

import { matchesIn, propose } from './confirm.ts';
import type { Detector } from './detectors/load.ts';
import type { Span } from './finding.ts';
import { LINE_FEED, lineAround } from './lines.ts';
import type { Passage } from './passage.ts';
import { escapeByte } from './patterns/byte-class.ts';
import type { Route } from './route.ts';
import { followsEscape } from './word-start.ts';

const REACH_AFTER = 64;
const REACH_BEFORE = 48;
const LONGEST_VALUE = 512;
const SEPARATOR = '[ _.-]?';

const CREDENTIAL_WORD = /key|token|secret|pass|pwd|auth|cred|bearer|\bpat\b|_pat\b/i;
/** In `"ssn": null, "order": 123456789` the number belongs to the second name. */
const ANOTHER_FIELD = /[,;&|}].*[\w"'] ?[:=]|[:=] ?\{.*:|<\/\w|\[REDACTED:/;
/** What joins a value to a label that follows it: `123456789 is my SSN`, `123456789 (SSN)`. */
const VALUE_THEN_LABEL = /^["']? (?:\(|(?:is|was) (?:[\w']{1,12} ){0,3})$/i;
const LEADS_TO_NEXT_LINE = /^(?:[ _-]?[a-z.#]{1,8}){0,2}["']?[ \t]{0,8}[:=>?][ \t|>-]{0,8}$/i;

/** A JavaScript pattern for a label, to be matched without regard to case. */
export function labelPattern(label: string): string {
  return label
    .replace(/[^\p{L}\d ]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`)
    .replaceAll(' ', SEPARATOR);
}

export interface LabelRoute extends Route {
  /** Given `within`, only a value that overlaps it counts. */
  follow(passage: Passage, at: number, within?: Span): void;
}

/** Leads from each of a detector's labels to the values near it. */
export function labelRoutes(detector: Detector): LabelRoute[] {
  return (detector.labels ?? []).map((label) => {
    const isPlain = /^[a-z]+$/i.test(label);
    let atEnd: RegExp | undefined;
    return {
      trigger: labelTrigger(label),
      follow(passage: Passage, end: number, within?: Span): void {
        // Short labels are mostly met inside other words.
        if (!endsWord(passage.bytes, end) || (isPlain && !startsWord(passage.bytes, end - label.length))) return;
        atEnd ??= new RegExp(`${labelPattern(label)}$`, 'iu');
        const found = atEnd.exec(passage.bytes.toString('utf8', Math.max(0, end - 3 * label.length), end))?.[0];
        const start = end - Buffer.byteLength(found ?? '');
        if (found && startsWord(passage.bytes, start)) findValues(passage, detector, { start, end }, within);
      },
    };
  });
}

function labelTrigger(label: string): string {
  const bytesOf = (text: string): string => [...Buffer.from(text)].map(escapeByte).join('');
  const anyCase = label.replace(/[^a-zA-Z0-9]/gu, (character) => {
    if (character === ' ') return SEPARATOR;
    return `(?:${[...new Set([character.toLowerCase(), character.toUpperCase()])].map(bytesOf).join('|')})`;
  });
  return `(?i)${anyCase}`;
}

const isLower = (byte = 0): boolean => byte >= 0x61 && byte <= 0x7a;
const isUpper = (byte = 0): boolean => byte >= 0x41 && byte <= 0x5a;

function startsWord(bytes: Buffer, at: number): boolean {
  const before = bytes[at - 1];
  if (isLower(before)) return isUpper(bytes[at]) || followsEscape(bytes, at);
  return !isUpper(before) || (isUpper(bytes[at]) && isLower(bytes[at + 1]));
}

function endsWord(bytes: Buffer, labelEnd: number): boolean {
  const isPlural = bytes[labelEnd] === 0x73;
  const at = labelEnd + Number(isPlural);
  if (isUpper(bytes[at])) return !isUpper(bytes[at - 1]) || isLower(bytes[at + 1]);
  return !isLower(bytes[at]);
}

function findValues(passage: Passage, detector: Detector, label: Span, within: Span | undefined): void {
  const { bytes } = passage;
  const { start: labelStart, end: labelEnd } = label;
  const isSecret = detector.category === 'secret';
  const line = lineAround(bytes, labelStart, LONGEST_VALUE + 2 * REACH_AFTER);
  const text = (from: number, to: number): string => bytes.toString('latin1', Math.max(from, line.start), to);

  let end = line.end;
  // A label on a later line says nothing of the value in hand.
  if (within && line.start > within.start) return;
  if (end - labelEnd < REACH_AFTER && LEADS_TO_NEXT_LINE.test(text(labelEnd, end))) {
    const nextLine = bytes.indexOf(LINE_FEED, end) + 1;
    if (nextLine === bytes.length && !passage.final && !within) {
      passage.awaitMore(nextLine);
      return;
    }
    if (nextLine > 0) end = lineAround(bytes, nextLine, LONGEST_VALUE).end;
  }

  const from = isSecret ? labelEnd : Math.max(line.start, labelStart - REACH_BEFORE);
  const starts = { start: from, end: Math.min(labelEnd + REACH_AFTER + 1, within?.end ?? end, end) };
  for (const { value } of matchesIn(detector, bytes, { start: Math.max(line.start, from - 1), end }, starts)) {
    if (within && (value.end <= within.start || value.start >= within.end)) continue;
    const between = value.start < labelStart ? text(value.end, labelStart) : text(labelEnd, value.start);
    const isLabelled =
      value.start < labelStart
        ? VALUE_THEN_LABEL.test(between)
        : !ANOTHER_FIELD.test(between) && !/\n\s*[^\s"'-]/.test(between);
    if (isLabelled && (!isSecret || CREDENTIAL_WORD.test(text(labelStart - 24, value.start)))) {
      propose(passage, detector, value.start, value.end);
    }
  }
}

import type { Detector } from '../detectors/detector.ts';
import { propose } from '../search/confirm.ts';
import type { ScanWindow } from '../search/scan-window.ts';
import { digitsOf, standsAlone } from '../text/digits.ts';
import { isDialable } from '../validators/phone-number.ts';
import type { NumberReader } from './finder.ts';
import { anyLabelOf, endsWith, namesAnId, namesSomethingElse, wordsAfter, wordsBefore } from './number-context.ts';

/** The trigger hits at the first seven digits in a row, which a country or area code may precede. */
const PREFIX =
  /(?:\+ ?\(?|\(\+?|(?:\+\d{1,3}[ .-]?)(?:\(0?\d{0,3}\) ?|\d[ .])?|\(\d{2,5}\)\.|(?:\+\d{1,3} ?(?:\(0\) ?)?|\b0)\d{1,4} ?\/ ?)$/;
const GROUPS = /^(?:\+? ?\(\+?\d{1,5}\)[ .-]?|\+ ?)?\d+(?:(?:[ .-]| ?\/ ?(?=\d{3})|[ -]?\(\d{1,5}\)[ -]?)\d+){0,7}/;
const LONGER_THAN_ANY = /^\d{16}/;
const LAST_GROUP = /[ ./-]+\d+$/;
const EXTENSION = /^,? ?(?:x|ext\.? ?)\d{1,6}\b/i;

/** Formats that are phone numbers even without a label: North American, and with a trunk prefix. */
const NORTH_AMERICAN = /^(?:(?:\+|00)?1[ .-]?)?(?:\([2-9]\d\d\)[ -]?\d{3}[ .-]|[2-9]\d\d([.-])\d{3}\1)\d{4}(?!\d)/;
const WITH_TRUNK_PREFIX =
  /^(?=(?:\D*\d){10,11}$)(?:\(0[1-9]\d{0,3}\) ?\d{3,4}[ -]?\d{3,4}|0[1-9]\d{1,3}([ -])\d{3,4}\1\d{3,4})$/;

const VERB = String.raw`\b(?:call|ring|rang|dial|text|message|sms|reach|contact|answer|voicemail|phoned|registered|hotline|helpline)(?:s|ed|ing|able)?\b`;
const PLAIN_WORDS = String.raw`(?:[a-z ,'’#:?-]|[\d(+][\d ()-]{5,18}\d(?:,| or)){0,48}`;
const PLACE = '(?:office|desk|home|work|direct|main|landline)';

const endsInInvitation = endsWith(
  String.raw`${VERB}${PLAIN_WORDS}(?<!-)|\b(?:my|your|his|her|their|our)(?: \w+)? number(?: is|:)? `,
);
const INVITATION_AFTER = /^ (?:a (?:call|ring|text)|(?:\w+ )?(?:my|your|his|her|their|our) (?:\w+ )?number)\b/;
/** Bare digits after `call` or `message` are mostly ids, unless the sentence leads up to them. */
const leadsUpToNumber = endsWith(
  String.raw`\b(?:at|on|to|from|via|me|us|him|her|them|number|is|registered|dial|ring|please \w+):? `,
);

/**
 * A quick filter that most numbers in data fail: a phone number needs a prefix, a phone's format or words beside it.
 * After a comma, it follows words or another long number.
 */
const followsPrefixOrProse = endsWith(String.raw`[+(/] ?|[+(][\d ().-]{1,9}|[A-Za-z#?] |(?:\D|\d[\d ()-]{5}\d), `);
const PHONE_LIKE = /^(?:0|[\d .-]{0,4}\d{3}[.-]\d{3}[.-]|\d[\d ().-]{7,20}[ (,-][a-z])/i;

export function phoneReader(detector: Detector): NumberReader {
  const label = anyLabelOf(detector);
  // The lookbehind only saves trying every cue at each digit of a table.
  const endsNearCue = endsWith(
    String.raw`(?:${detector.labels?.join('|')}|${PLACE}|${VERB}|\b[tmpf][.:])(?<![\d\s().-](?<![tmpf]\.))[^,;]{0,24}`,
    'i',
  );
  const endsInLabel = endsWith(
    String.raw`(?:${label}(?:${PLAIN_WORDS}|[ a-z\d]{0,10}[ "'\\.:：=>(\[]{1,8})|(?:\b${PLACE}|(?:^|[\n|] ?)[tmpf])[.:] *)(?:(?<=[:?>] *)\n\s*)?|(?:^|\n)[ #*]*(?:[a-z]+ )?${label}(?: [a-z.]+)?[ :*]*\n\s*`,
    'u',
  );
  const labelAfter = new RegExp(
    String.raw`^[ (\[,–-]{1,3}(?:is (?:\w+ ){1,2})?(?:${label}|${PLACE}\b(?! [a-z]))(?! ?["']?[:=])`,
    'u',
  );

  function isIntroduced(bytes: Buffer, start: number, value: string): boolean {
    const before = wordsBefore(bytes, start);
    if (namesSomethingElse(before) || namesAnId(before)) return false;
    if (WITH_TRUNK_PREFIX.test(value) || endsInLabel(before)) return true;
    const isGrouped = /\D/.test(value);
    if (endsInInvitation(before) && (isGrouped || leadsUpToNumber(before))) return true;
    const after = wordsAfter(bytes, start + value.length);
    if (isGrouped && value.length > 10 && INVITATION_AFTER.test(after)) return true;
    return (isGrouped || value.length >= 10) && labelAfter.test(after);
  }

  return (window: ScanWindow, firstDigit: number, text: string): void => {
    const { bytes, offset, memory } = window;
    if (offset + firstDigit < (memory.searchedTo.get(detector) ?? 0) || LONGER_THAN_ANY.test(text)) return;
    const lead = bytes.toString('utf8', Math.max(0, firstDigit - 40), firstDigit);
    if (!PHONE_LIKE.test(text) && !followsPrefixOrProse(lead) && !endsNearCue(lead)) return;
    let prefix = PREFIX.exec(lead.slice(-16))?.[0] ?? '';
    // A bracket may enclose the whole number, or open a call's arguments.
    if (prefix.startsWith('(') && !GROUPS.test(prefix + text)) prefix = prefix.slice(1);
    const start = firstDigit - prefix.length;
    const northAmerican = NORTH_AMERICAN.exec(prefix + text)?.[0];
    const value = northAmerican ?? longestNumber(prefix + text);
    if (!value) return;

    const numberEnd = start + value.length;
    const end = numberEnd + (EXTENSION.exec(bytes.toString('latin1', numberEnd, numberEnd + 16))?.[0].length ?? 0);
    if (!standsAlone(bytes, { start, end })) return;
    const needsNoLabel = northAmerican
      ? !namesSomethingElse(wordsBefore(bytes, start))
      : isInternational(bytes, start, value);
    // Each later group of the number is a hit too.
    if (needsNoLabel) memory.searchedTo.set(detector, offset + end);
    if (needsNoLabel || isIntroduced(bytes, start, value)) propose(window, detector, start, end);
  };
}

/** Leaves off what follows a number after a space: a time, or groups that make it too long for its country. */
function longestNumber(text: string): string | undefined {
  let value = GROUPS.exec(text)?.[0] ?? '';
  if (/^(?:[:/]\d|[a-wyz])/i.test(text.slice(value.length))) value = value.replace(/ \d+$/, '');
  if (value.startsWith('+')) {
    for (let shorter = value; digitsOf(shorter).length > 7; shorter = shorter.replace(LAST_GROUP, '')) {
      if (isDialable(shorter)) return shorter;
      if (!LAST_GROUP.test(shorter)) break;
    }
  }
  const { length } = digitsOf(value);
  return length >= 7 && length <= 15 ? value : undefined;
}

/** A plus sign also marks sums, signed constants and the added lines of a diff. */
function isInternational(bytes: Buffer, start: number, value: string): boolean {
  if (!/^\(?\+\(?\d/.test(value) || /^\+\d+\.\d+$/.test(value) || !isDialable(value)) return false;
  return /\d\D+\d/.test(value) || !/[)\]]$/.test(bytes.toString('latin1', Math.max(0, start - 1), start));
}

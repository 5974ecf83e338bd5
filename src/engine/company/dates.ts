import { isDigit } from '../text/digits.ts';
import type { Words } from './words.ts';

// A spreadsheet saves a date in its user's order, and shows it in another. So a date is known by its ISO 8601 digits.

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(${MONTHS.join('|')})[a-z]{0,6}\\.?`;
const DAY = String.raw`(\d\d?)(?:st|nd|rd|th)?`;
const YEAR = String.raw`((?:19|20)\d\d)`;
const IN_DIGITS = new RegExp(String.raw`^(?:(\d\d?)[./ -](\d\d?)[./ -]|(\d\d)(\d\d))${YEAR}$`);
const YEAR_FIRST = new RegExp(String.raw`^${YEAR}[./-](\d\d?)[./-](\d\d?)$`);
const DAY_FIRST = new RegExp(`^${DAY}[. -]{1,2}${MONTH}[, -]{1,2}${YEAR}$`, 'i');
const MONTH_FIRST = new RegExp(`^${MONTH} ${DAY},? ${YEAR}$`, 'i');
const LONGEST_DATE = 20;

/** The dates that a text may be, as `YYYYMMDD`. `05/06/2012` is two. */
export function datesOf(text: string): string[] {
  if (text.length > LONGEST_DATE) return [];
  const [, year, month, day] = YEAR_FIRST.exec(text) ?? [];
  if (year) return iso(year, Number(month), day);
  const digits = IN_DIGITS.exec(text);
  if (digits) {
    const [one, other, last] = digits.slice(1).filter(Boolean);
    return [...new Set([...iso(last, Number(one), other), ...iso(last, Number(other), one)])];
  }
  const dayFirst = DAY_FIRST.exec(text);
  if (dayFirst) return iso(dayFirst[3], monthOf(dayFirst[2]), dayFirst[1]);
  const monthFirst = MONTH_FIRST.exec(text);
  return monthFirst ? iso(monthFirst[3], monthOf(monthFirst[1]), monthFirst[2]) : [];
}

const monthOf = (name = ''): number => MONTHS.indexOf(name.toLowerCase()) + 1;

function iso(year = '', month: number, day = ''): string[] {
  const isValid = month >= 1 && month <= 12 && Number(day) >= 1 && Number(day) <= 31;
  return isValid ? [String(10_000 * Number(year) + 100 * month + Number(day))] : [];
}

/** Whether a word ends in a year, and is as long as a year or a whole date. */
export function endsInYear(words: Words, word: number, bytes: Buffer): boolean {
  const end = words.endOf(word);
  const length = end - words.startOf(word);
  if (length !== 4 && length !== 8) return false;
  const century = ((bytes[end - 4] as number) << 8) | (bytes[end - 3] as number);
  return (century === 0x3139 || century === 0x3230) && isDigit(bytes[end - 1]);
}

import { lazyLibrary } from '../../base/lazy.ts';
import type { ScanWindow } from '../search/scan-window.ts';
import { digitsOf, isMadeUp } from '../text/digits.ts';
import type { Validity } from './validator.ts';

/** The lengths of national numbers under each calling code, which the build takes from libphonenumber-js. */
const lengthsByCode = lazyLibrary<Record<string, readonly number[]>>('phone-lengths');

const WRITTEN_FORM = /^([+(\d][\d ()./+-]{5,28}\d),? ?(?:(?:x|ext\.? ?)\d{1,6})?$/i;

/**
 * Numbers that only look like phone numbers: dates, spans of years, fractions, ISO 6709 coordinates and IP addresses.
 */
const OTHER_FORMS = [
  /^\+?(?:19|20)\d\d([ ./-])[01]?\d\1[0-3]?\d(?!\d)/,
  /^[0-3]?\d([ ./-])[0-3]?\d\1(?:19|20)\d\d(?!\d)/,
  /^(?:19|20)\d\d[ -](?:19|20)\d\d$/,
  /^\d+\.\d+$/,
  /^\+(?:\d{4}-[01]\d{4}|\d{6}-[01]\d{6})$/,
  /^(?:[12]?\d?\d\.){3}[12]?\d?\d$/,
];

/** North America's 555-01xx and Britain's drama ranges are set aside for fiction. */
const RESERVED = /55501\d\d$|^1?555\d{7}$|800555\d{4}$|(?:7700900|2079460|1632960)\d{3}$/;

/** A real area code, and then one digit repeated or counting. */
const TYPED_OUT = /(\d)\1{6}$|123456789?$|987654321$/;

/** Whether a number that starts with its country's calling code has a length in use there. */
export function isDialable(international: string): boolean {
  const digits = digitsOf(international.replace('(0)', ''));
  if (/^1[01]/.test(digits)) return false;
  return [1, 2, 3].some((length) => lengthsByCode()[digits.slice(0, length)]?.includes(digits.length - length));
}

export function phoneNumber(value: string, { file }: ScanWindow): Validity {
  const number = WRITTEN_FORM.exec(value)?.[1] ?? '';
  const digits = digitsOf(number);
  if (digits.length < 7 || digits.length > 16 || OTHER_FORMS.some((form) => form.test(number))) return 'invalid';
  return RESERVED.test(digits) || TYPED_OUT.test(digits) || isMadeUp(digits) || file.is('sampleContacts')
    ? 'harmless'
    : 'valid';
}

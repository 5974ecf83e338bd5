import { LINE_FEED } from '../lines.ts';

/** A table with 1 for each byte that belongs. */
export type ByteSet = Uint8Array;

export function byteSet(member: RegExp): ByteSet {
  const set = new Uint8Array(256);
  for (const { index } of EVERY_BYTE.matchAll(new RegExp(member, 'g'))) set[index] = 1;
  return set;
}

const EVERY_BYTE = String.fromCharCode(...new Uint8Array(256).keys());

export const BLANK = byteSet(/[ \t]/);
export const DIGIT = byteSet(/\d/);
export const LETTER = byteSet(/[A-Za-z]/);
export const WORD = byteSet(/\w/);
export const NAME = byteSet(/[\w.-]/);
export const QUOTE = byteSet(/["'`]/);
export const LINE_END = byteSet(/[\r\n]/);

/** Outside the bytes there is a line feed, so that every reader stops there. */
export function byteAt(bytes: Buffer, at: number): number {
  return at >= 0 && at < bytes.length ? (bytes[at] as number) : LINE_FEED;
}

export function isAt(bytes: Buffer, at: number, set: ByteSet): boolean {
  return set[byteAt(bytes, at)] === 1;
}

export function hasAt(bytes: Buffer, at: number, text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    if (byteAt(bytes, at + index) !== text.charCodeAt(index)) return false;
  }
  return true;
}

/** Which of the texts stands at `at`, or -1. A callback would cost an allocation at every hit. */
export function whichAt(bytes: Buffer, at: number, texts: readonly string[]): number {
  for (let index = 0; index < texts.length; index++) if (hasAt(bytes, at, texts[index] as string)) return index;
  return -1;
}

export function skip(bytes: Buffer, from: number, set: ByteSet, most: number): number {
  const limit = Math.min(from + most, bytes.length);
  let at = from;
  while (at < limit && set[bytes[at] as number] === 1) at++;
  return at;
}

export function skipBack(bytes: Buffer, from: number, set: ByteSet, most: number): number {
  const limit = Math.max(from - most, 0);
  let at = from;
  while (at > limit && set[bytes[at - 1] as number] === 1) at--;
  return at;
}

/** Columns are sometimes aligned with a great many spaces. */
export function skipBlanks(bytes: Buffer, from: number): number {
  return skip(bytes, from, BLANK, 64);
}

export function textBefore(bytes: Buffer, at: number, reach: number): string {
  return bytes.toString('latin1', Math.max(0, at - reach), at);
}

const IN_LINE = byteSet(/[^\r\n]/);

export function restOfLine(bytes: Buffer, at: number, reach: number): string {
  return bytes.toString('latin1', at, skip(bytes, at, IN_LINE, reach));
}

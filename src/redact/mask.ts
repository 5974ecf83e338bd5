import { asBuffer, byteOrderMark, type Encoding } from '../base/encoding.ts';
import type { Finding } from '../engine/finding.ts';
import { JsonSyntax } from './json-syntax.ts';
import { placeholderFor } from './placeholder.ts';

export type Maskable = Pick<Finding, 'detector' | 'fingerprint' | 'start' | 'end'>;

/** A line break, with the quotes and comma around it if each line is a string in a list, as in a notebook. */
const LINE_BREAK = /",[ \t]*\r?\n[ \t]*"|\r?\n/g;

/** The line breaks of a hidden value. They follow its placeholder, so that later lines keep their numbers. */
export function lineBreaksIn(hidden: string): string {
  return hidden.includes('\n') ? (hidden.match(LINE_BREAK)?.join('') ?? '') : '';
}

/** Puts placeholders into one input, given whole or in consecutive pieces. Masked JSON is still JSON. */
export class Masker {
  private readonly json = new JsonSyntax();

  /** Masks a text, which the offsets index. Findings that overlap share the first one's placeholder. */
  maskText(text: string, findings: readonly Maskable[], indexOf = (offset: number): number => offset): string {
    let masked = '';
    let copied = 0;
    for (const finding of findings.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
      const from = Math.max(0, indexOf(finding.start));
      const to = indexOf(finding.end);
      if (to <= copied) continue;
      const { start, end, quote } = this.json.fit(text, Math.max(from, copied), to, copied);
      if (from >= copied) masked += text.slice(copied, start) + quote + placeholderFor(finding) + quote;
      masked += lineBreaksIn(text.slice(start, end));
      copied = end;
    }
    this.json.pass(text, copied);
    return masked + text.slice(copied);
  }

  /** Masks the piece that starts at `offset` in the input. It is read as code units, so invalid text stays as it is. */
  maskBytes(piece: Buffer, offset: number, findings: readonly Maskable[], encoding: Encoding): Buffer {
    if (encoding === 'utf-8') {
      if (findings.length === 0 && !this.json.readsAll) {
        this.json.pass(piece.toString('latin1', Math.max(0, piece.length - JsonSyntax.LOOKBACK)), 0);
        return Buffer.from(piece);
      }
      return Buffer.from(
        this.maskText(piece.toString('latin1'), findings, (at) => at - offset),
        'latin1',
      );
    }
    const inOrder = (units: Buffer): Buffer => (encoding === 'utf-16be' ? units.swap16() : units);
    const evenLength = piece.length & ~1;
    const text = inOrder(Buffer.from(piece.subarray(0, evenLength))).toString('utf16le');
    const masked = this.maskText(text, findings, (at) => (at - offset) / 2);
    return Buffer.concat([inOrder(Buffer.from(masked, 'utf16le')), piece.subarray(evenLength)]);
  }
}

/** A whole input with a placeholder for each finding, and every other byte as it was. */
export function mask(bytes: Uint8Array, findings: readonly Maskable[]): Buffer {
  return new Masker().maskBytes(asBuffer(bytes), 0, findings, byteOrderMark(bytes).encoding);
}

/** Like `mask` for a string, where the findings' offsets are its indices. */
export function maskString(text: string, findings: readonly Maskable[]): string {
  return findings.length === 0 ? text : new Masker().maskText(text, findings);
}

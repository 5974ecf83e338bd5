import type { Finding } from '../engine/finding.ts';

/** The longest value that is packed. A longer one is a document, of which its key says little. */
const LONGEST_PACKED = 1024;

/** A string and the name that it is stored under, which is empty if it has none. */
export interface NamedValue {
  readonly key: string;
  readonly text: string;
  /** The brackets that stand before it. */
  readonly outline: string;
}

export function isPackable(text: string): boolean {
  return text.length <= LONGEST_PACKED && !/[\0\r\n]/.test(text.trimEnd());
}

/**
 * Short values as one text, with a line `"key": "value",` for each. The key is how detectors tell a password from a
 * word, the brackets show which values make one record, and starting a scan costs more than scanning one such value.
 */
export class PackedValues {
  readonly bytes: Buffer;
  /** Where each value starts and ends in `bytes`. */
  private readonly bounds: number[] = [];

  constructor(values: readonly NamedValue[]) {
    let offset = 0;
    const lines = values.map(({ key, text, outline }) => {
      const value = text.trimEnd();
      const quote = value.includes('"') ? "'" : '"';
      const name = key && `"${key.slice(-100).replace(/[\0\s"]/g, ' ')}": `;
      const opening = outline + name + quote;
      const start = offset + Buffer.byteLength(opening);
      const end = start + Buffer.byteLength(value);
      this.bounds.push(start, end);
      offset = end + 3;
      return `${opening}${value}${quote},\n`;
    });
    this.bytes = Buffer.from(lines.join(''));
  }

  /** Each finding in `bytes`, cut to the values that it reaches into, with the index of the value. */
  *unpack(findings: readonly Finding[]): Generator<[index: number, finding: Finding]> {
    const { bounds } = this;
    let first = 0;
    for (const finding of findings) {
      while ((bounds[first + 1] ?? Infinity) <= finding.start) first += 2;
      for (let at = first; (bounds[at] ?? Infinity) < finding.end; at += 2) {
        const [from, to] = [bounds[at] as number, bounds[at + 1] as number];
        const [start, end] = [Math.max(finding.start, from) - from, Math.min(finding.end, to) - from];
        if (start < end) yield [at / 2, { ...finding, start, end, line: 1, endLine: 1, column: start + 1 }];
      }
    }
  }
}

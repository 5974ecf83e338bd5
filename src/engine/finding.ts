export const CATEGORIES = ['secret', 'pii', 'custom'] as const;
export type Category = (typeof CATEGORIES)[number];

/** In rising order. `low` is for what only `--all` reports: documented examples, test cards, IP addresses. */
export const CONFIDENCES = ['low', 'medium', 'high'] as const;
export type Confidence = (typeof CONFIDENCES)[number];

/** A half-open range of offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Where something was found and what it is, but never its value. Offsets count bytes of the input. */
export interface Finding extends Span {
  readonly detector: string;
  readonly category: Category;
  readonly confidence: Confidence;
  /** Lines and columns count from 1; a column counts bytes of UTF-8. */
  readonly line: number;
  readonly endLine: number;
  readonly column: number;
  /** 16 hex digits: the same for the same value under the same key. */
  readonly fingerprint: string;
}

export function atLeast(confidence: Confidence, floor: Confidence): boolean {
  return CONFIDENCES.indexOf(confidence) >= CONFIDENCES.indexOf(floor);
}

import type { Span } from '../finding.ts';
import type { ScanWindow } from '../search/scan-window.ts';

/** The ways in which text ties a value to the word that marks it as a credential. */
export const FORMS = [
  'equals',
  'colon',
  'comparison',
  'fallback',
  'argument',
  'pair',
  'element',
  'next-line',
  'spaced',
  'sentence',
  'url',
  'header',
  'command',
  'login',
  'bytes',
  'label',
  'connection',
] as const;
export type Form = (typeof FORMS)[number];

/** The text that a proposal was read from. */
export type SourceText = Pick<ScanWindow, 'bytes' | 'file'>;

export interface Value extends Span {
  readonly quoted: boolean;
}

/** A value that stands where a credential would. Most proposals are not credentials. */
export interface Proposal extends Value {
  readonly form: Form;
  /** Where the value's name ends. In forms that have no name, where the value starts. */
  readonly nameEnd: number;
  /** Set if words that are not its name call the value a credential. */
  readonly isCalledCredential?: true;
}

/** One way of writing a credential: the trigger that hits on it, and the reader that marks its value. */
export interface Syntax {
  readonly trigger: string;
  /** People choose passwords, so any text can be one. Keys are generated, so text that reads as words is not one. */
  readonly expects: 'password' | 'key';
  read(window: ScanWindow, at: number): readonly Proposal[];
}

export const NOTHING: readonly Proposal[] = [];

export function proposed(value: Value | undefined, form: Form, nameEnd?: number): readonly Proposal[] {
  if (!value) return NOTHING;
  const { start, end, quoted } = value;
  return [{ start, end, quoted, form, nameEnd: nameEnd ?? start }];
}

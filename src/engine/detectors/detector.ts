import type { Category, Confidence } from '../finding.ts';
import type { Trigger } from '../patterns/trigger.ts';
import type { V8Pattern } from '../patterns/v8-pattern.ts';

/** A detector as its YAML describes it. */
export interface DetectorDefinition {
  readonly id: string;
  readonly name: string;
  readonly category: Category;
  readonly confidence: Confidence;
  /** RE2 syntax, matched within one line. The first group that takes part is the value; with none, the whole match. */
  readonly pattern?: string | undefined;
  /** In place of a pattern: words and phrases, a file of them, or a file that `sluice index` made. */
  readonly terms?: readonly string[] | undefined;
  readonly termsFile?: string | undefined;
  readonly index?: string | undefined;
  /** Makes `pattern` count only near one of these words, or in a table column that one of them heads. */
  readonly labels?: readonly string[] | undefined;
  /** Code in `finders/` that locates what a pattern cannot. */
  readonly finder?: string | undefined;
  /** For the `number` finder: a way of writing the number that is distinctive enough to need no label. */
  readonly shape?: string | undefined;
  /** A check in `validators/`. */
  readonly validate?: string | undefined;
  /** The group that holds the value, where it is not the first. */
  readonly group?: number | undefined;
  /** A generic detector gives way to any other that finds the same value. */
  readonly generic?: boolean | undefined;
  /** A contact, such as an email address, is harmless alone, so policy acts on contacts only in bulk. */
  readonly contact?: boolean | undefined;
  /** Found only in records about people, where one finding counts as ten contacts. Its labels are whole headings. */
  readonly inRecords?: boolean | undefined;
  /** An additive detector never displaces another's finding. Detectors that a workspace adds are additive. */
  readonly additive?: boolean | undefined;
  readonly reference?: string | undefined;
  readonly examples?: readonly string[] | undefined;
  readonly counterExamples?: readonly string[] | undefined;
}

export interface Detector extends DetectorDefinition {
  readonly builtIn: boolean;
  /** Derived from `pattern`, for a detector that neither labels nor a finder lead to. */
  readonly trigger?: Trigger | undefined;
  /** Each of the detector's values holds a long number, so labels need to be sought only around those. */
  readonly atLongNumbers?: boolean | undefined;
  /** The pattern for V8's engine, where that is safe. */
  readonly v8?: V8Pattern | undefined;
}

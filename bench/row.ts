/** One figure of a benchmark. */
export interface Row {
  readonly measure: string;
  readonly value: number;
  readonly unit: string;
  /** A comparison that the value should pass, such as `>= 12`. */
  readonly target?: string | undefined;
  /** The panel of the chart that shows this figure, and its label there. */
  readonly bar?: { readonly panel: string; readonly label: string } | undefined;
}

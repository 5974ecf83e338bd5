/** A feature is one byte: a flag, or a count that stops at 255. */
type Feature<Facts> = (facts: Facts) => number | boolean;

/** Named features that are computed from the same facts. */
export class FeatureGroup<Facts> {
  readonly names: readonly string[];
  private readonly features: readonly Feature<Facts>[];

  constructor(prefix: string, features: Readonly<Record<string, Feature<Facts>>>) {
    this.names = Object.keys(features).map((name) => `${prefix}.${name}`);
    this.features = Object.values(features);
  }

  of(facts: Facts, index: number): number {
    return Math.min(255, Number((this.features[index] as Feature<Facts>)(facts))) | 0;
  }
}

/** One feature for each of `choices`, named `prefix.choice`. */
export function featureForEach<Facts>(
  prefix: string,
  choices: readonly string[],
  feature: (facts: Facts, choice: number) => number | boolean,
): Record<string, Feature<Facts>> {
  return Object.fromEntries(
    choices.map((choice, index) => [`${prefix}.${choice}`, (facts: Facts): number | boolean => feature(facts, index)]),
  );
}

export const DEPTH = 6;
/** With `**`, V8 would keep this as a float, and walk the trees at a third of the speed. */
export const BRANCHES = (1 << DEPTH) - 1;

/** A tree is full, and stored level by level: a feature for each branch, then a threshold for each, then the leaves. */
export const TREE_BYTES = 3 * BRANCHES + 1;

/** A leaf is a signed byte, in this many parts of one unit of log-odds. */
export const LEAF_SCALE = 256;

/** The sum at which the remaining trees are skipped: odds of 25 to 1, which most values reach in the first few. */
const BEYOND_DOUBT = 3.2 * LEAF_SCALE;

/** Trees as weights.json holds them. */
export interface StoredTrees {
  /** The names of the features that the trees were trained on. A branch refers to a feature by its place here. */
  readonly features: readonly string[];
  /** In base64. */
  readonly trees: string;
}

/** Refuses trees that were trained on other features, or on the same ones in another order. */
export function loadTrees({ features, trees }: StoredTrees, computed: readonly string[]): Buffer {
  for (let index = 0; index < Math.max(features.length, computed.length); index++) {
    if (features[index] === computed[index]) continue;
    throw new Error(
      `feature ${index} is ${computed[index] ?? 'missing'} in the code but ${features[index] ?? 'missing'} in weights.json: run npm run train`,
    );
  }
  return Buffer.from(trees, 'base64');
}

/** A feature vector. The trees ask for few of its features, so it may work out each when it is asked for. */
export interface Features {
  at(index: number): number | undefined;
}

export function leafOf(trees: Buffer, tree: number, features: Features): number {
  let node = 0;
  for (let depth = 0; depth < DEPTH; depth++) {
    const value = features.at(trees[tree + node] as number) as number;
    // Right if the value is above the threshold. An `if` here would be mispredicted half the time.
    node = 2 * node + 1 + (((trees[tree + BRANCHES + node] as number) - value) >>> 31);
  }
  return ((trees[tree + BRANCHES + node] as number) << 24) >> 24;
}

/** The probability, by the boosted trees, that a feature vector is a credential's. */
export function likelihood(trees: Buffer, features: Features): number {
  let sum = 0;
  for (let tree = 0; tree < trees.length && Math.abs(sum) < BEYOND_DOUBT; tree += TREE_BYTES) {
    sum += leafOf(trees, tree, features);
  }
  return 1 / (1 + Math.exp(-sum / LEAF_SCALE));
}

const DEPTH = 6;
/** With `**`, V8 would keep this as a float, and walk the trees at a third of the speed. */
export const BRANCHES = (1 << DEPTH) - 1;

/** A tree is full, and stored level by level: a feature for each branch, then a threshold for each, then the leaves. */
export const TREE_BYTES = 3 * BRANCHES + 1;

/** A leaf is a signed byte, in this many parts of one unit of log-odds. */
export const LEAF_SCALE = 256;

/** Odds of 25 to 1. Most values get there within the first trees, and the rest would not bring them back. */
const BEYOND_DOUBT = 3.2 * LEAF_SCALE;

export function leafOf(trees: Buffer, tree: number, features: Uint8Array): number {
  let node = 0;
  for (let depth = 0; depth < DEPTH; depth++) {
    const value = features[trees[tree + node] as number] as number;
    // Right if the value is above the threshold. An `if` here would be mispredicted half the time.
    node = 2 * node + 1 + (((trees[tree + BRANCHES + node] as number) - value) >>> 31);
  }
  return ((trees[tree + BRANCHES + node] as number) << 24) >> 24;
}

/** How likely boosted trees find it that these are the features of a credential. */
export function likelihood(trees: Buffer, features: Uint8Array): number {
  let sum = 0;
  for (let tree = 0; tree < trees.length && Math.abs(sum) < BEYOND_DOUBT; tree += TREE_BYTES) {
    sum += leafOf(trees, tree, features);
  }
  return 1 / (1 + Math.exp(-sum / LEAF_SCALE));
}

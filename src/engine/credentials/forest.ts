const DEPTH = 6;
export const BRANCHES = 2 ** DEPTH - 1;

/** A tree is full, and stored level by level: a feature for each branch, then a threshold for each, then the leaves. */
export const TREE_BYTES = 3 * BRANCHES + 1;

/** A leaf is a signed byte, in this many parts of one unit of log-odds. */
export const LEAF_SCALE = 256;

export function leafOf(trees: Buffer, tree: number, features: Uint8Array): number {
  let node = 0;
  while (node < BRANCHES) {
    const value = features[trees[tree + node] as number] as number;
    node = 2 * node + (value > (trees[tree + BRANCHES + node] as number) ? 2 : 1);
  }
  return ((trees[tree + BRANCHES + node] as number) << 24) >> 24;
}

/** How likely boosted trees find it that these are the features of a credential. */
export function likelihood(trees: Buffer, features: Uint8Array): number {
  let sum = 0;
  for (let tree = 0; tree < trees.length; tree += TREE_BYTES) sum += leafOf(trees, tree, features);
  return 1 / (1 + Math.exp(-sum / LEAF_SCALE));
}

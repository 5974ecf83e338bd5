export type PrefilterName = 'vectorscan' | 're2';

export const NO_HITS = new Uint32Array(0);

/** Says, in one pass, which triggers match and where. */
export interface Prefilter {
  /** Pairs of a trigger's index and the offset where its match ends, in order of offset. */
  scan(bytes: Buffer): Uint32Array;
}

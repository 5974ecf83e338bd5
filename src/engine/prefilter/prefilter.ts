export type PrefilterName = 'vectorscan' | 're2';

/** Says, in one pass, which triggers match and where. */
export interface Prefilter {
  /** Pairs of a trigger's index and the offset where its match ends, in order of offset. */
  scan(bytes: Buffer): Uint32Array;
}

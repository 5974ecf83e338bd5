import { now } from '../base/deadline.ts';
import { asBuffer, NO_BYTES } from '../base/encoding.ts';
import { feed, sizeOf, withRegularFile } from '../content/file.ts';
import type { DetectorDefinition } from '../engine/detectors/detector.ts';
import { engineFor } from '../engine/engine.ts';
import type { Finding } from '../engine/finding.ts';
import type { CredentialLayout } from '../engine/known/credential-output.ts';
import { type KnownValue, KnownValues } from '../engine/known/known-values.ts';
import type { Scanner } from '../engine/scanner.ts';
import { knownIn } from './known/store.ts';

/** Setting up a scan costs about as much as scanning this many bytes. */
const BYTES_PER_INPUT = 256;

export type ScanInput = ({ readonly bytes: Uint8Array } | { readonly file: string }) & {
  readonly fileName?: string | undefined;
  readonly credentialLayout?: CredentialLayout | undefined;
};

/** Inputs and how to scan them. Plain data, so that it can cross to a worker. */
export interface ScanJob {
  readonly inputs: readonly ScanInput[];
  readonly key: Uint8Array;
  readonly custom?: readonly DetectorDefinition[] | undefined;
  readonly all?: boolean | undefined;
  /** The known values of the workspace at `root`. A worker keeps them, so that it indexes each one once. */
  readonly known?: { readonly root: string; readonly values: readonly KnownValue[] } | undefined;
  /** On the clock of `now()`. */
  readonly deadline?: number | undefined;
}

export interface ScanResult {
  /** The findings in each input. A file that is missing, binary or not a regular file has none. */
  readonly found: Finding[][];
  /** The values that the inputs gave away and that were not known before. */
  readonly learned: readonly KnownValue[];
}

export function runScanJob({ inputs, custom, key, all, known, deadline: given }: ScanJob): ScanResult {
  const began = now();
  const engine = engineFor({ custom });
  // A worker's first job may load an index, which is start-up and so outside the budget.
  const deadline = given && given + now() - began;
  const store = known && knownIn(known.root);
  store?.add(known?.values ?? []);
  const learned = new KnownValues();
  const knowledge = { given: store?.values, learned };
  let lastToTeach = 0;
  const scan = (input: ScanInput, index: number): Finding[] => {
    const before = learned.list.length;
    const { fileName, credentialLayout } = input;
    const scanner = engine.scanner({ key, all, deadline, known: knowledge, fileName, credentialLayout });
    const findings = 'bytes' in input ? scanner.end(input.bytes) : scanFile(input.file, scanner);
    if (learned.list.length > before) lastToTeach = index;
    return findings;
  };

  const found = inputs.map(scan);
  // An earlier input may hold, without its name, a value that a later one gave away.
  for (const [index, input] of inputs.slice(0, lastToTeach).entries()) {
    const bytes = 'bytes' in input ? asBuffer(input.bytes) : NO_BYTES;
    if (learned.findIn(bytes, 0, bytes.length, true).length > 0) found[index] = scan(input, index);
  }
  return { found, learned: learned.list };
}

function scanFile(path: string, scanner: Scanner): Finding[] {
  const found: Finding[][] = [];
  const sink = {
    push: (block: Buffer): unknown => found.push(scanner.push(block)),
    end: (block?: Buffer): Finding[] => [...found, scanner.end(block)].flat(),
  };
  return withRegularFile(path, (file) => feed(file, (isBinary) => (isBinary ? undefined : sink))) ?? [];
}

/** Whether scanning these is more work than scanning `limit` bytes. */
export function outweighs(inputs: readonly ScanInput[], limit: number): boolean {
  let weight = 0;
  return inputs.some((input) => {
    weight += BYTES_PER_INPUT + ('bytes' in input ? input.bytes.length : sizeOf(input.file));
    return weight > limit;
  });
}

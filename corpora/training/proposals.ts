import { SYNTAXES } from '../../src/engine/credentials/finders.ts';
import type { Proposal, Syntax } from '../../src/engine/credentials/proposal.ts';
import { screen } from '../../src/engine/credentials/screen/index.ts';
import type { Span } from '../../src/engine/finding.ts';
import { vectorscan } from '../../src/engine/prefilter/vectorscan.ts';
import { ScanMemory } from '../../src/engine/search/scan-memory.ts';
import type { ScanWindow } from '../../src/engine/search/scan-window.ts';
import { FileKind } from '../../src/engine/text/file-kind.ts';

const syntaxes = Object.values(SYNTAXES).flat();
const triggers = syntaxes.map(({ trigger }) => trigger);
const prefilter = vectorscan.load(vectorscan.compile(triggers), triggers);

/** What the engine would put to the model in this text. */
export function proposalsIn(bytes: Buffer): Proposal[] {
  const window: ScanWindow = {
    bytes,
    offset: 0,
    final: true,
    file: new FileKind(),
    report(): void {},
    awaitMore(): void {},
    memory: new ScanMemory(),
  };
  const proposals = new Map<string, Proposal>();
  const hits = prefilter.scan(bytes);
  for (let index = 0; index < hits.length; index += 2) {
    const { read, expects } = syntaxes[hits[index] as number] as Syntax;
    for (const proposal of read(window, hits[index + 1] as number)) {
      if (!screen(bytes, proposal, expects)) proposals.set(`${proposal.nameEnd} ${proposal.start}`, proposal);
    }
  }
  // The order of Vectorscan's hits may depend on the processor.
  return [...proposals.values()].sort((a, b) => a.start - b.start || a.nameEnd - b.nameEnd);
}

export function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

import { messageOf, SluiceError } from '../../base/errors.ts';
import { writeAll } from '../../base/output.ts';
import { complain, printable } from '../../base/terminal.ts';
import { readDocument } from '../../content/documents/document.ts';
import { describeGaps } from '../../content/documents/gaps.ts';
import type { DocumentSource } from '../../content/documents/piece.ts';
import type { Setup } from '../../guard/setup.ts';
import { findInDocument, maskDocument } from '../../pipeline/documents.ts';
import { Pipeline, placeNamed, valuesOf } from '../../pipeline/pipeline.ts';
import { runScanJob } from '../../pipeline/scan-job.ts';
import { withheldNotice } from '../../pipeline/streams.ts';
import { scrub } from '../../redact/scrub.ts';

/** Prints a document's masked text. What could not be read is not printed, and is named on standard error. */
export async function redactDocument(source: DocumentSource, setup: Setup): Promise<void> {
  const { policy, key, engine } = setup;
  const clean = (text: string): string => scrub(text, setup);
  const document = await readDocument(source).catch((error: unknown) => {
    throw new SluiceError('UNREADABLE', printable(clean(`cannot read ${source.name}: ${messageOf(error)}`)));
  });
  const pipeline = new Pipeline(setup);
  const place = placeNamed('path' in source && typeof source.path === 'string' ? source.path : undefined);
  const known = setup.known && { root: process.cwd(), values: setup.known.values.list };
  const findings = await findInDocument(document, async (inputs) => {
    const { found, learned } = runScanJob({
      inputs,
      custom: policy.detectors,
      key,
      all: pipeline.evaluator.needsAll,
      known,
    });
    setup.known?.add(valuesOf(pipeline.selectIn(found.flat(), place).acted, learned));
    return found;
  });

  const denied = new Pipeline(setup, 'path' in source ? 'file-read' : 'tool-output')
    .select([findings], { describe: (finding, action) => ({ ...finding, action }), placeOf: () => place })
    .acted.find(({ action }) => action === 'deny');
  if (denied && policy.mode === 'enforce')
    throw new SluiceError('BAD_INPUT', printable(withheldNotice(denied, engine)));

  await writeAll(process.stdout, maskDocument(document, pipeline.selectIn(findings, place).acted, clean));
  for (const gap of describeGaps(source.name, document.gaps)) complain(clean(`not scanned, and left out: ${gap}`));
  if (document.size === 0 && document.gaps.length > 0) process.exitCode = 2;
}

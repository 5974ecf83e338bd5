import { SluiceError } from '../base/errors.ts';
import { isWhole } from '../content/documents/gaps.ts';
import { Locator } from '../content/documents/locator.ts';
import type { DocumentSource, Gap, Piece, TextPiece } from '../content/documents/piece.ts';
import { MAX_EXTRACTORS, streamDocument } from '../content/documents/stream.ts';
import { located } from '../pipeline/documents.ts';
import type { Inspection, Inspector } from './inspector.ts';
import type { Result, Source } from './result.ts';
import { Collector, each, type Sightings } from './sightings.ts';

/** How far back locations are kept. The engine reports a finding before it has been given this much more text. */
const LOCATOR_REACH = 1024 * 1024;

/** Scans the documents among the results, a few at a time, and puts each one's findings in its place. */
export async function scanDocuments(
  results: Result[],
  inspector: Inspector,
  onProgress?: (done: number, total: number) => void,
): Promise<void> {
  const unread = [...results.entries()].filter(([, { document }]) => document);
  const queue = unread.values();
  let done = 0;
  async function work(): Promise<void> {
    for (const [index, result] of queue) {
      onProgress?.(done++, unread.length);
      results[index] = await scanDocument(result, inspector);
    }
  }
  await Promise.all(Array.from({ length: MAX_EXTRACTORS }, work));
}

/** Scans a document's text as it is extracted. One that passes a limit is a failure, and keeps its findings so far. */
export async function scanDocument({ document, findings, ...source }: Result, inspector: Inspector): Promise<Result> {
  const { tally } = inspector;
  const sections = new SectionScans(source, new Collector([...each(findings)]), inspector);
  const gaps: Gap[] = [];
  function take(piece: Piece): void {
    if (!('reason' in piece)) sections.add(piece);
    else if (piece.reason === 'binary' && !isWhole(piece)) tally.counts.binary++;
    else gaps.push(piece);
  }
  try {
    await streamDocument(document as DocumentSource, take);
    if (!gaps.some(isWhole)) tally.counts.files++;
  } catch (error) {
    if (!(error instanceof SluiceError)) throw error;
    tally.couldNotRead(source.path, error);
  }
  if (gaps.length > 0) tally.unscanned.push({ path: source.path, gaps });
  return { ...source, findings: sections.end(), isDocument: true };
}

/** The scan of one document, section after section. */
class SectionScans {
  private inspection: Inspection | undefined;
  private locator = new Locator();
  private sectionStart = 0;
  private length = 0;

  constructor(
    private readonly source: Source,
    private readonly findings: Collector,
    private readonly inspector: Inspector,
  ) {}

  add(piece: TextPiece): void {
    if (piece.opens !== undefined) {
      this.end();
      const [locator, offset] = [new Locator(), this.length];
      [this.locator, this.sectionStart] = [locator, offset];
      this.inspection = this.inspector.scanText(this.source, this.findings, {
        fileName: piece.opens,
        locate: (finding) => located({ ...finding }, locator, offset),
      });
    }
    this.locator.forgetBefore(this.length - this.sectionStart - LOCATOR_REACH);
    this.locator.add(piece);
    this.length += piece.bytes.length;
    this.inspection?.push(piece.bytes);
  }

  end(): Sightings {
    this.inspection?.end();
    return this.findings.end();
  }
}

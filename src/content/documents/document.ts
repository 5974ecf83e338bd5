import { LIMITS, MB, overLimit } from './limits.ts';
import type { DocumentSource, Gap, Piece, TextPiece } from './piece.ts';
import { streamDocument } from './stream.ts';

/** Text that is scanned as one input: a sheet, an archive member, the pages of a PDF. */
export interface Section {
  /** The name that detectors take for its context. */
  readonly fileName: string;
  readonly bytes: Buffer;
  /** The same bytes, in stretches that each have one location. */
  readonly pieces: readonly TextPiece[];
}

export interface Document {
  readonly sections: readonly Section[];
  readonly gaps: readonly Gap[];
  /** The length of all its text. */
  readonly size: number;
}

/** The whole text of a document or archive. Use `streamDocument` where the text need not be held. */
export async function readDocument(source: DocumentSource): Promise<Document> {
  const runs: TextPiece[][] = [];
  const gaps: Gap[] = [];
  let size = 0;
  function collect(piece: Piece): void {
    if ('reason' in piece) {
      gaps.push(piece);
      return;
    }
    size += piece.bytes.length;
    if (size > LIMITS.textBytes) throw overLimit(`${LIMITS.textBytes / MB} MB of text`);
    if (piece.opens !== undefined) runs.push([]);
    runs.at(-1)?.push(piece);
  }
  await streamDocument(source, collect);
  return { sections: runs.map(joined), gaps, size };
}

/** A document with a text after its own, under the heading `part`. */
export function withText(document: Document, part: string, text: string): Document {
  const section = joined([{ location: { part }, bytes: Buffer.from(text) }]);
  return { ...document, sections: [...document.sections, section], size: document.size + section.bytes.length };
}

function joined(pieces: readonly TextPiece[]): Section {
  const bytes = Buffer.concat(pieces.map((piece) => piece.bytes));
  let end = 0;
  const views = pieces.map((piece) => {
    const start = end;
    end += piece.bytes.length;
    return { ...piece, bytes: bytes.subarray(start, end) };
  });
  return { fileName: pieces[0]?.opens ?? '', bytes, pieces: views };
}

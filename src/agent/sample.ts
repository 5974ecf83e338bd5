import { sizeOf } from '../content/file.ts';
import type { Line, Piece, Stream } from './shell/stream.ts';

/** The most characters that are sampled from one file or variable, and from all of them. */
const SAMPLE_SIZE = { piece: 64 * 1024, total: 512 * 1024 };

/**
 * As much of a stream as is quick to scan. Of many filtered lines it keeps the first, which show what the filters do. It
 * leaves out a large file that passes whole, and keeps all that is garbled.
 */
export function sampleOf(stream: Stream): Stream {
  let left = SAMPLE_SIZE.total;
  return stream.flatMap((piece): Piece | Stream => {
    if (piece.garbled) return piece;
    const room = Math.min(left, SAMPLE_SIZE.piece);
    if (!piece.lines) {
      const size = piece.text?.length ?? sizeOf(piece.path ?? '');
      if (size > room) return [];
      left -= size;
      return piece;
    }
    const lines: Line[] = [];
    let size = 0;
    for (const line of piece.lines) {
      if (size >= room) break;
      lines.push(line);
      size += line.text.length + 1;
    }
    left -= size;
    return lines.length > 0 ? { ...piece, lines } : [];
  });
}

import { sharedLength } from '../engine/known/learnable.ts';
import type { HookContext } from './activity.ts';
import { valueAt } from './finding-text.ts';
import { leftOf, showsPartOf } from './maskable.ts';
import { partOf } from './shell/excerpt.ts';
import { LONGEST_GLIMPSE, type Piece, type Stream } from './shell/stream.ts';

/** Fewer letters and digits than this turn up together by chance. */
const SHORTEST_SECRET = 6;

function lettersAndDigits(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '');
}

/** The piece with its lines as they were before filters changed them. Undefined if none was changed. */
function unedited(piece: Piece): Piece | undefined {
  if (!piece.lines || piece.garbled) return undefined;
  const original = piece.text?.split('\n') ?? [];
  if (piece.lines.every(({ index, text }) => text.endsWith(original[index] ?? ''))) return undefined;
  return { ...piece, lines: piece.lines.map(({ index }) => ({ index, text: original[index] ?? '' })) };
}

/**
 * Marks as garbled each piece that shows more than a glimpse of a secret in a way that no scan finds, as after
 * `cut -c2-` or `grep -o .`. Its lines are put back as they were, so that the secret is found in them.
 */
export async function withFragmentsMarked(pieces: Stream, context: HookContext): Promise<Stream> {
  const originals = pieces.map(unedited);
  const parts = originals.map((piece) => (piece ? partOf(piece) : { text: '' }));
  const secrets = (await context.dryRun('file-read', parts)).filter(({ category }) => category === 'secret');
  const marked = [...pieces];
  for (const at of new Set(secrets.map(({ part }) => part))) {
    const [bytes, shown] = [Buffer.from(parts[at]?.text ?? ''), partOf(pieces[at] as Piece)];
    const left = await leftOf([shown.text ?? ''], () => context.dryRun('file-read', [shown]));
    // An excerpt has the whole of a private key that is partly shown.
    const values = secrets
      .filter(({ part }) => part === at)
      .map((finding) => valueAt(bytes, finding))
      .filter((value) => !value.includes('\n'))
      .map((value) => lettersAndDigits(value.slice(sharedLength(value))))
      .filter(({ length }) => length >= SHORTEST_SECRET);
    if (showsPartOf(values, lettersAndDigits(left), LONGEST_GLIMPSE + 1))
      marked[at] = { ...originals[at], garbled: true };
  }
  return marked;
}

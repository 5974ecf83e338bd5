import type RE2 from 're2';
import { literalsOf } from '../patterns/literals.ts';
import { compileRe2, re2 } from '../patterns/re2.ts';
import type { Prefilter } from './prefilter.ts';

/**
 * The prefilter where Vectorscan cannot be had. `RE2.Set` is slow on whole patterns and gives no positions, so it picks
 * triggers by their literals, and each of those is then searched for alone.
 */
export function portablePrefilter(triggers: readonly string[]): Prefilter {
  const literals = triggers.map(literalsOf);
  const withLiterals = [...triggers.keys()].filter((id) => literals[id] !== undefined);
  const withoutLiterals = [...triggers.keys()].filter((id) => literals[id] === undefined);
  const set = new (re2().Set)(
    literals.filter((literal) => literal !== undefined),
    'iu',
  );
  const compiled: RE2[] = [];

  return {
    scan(bytes: Buffer): Uint32Array {
      // One character a byte, so that triggers mean here what they mean to Vectorscan.
      const text = bytes.toString('latin1');
      const picked = set.match(text).map((index) => withLiterals[index] as number);
      const hits: [id: number, end: number][] = [];
      for (const id of [...picked, ...withoutLiterals]) {
        compiled[id] ??= compileRe2(triggers[id] as string, 'g');
        for (const end of endsOf(compiled[id], text)) hits.push([id, end]);
      }
      return Uint32Array.from(hits.sort(([a, aEnd], [b, bEnd]) => aEnd - bEnd || a - b).flat());
    },
  };
}

/** Overlapping matches count too, as they do in Vectorscan. */
function endsOf(trigger: RE2, text: string): Set<number> {
  const ends = new Set<number>();
  trigger.lastIndex = 0;
  for (let match = trigger.exec(text); match; match = trigger.exec(text)) {
    ends.add(trigger.lastIndex);
    trigger.lastIndex = match.index + 1;
  }
  return ends;
}

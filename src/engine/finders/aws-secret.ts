import { propose } from '../confirm.ts';
import type { Detector } from '../detectors/load.ts';
import type { Passage } from '../passage.ts';
import { ESCAPE } from '../word-start.ts';
import type { Finder } from './finder.ts';

/** Room for a line break, a name and the secret. */
const REACH = 192;
const SECRET = new RegExp(`(?<=${ESCAPE}|[^A-Za-z0-9+/])[A-Za-z0-9+/]{40}(?![A-Za-z0-9+/])`, 'g');

/** Finds the secret that follows an access key ID under no telling name: in the console's CSV, a call or a paste. */
export function awsSecretFinder(detector: Detector): Finder {
  return {
    triggers: ['A[KS]IA[A-Z0-9]{16}'],
    find(passage: Passage, at: number): void {
      const lines = passage.bytes.toString('latin1', at, at + REACH).split(/(?<=\n)/, 2);
      const text = lines.join('');
      if (lines.length === 1 && text.endsWith('\n') && !passage.final) passage.awaitMore(at + text.length);
      for (const { 0: value, index } of text.matchAll(SECRET)) {
        // Commit hashes and paths are as long, but in one letter case.
        if (/[A-Z]/.test(value) && /[a-z]/.test(value)) propose(passage, detector, at + index, at + index + 40);
      }
    },
  };
}

import type { DecisionRecord, RecordedFinding } from '../audit/record.ts';
import { attempt } from '../base/attempt.ts';
import { fingerprintOf } from '../engine/fingerprint.ts';
import type { KnownValue } from '../engine/known/known-values.ts';
import { learnableIn } from '../engine/known/learnable.ts';
import { TAG_DIGITS } from '../redact/placeholder.ts';
import type { CommandOrigin } from './origin.ts';
import { recentSecretLines } from './recent-log.ts';

/** Hashing a word costs far more than scanning it, so a flood of distinct words is not hashed to its end. */
const MOST_WORDS = 100_000;
const LONGEST_WORD = 4096;

const WORD = /[^\s"'`]{8,}/g;
const COLOUR = /\p{Cc}\[[\d;]*m/gu;
/** The surfaces whose values are sought. On the others the agent typed the value, so the model knows it. */
const LEARNED_FROM = new Set(['prompt', 'file-read', 'tool-output']);

/** The secrets that the log shows were found in this conversation, by the digits that a placeholder shows. */
function foundEarlier({ env, session }: CommandOrigin): Map<string, RecordedFinding> {
  const found = new Map<string, RecordedFinding>();
  if (!session) return found;
  for (const line of recentSecretLines(env)) {
    const record = line.includes(session) ? attempt<DecisionRecord>(() => JSON.parse(line)) : undefined;
    for (const finding of record && LEARNED_FROM.has(record.surface) ? record.findings : []) {
      if (finding.category === 'secret' && !finding.waived)
        found.set(finding.fingerprint.slice(0, TAG_DIGITS), finding);
    }
  }
  return found;
}

/** The parts of a word that may be a value, as in `user:VALUE@host`, `(VALUE),` or `key=VALUE` with any punctuation. */
function piecesOf(word: string): string[] {
  const trimmed = word.replace(/^[([{<]+|[.,;:)\]}>\\]{1,8}$/g, '');
  return [word, trimmed, trimmed.replace(/^[^=:]*[=:]/, ''), ...trimmed.split(/[=:@/,;&?()<>[\]{}|\\]/)];
}

/**
 * Recognises secrets that were masked earlier in the conversation and that this process does not hold, as when a sandbox
 * keeps the filter from the daemon. Values are never stored, so it compares words with the fingerprints in the log.
 */
export class EarlierValues {
  private readonly sought: Map<string, RecordedFinding>;
  private readonly tried = new Set<string>();
  private unfinished = '';

  constructor(
    origin: CommandOrigin,
    known: readonly KnownValue[],
    private readonly key: Uint8Array,
  ) {
    this.sought = foundEarlier(origin);
    for (const { fingerprint } of known) this.sought.delete(fingerprint.slice(0, TAG_DIGITS));
  }

  /** The values that the next batch of output gives away. */
  in(batch: Buffer): KnownValue[] {
    if (this.sought.size === 0 || this.tried.size >= MOST_WORDS) return [];
    const text = this.unfinished + batch.toString();
    this.unfinished = text.slice(Math.max(text.lastIndexOf('\n') + 1, text.length - LONGEST_WORD));
    const words = new Set(text.replace(COLOUR, '').match(WORD));
    return [...words].flatMap(piecesOf).flatMap((piece) => this.valuesBehind(piece));
  }

  private valuesBehind(piece: string): KnownValue[] {
    if (piece.length < 8 || piece.length > LONGEST_WORD || this.tried.has(piece)) return [];
    this.tried.add(piece);
    const fingerprint = fingerprintOf(piece, this.key);
    const finding = this.sought.get(fingerprint.slice(0, TAG_DIGITS));
    if (!finding) return [];
    this.sought.delete(fingerprint.slice(0, TAG_DIGITS));
    const { detector, category, confidence } = finding;
    const values = learnableIn(Buffer.from(piece), category);
    return values.map((value) => ({ value, detector, category, confidence, fingerprint }));
  }
}

import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';

// SHA-256 comes from a library in JavaScript. Node's takes 5 ms to load, and longer to set up for each short value than
// this one takes to hash it.

/** A key that could not be saved starts with this many zero bytes. Each process then has a different one. */
const UNSAVED_MARK = 8;
const UNSAVED_KEY = new Uint8Array(UNSAVED_MARK);

const HEX = Buffer.from('0123456789abcdef');
const digest = new Uint8Array(32);
const digestWords = new DataView(digest.buffer);

/** Makes fingerprints under one key, whose own hashing is done once. */
class Fingerprinter {
  private readonly keyed: ReturnType<typeof hmac.create>;
  private readonly working: ReturnType<typeof hmac.create>;
  private readonly multiplier: number;

  constructor(key: Uint8Array) {
    const isUnsaved = Buffer.compare(key.subarray(0, UNSAVED_MARK), UNSAVED_KEY) === 0;
    const check = hmac(sha256, isUnsaved ? UNSAVED_KEY : key, Buffer.from('placeholder check'));
    this.multiplier = Buffer.from(check).readInt32BE() | 1;
    this.keyed = hmac.create(sha256, key);
    this.working = this.keyed.clone();
  }

  of(value: Uint8Array): string {
    this.keyed._cloneInto(this.working).update(value).digestInto(digest);
    const first = digestWords.getInt32(0);
    const second = digestWords.getInt32(4);
    return inHex(this.withCheck(first >>> 12)) + inHex((first << 20) | (second >>> 12));
  }

  /** Adds 12 check bits to 20. They guard against accidents only, so they need not cost a second HMAC. */
  withCheck(head: number): number {
    return (head << 12) | (Math.imul(head | (1 << 20), this.multiplier) >>> 20);
  }
}

/** A word as eight hex digits, several times as quickly as `toString(16)` gives them. */
function inHex(word: number): string {
  const digit = (shift: number): number => HEX[(word >>> shift) & 15] as number;
  return String.fromCharCode(digit(28), digit(24), digit(20), digit(16), digit(12), digit(8), digit(4), digit(0));
}

const fingerprinters = new WeakMap<Uint8Array, Fingerprinter>();

function fingerprinterFor(key: Uint8Array): Fingerprinter {
  let fingerprinter = fingerprinters.get(key);
  if (!fingerprinter) {
    fingerprinter = new Fingerprinter(key);
    fingerprinters.set(key, fingerprinter);
  }
  return fingerprinter;
}

/**
 * 16 hex digits of an HMAC. Digits 6 to 8 are a keyed check on the first five, so a placeholder, which shows them,
 * can be told from a look-alike with no record of the placeholders that were given out.
 */
export function fingerprintOf(value: Uint8Array | string, key: Uint8Array): string {
  return fingerprinterFor(key).of(typeof value === 'string' ? Buffer.from(value) : value);
}

const MOST_REMEMBERED = 4096;
const LONGEST_REMEMBERED = 256;

/** `fingerprintOf` for one scan, which hashes a value once however often a log repeats it. */
export class FingerprintCache {
  private byValue: Map<string, string> | undefined;

  constructor(private readonly key: Uint8Array) {}

  of(value: Buffer): string {
    if (value.length > LONGEST_REMEMBERED) return fingerprintOf(value, this.key);
    const text = value.toString('latin1');
    this.byValue ??= new Map();
    let fingerprint = this.byValue.get(text);
    if (!fingerprint) {
      fingerprint = fingerprintOf(value, this.key);
      if (this.byValue.size < MOST_REMEMBERED) this.byValue.set(text, fingerprint);
    }
    return fingerprint;
  }
}

/** Marks a key as unsaved. All such keys make the same check digits, so any process recognises their placeholders. */
export function asUnsavedKey(key: Buffer): Buffer {
  return Buffer.from(key).fill(0, 0, UNSAVED_MARK);
}

export function isOwnFingerprint(digits: string, key: Uint8Array): boolean {
  const head = Number.parseInt(digits.slice(0, 5), 16);
  return [key, UNSAVED_KEY].some((known) => digits.startsWith(inHex(fingerprinterFor(known).withCheck(head))));
}

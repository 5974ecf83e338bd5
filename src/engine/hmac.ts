import { lazyRequire } from './lazy.ts';

const crypto = lazyRequire<typeof import('node:crypto')>('node:crypto');

const BLOCK = 64;
const DIGEST = 32;
const LONGEST_SHORT_VALUE = 1024;

interface Pads {
  /** Each has room after it for what is hashed with it. */
  readonly inner: Buffer;
  readonly outer: Buffer;
}

const padsByKey = new WeakMap<Uint8Array, Pads>();

/** HMAC-SHA256 in hex, by RFC 2104. Two one-shot hashes cost a third of `createHmac`, which was most of a finding. */
export function hmac(key: Uint8Array, value: Uint8Array): string {
  const { hash } = crypto();
  const { inner, outer } = padsByKey.get(key) ?? padsOf(key);
  const length = BLOCK + value.length;
  const message = length <= inner.length ? inner.subarray(0, length) : Buffer.concat([inner], length);
  message.set(value, BLOCK);
  outer.write(hash('sha256', message, 'binary'), BLOCK, 'latin1');
  return hash('sha256', outer);
}

function padsOf(key: Uint8Array): Pads {
  const short = key.length > BLOCK ? crypto().hash('sha256', key, 'buffer') : key;
  const padded = (byte: number, room: number): Buffer => {
    const pad = Buffer.alloc(BLOCK + room, byte);
    pad.set(short.map((keyByte) => keyByte ^ byte));
    return pad;
  };
  const pads = { inner: padded(0x36, LONGEST_SHORT_VALUE), outer: padded(0x5c, DIGEST) };
  padsByKey.set(key, pads);
  return pads;
}

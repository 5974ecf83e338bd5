import { STATUS_CODES } from 'node:http';

/** A failed call. The message completes "The vendor …" in our own words, as a vendor's could echo the content. */
export class VendorFailure extends Error {
  constructor(
    message: string,
    readonly details: { transient?: boolean; retryAfterMs?: number | undefined; badToken?: boolean } = {},
  ) {
    super(message);
  }
}

const TRANSIENT_STATUSES = [408, 429, 500, 502, 503, 504];
const RESETS = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET', 'UND_ERR_RES_CONTENT_LENGTH_MISMATCH'];

/** A mistaken header should not shut a vendor out for days. */
const LONGEST_RETRY_AFTER_MS = 600_000;

function hintFor(status: number): string {
  if (status === 401) return ': check its token';
  if (status === 402) return ': check its licence and billing';
  if (status === 403) return ': check its token and its quota';
  if (status === 404 || status === 405) return ': check its url';
  if (status === 413) return ': lower its maxBytes';
  return status >= 300 && status < 400 ? ': redirects are not followed' : '';
}

/** Parses Retry-After, which gives seconds or a date. */
function waitIn(retryAfter: string): number | undefined {
  const ms = Number.isNaN(Number(retryAfter)) ? Date.parse(retryAfter) - Date.now() : Number(retryAfter) * 1000;
  return ms > 0 ? Math.min(ms, LONGEST_RETRY_AFTER_MS) : undefined;
}

export function malformed(what: string): VendorFailure {
  return new VendorFailure(`sent a malformed reply: ${what}`);
}

export function statusFailure(status: number, retryAfter: string): VendorFailure {
  const transient = TRANSIENT_STATUSES.includes(status);
  return new VendorFailure(`answered ${status} ${STATUS_CODES[status] ?? 'Unknown'}${hintFor(status)}`, {
    transient,
    retryAfterMs: transient ? waitIn(retryAfter) : undefined,
    badToken: status === 401,
  });
}

/** Only the code of a library's error is shown, as its message may quote a reply, a header or a proxy's password. */
export function codeOf(error: unknown): string {
  const { code, name } = Object(error);
  return String(code ?? name);
}

export function asFailure(error: unknown): VendorFailure {
  if (error instanceof VendorFailure) return error;
  const code = codeOf(error);
  if (RESETS.includes(code)) return new VendorFailure(`dropped the connection (${code})`, { transient: true });
  if (code === 'UND_ERR_RES_EXCEEDED_MAX_SIZE') return new VendorFailure('sent a reply that is too large');
  if (code === 'UND_ERR_ABORTED') return new VendorFailure('could not be reached: the proxy refused');
  const hint = /CERT|SIGNATURE/.test(code) ? ': check its certificate and caFile' : '';
  return new VendorFailure(`could not be reached (${code})${hint}`);
}

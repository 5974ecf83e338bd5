import { attempt } from '../../base/attempt.ts';
import type { Validity } from './validator.ts';

type Members = Readonly<Record<string, unknown>>;

/** A signed token has three parts and an encrypted one five. Both begin with a JSON header that names an algorithm. */
export function jwt(value: string): Validity {
  const parts = value.split('.');
  const [header, claims] = parts.slice(0, 2).map(membersOf);
  if (claims && (isPublic(claims) || isExpired(claims) || isLocal(claims))) return 'harmless';
  if (header && parts.length === 3 && isMessage(parts[1] as string)) return 'harmless';
  if (typeof header?.alg === 'string') return claims || parts.length === 5 ? 'valid' : 'doubtful';
  return parts[1]?.startsWith('eyJ') ? 'doubtful' : 'invalid';
}

/** A signed piece of text, as in the JOSE RFCs, makes no claims and so opens nothing. */
function isMessage(payload: string): boolean {
  return /^[A-Za-z][\p{L}\p{P}\d]* [\p{L}\p{P}\d ]{8,}$/u.test(
    Buffer.from(payload, 'base64url').toString().slice(0, 200),
  );
}

/** The samples of jwt.io, PyJWT and RFC 7519, and Supabase's keys for browsers and for its local stack. */
function isPublic({ iss, sub, name, role, some }: Members): boolean {
  if ((sub === '1234567890' && name === 'John Doe') || some === 'payload') return true;
  if (typeof iss === 'string' && iss.startsWith('urn:example:')) return true;
  return iss === 'joe' || iss === 'supabase-demo' || (iss === 'supabase' && role === 'anon');
}

/** Servers allow for clocks that differ by a few minutes. */
const LEEWAY_SECONDS = 600;

function isExpired({ exp }: Members): boolean {
  // Some issuers write 0 for a token that never expires, or a lifetime in place of a time.
  return typeof exp === 'number' && exp > 1e9 && exp + LEEWAY_SECONDS < Date.now() / 1000;
}

/** Issued by a server on the developer's machine. A cluster's `.local` issuer is not one. */
function isLocal({ iss }: Members): boolean {
  return typeof iss === 'string' && /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?:[:/]|$)/.test(iss);
}

function membersOf(part: string): Members | undefined {
  return attempt(() => JSON.parse(Buffer.from(part, 'base64url').toString()));
}

import { ZodError } from 'zod';
import { malformed } from './failure.ts';
import type { Call, Reading } from './format.ts';
import { formatOf, type Vendor } from './schema.ts';
import { postJson } from './transport.ts';

/** Makes one request in the vendor's wire format, and parses the reply. */
export async function send(text: string, vendor: Vendor, call: Call): Promise<Reading> {
  const format = formatOf(vendor);
  if ('exchange' in format) return format.exchange(text, vendor, call);

  const { path, headers, body } = format.request(text, vendor, call.origin);
  const url = new URL(vendor.url);
  if (url.pathname === '/') url.pathname = path;
  const reply = await postJson(call.route, {
    url,
    headers: { ...headers, ...call.headers },
    body,
    signal: call.signal,
  });
  try {
    return format.read(reply, vendor);
  } catch (error) {
    if (!(error instanceof ZodError)) throw error;
    throw malformed(`unexpected ${error.issues[0]?.path.join('.') || 'shape'}`);
  }
}

import { isAbsolute } from 'node:path';
import * as z from 'zod';
import { SURFACES } from '../policy/surfaces.ts';
import { isLoopback } from './loopback.ts';

export const address = z
  .url({ protocol: /^https?$/, abort: true, error: 'must be an https:// address' })
  .refine((url) => new URL(url).protocol === 'https:' || isLoopback(new URL(url).hostname), {
    error: 'must use HTTPS, unless it is on loopback',
  })
  .refine((url) => !new URL(url).username && !new URL(url).password, {
    error: 'must not hold credentials: use tokenEnv, tokenFile or tokenCommand',
  });

export const headerName = z.string().regex(/^[\w-]+$/, 'must be the name of an HTTP header');

/** A relative path would be read from whichever folder the agent happens to be in. */
const file = z
  .string()
  .refine((path) => isAbsolute(path) || path.startsWith('~/'), 'must be absolute or start with ~/');

/** What every vendor takes, whatever its wire format. */
export const commonSettings = z.strictObject({
  name: z.string().min(1).max(60).optional().describe('What messages call it. By default, the host in its url.'),
  surfaces: z.array(z.enum(SURFACES)).min(1).optional().describe('Where it is asked. By default, everywhere.'),
  when: z
    .enum(['always', 'suspicion'])
    .default('always')
    .describe('With suspicion, it is asked only about content in which Sluice found something, however weak.'),
  mode: z
    .enum(['enforce', 'audit'])
    .default('enforce')
    .describe('With audit, its answer is only logged, and the hook does not wait for it.'),
  onFailure: z
    .enum(['deny', 'local'])
    .default('deny')
    .describe('With local, the local verdict stands when it gives no complete answer in time.'),
  tokenEnv: z
    .string()
    .regex(/^[A-Za-z_]\w*$/, 'must be the name of a variable, without $')
    .optional()
    .describe("The variable in the hook's environment that holds the token."),
  tokenFile: file.optional().describe('A file that holds the token.'),
  tokenCommand: z.string().min(1).optional().describe('A shell command that prints the token.'),
  headers: z
    .record(headerName, z.string().regex(/^[ -~]*$/, 'must be printable ASCII'))
    .optional()
    .describe('Sent with every request.'),
  caFile: file.optional().describe('PEM certificates of a private authority, trusted beside the usual ones.'),
  certFile: file.optional().describe('A PEM client certificate.'),
  keyFile: file.optional().describe('The PEM key of the client certificate.'),
  maxBytes: z.int().min(4096).optional().describe('The most text in one request. Longer content is split.'),
  cacheSeconds: z.number().min(0).max(3600).default(60).describe('How long an answer is reused for the same content.'),
});

import * as z from 'zod';
import { VendorFailure } from '../failure.ts';
import type { Reading, WireFormat, WireRequest } from '../format.ts';
import { address, commonSettings, headerName } from '../settings.ts';

const field = z.string().min(1);

const settings = commonSettings.extend({
  type: z.literal('http'),
  url: address,
  textField: field.default('text').describe('Where the text goes in the request. Dots nest.'),
  allowedField: field.default('allowed').describe('The boolean in the reply. Dots nest.'),
  violationField: field.default('violation_type').describe('What the reply calls the violation. Dots nest.'),
  tokenHeader: headerName.optional().describe('A header that takes the bare token, in place of a bearer token.'),
});

const answer = z.boolean();

function valueAt(reply: unknown, path: string): unknown {
  return path.split('.').reduce((value, key) => Object(value)[key], reply);
}

/** Any service that answers yes or no, `sluice serve` among them. */
export const http: WireFormat<typeof settings> = {
  settings,
  unit: 'bytes',
  maxBytes: 1_000_000,
  authorize: (token, { tokenHeader }): Record<string, string> =>
    tokenHeader ? { [tokenHeader.toLowerCase()]: token } : { authorization: `Bearer ${token}` },
  request: (text, { textField }): WireRequest => ({
    path: '/',
    body: textField.split('.').reduceRight<unknown>((value, key) => ({ [key]: value }), text),
  }),
  read(reply, { allowedField, violationField }): Reading {
    const [allowed, violation] = [valueAt(reply, allowedField), valueAt(reply, violationField)];
    if (!answer.safeParse(allowed).success) {
      throw new VendorFailure(`sent a malformed reply: ${allowedField} is not true or false`);
    }
    if (allowed) return { flags: [] };
    // A refusal stands whatever shape its reason takes.
    const names = [violation].flat().filter((name) => typeof name === 'string' || typeof name === 'number');
    return { flags: [{ label: names.join(', ') }] };
  },
};

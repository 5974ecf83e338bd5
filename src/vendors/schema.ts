import * as z from 'zod';
import type { WireFormat } from './format.ts';
import { gitguardian } from './formats/gitguardian.ts';
import { google } from './formats/google.ts';
import { http } from './formats/http.ts';
import { nightfall } from './formats/nightfall.ts';
import { presidio } from './formats/presidio.ts';

/** A new vendor is a file in `formats/` and its name here. */
const FORMATS = { http, presidio, google, nightfall, gitguardian };

type Settings = (typeof FORMATS)[keyof typeof FORMATS]['settings'];

/** One entry of the config's `vendors` list. */
export const vendorSchema = z
  .discriminatedUnion('type', Object.values(FORMATS).map(({ settings }) => settings) as [Settings, ...Settings[]])
  .refine(({ tokenEnv, tokenFile, tokenCommand }) => [tokenEnv, tokenFile, tokenCommand].filter(Boolean).length <= 1, {
    error: 'takes only one of tokenEnv, tokenFile and tokenCommand',
  })
  .refine(({ certFile, keyFile }) => !certFile === !keyFile, 'needs both certFile and keyFile, or neither');

/** Plain data, so it survives JSON and a trip to a worker. */
export type Vendor = z.output<typeof vendorSchema>;

export function formatOf(vendor: Vendor): WireFormat {
  return FORMATS[vendor.type];
}

import type { z } from 'zod';
import type { Category, Span } from '../engine/finding.ts';

/** Something that a vendor reported. Nothing in it is trusted. */
export interface Flag {
  readonly label: string;
  /** In the format's unit, end exclusive. With neither this nor a quote, the flag is a bare refusal. */
  readonly span?: Span | undefined;
  /** The flagged text, where the vendor echoes it. */
  readonly quote?: string | undefined;
}

export interface Reading {
  readonly flags: readonly Flag[];
  /** The vendor says that it did not report everything. */
  readonly incomplete?: boolean | undefined;
}

export interface WireRequest {
  /** Used when the configured url has no path of its own. */
  readonly path: string;
  readonly body: unknown;
}

/** How to talk to one kind of vendor. */
export interface WireFormat<Settings extends z.ZodType = z.ZodType> {
  /** Its entry in the config. */
  readonly settings: Settings;
  /** What its spans count as in the policy. Personal data, if left out. */
  readonly category?: Category;
  readonly unit: 'bytes' | 'code-points';
  /** The most text in one request, as JSON, with room left for the rest of the body. */
  readonly maxBytes: number;
  /** A bearer token, if left out. */
  authorize?(token: string, vendor: z.output<Settings>): Record<string, string>;
  request(text: string, vendor: z.output<Settings>): WireRequest;
  /** Throws a ZodError or a VendorFailure for a reply that breaks the contract. */
  read(reply: unknown, vendor: z.output<Settings>): Reading;
}

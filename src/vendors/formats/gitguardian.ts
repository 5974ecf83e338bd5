import * as z from 'zod';
import type { Flag, Reading, WireFormat, WireRequest } from '../format.ts';
import { address, commonSettings } from '../settings.ts';

const settings = commonSettings.extend({
  type: z.literal('gitguardian'),
  url: address.default('https://api.gitguardian.com'),
});

const policyBreak = z.object({
  type: z.string(),
  is_excluded: z.boolean().nullish(),
  matches: z.array(z.object({ match: z.string(), index_start: z.int().nullish(), index_end: z.int().nullish() })),
});

const scan = z.object({ policy_break_count: z.int(), policy_breaks: z.array(policyBreak) });

function flagsOf({ type, matches }: z.output<typeof policyBreak>): Flag[] {
  if (matches.length === 0) return [{ label: type }];
  return matches.map(({ match, index_start: start, index_end: last }) => ({
    label: type,
    span: start == null || last == null ? undefined : { start, end: last + 1 },
    quote: match,
  }));
}

export const gitguardian: WireFormat<typeof settings> = {
  settings,
  category: 'secret',
  unit: 'code-points',
  maxBytes: 1_000_000,
  authorize: (token): Record<string, string> => ({ authorization: `Token ${token}` }),
  // It rejects NUL. The substitute is as long in every unit.
  request: (text): WireRequest => ({ path: '/v1/scan', body: { document: text.replaceAll('\0', '\x1a') } }),
  read(reply): Reading {
    const { policy_break_count, policy_breaks } = scan.parse(reply);
    return {
      flags: policy_breaks.filter(({ is_excluded }) => !is_excluded).flatMap(flagsOf),
      incomplete: policy_break_count > policy_breaks.length,
    };
  },
};

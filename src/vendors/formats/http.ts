import * as z from 'zod';
import { address } from '../../policy/config/connection.ts';
import { malformed } from '../failure.ts';
import { valueAt, withValueAt } from '../fields.ts';
import { type Flag, type JsonFormat, OFFSET_UNITS, type Reading, type WireRequest } from '../format.ts';
import { commonSettings, extraBody } from '../settings.ts';

const field = z.string().min(1);
const scalar = z.union([z.string(), z.boolean(), z.number()]);
const values = z.union([scalar, z.array(scalar).min(1)]).optional();

const verdictSettings = z
  .strictObject({
    field,
    allow: values.describe('The values that allow.'),
    block: values.describe('The values that block.'),
  })
  .refine(({ allow, block }) => allow !== undefined || block !== undefined, 'needs allow, block or both');

const spanSettings = z.strictObject({
  field: field.describe('The list of findings in the reply.'),
  start: field.default('start'),
  end: field.default('end'),
  label: field.default('type'),
  text: field.optional().describe('The found text, for a service that echoes it.'),
  unit: z.enum(OFFSET_UNITS).default('code-points'),
  endInclusive: z.boolean().optional(),
});

const settings = commonSettings
  .extend({
    type: z.literal('http'),
    url: address,
    textField: field.default('text').describe('Where the text goes in the request. Dots nest.'),
    userField: field.optional().describe("Where the user's name goes. By default it is not sent."),
    fileField: field.optional().describe("Where the file's path goes. By default it is not sent."),
    surfaceField: field.optional().describe('Where the surface goes. By default it is not sent.'),
    body: extraBody,
    allowedField: field.optional().describe('The boolean in the reply. By default, allowed. Dots nest.'),
    verdict: verdictSettings.optional().describe('A verdict from any field and value, in place of allowedField.'),
    violationField: field.default('violation_type').describe('What the reply calls the violation. Dots nest.'),
    spans: spanSettings.optional().describe('Where the reply lists the values to mask.'),
  })
  .refine(({ allowedField, verdict }) => !allowedField || !verdict, 'takes either allowedField or verdict');

type Settings = z.output<typeof settings>;

const folded = (value: unknown): unknown => (typeof value === 'string' ? value.toLowerCase() : value);

/** A service that is configured with spans alone gives no verdict. */
function isBlocked(reply: unknown, { verdict, allowedField, spans }: Settings): boolean {
  if (!verdict && !allowedField && spans) return false;
  const { field, allow = [], block = [] } = verdict ?? { field: allowedField ?? 'allowed', allow: true, block: false };
  const [allowing, blocking] = [[allow].flat().map(folded), [block].flat().map(folded)];
  const value = folded(valueAt(reply, field));
  if (blocking.includes(value)) return true;
  if (allowing.includes(value)) return false;
  // With one list, other values of its type mean the opposite. A missing field never allows.
  const listed = [...allowing, ...blocking];
  const isOpposite = (allowing.length === 0 || blocking.length === 0) && typeof value === typeof listed[0];
  if (isOpposite) return blocking.length === 0;
  throw malformed(`${field} is not ${listed.join(' or ')}`);
}

/** A finding is kept whatever shape its name takes. */
function labelAt(json: unknown, path: string): string {
  const names = [valueAt(json, path)].flat();
  return names.filter((name) => typeof name === 'string' || typeof name === 'number').join(', ');
}

function offsetAt(finding: unknown, path: string): number | undefined {
  const offset = String(valueAt(finding, path));
  return /^\d+$/.test(offset) ? Number(offset) : undefined;
}

function spansIn(reply: unknown, spans: NonNullable<Settings['spans']>, isOptional: boolean): Flag[] {
  const findings = valueAt(reply, spans.field);
  if (findings == null && isOptional) return [];
  if (!Array.isArray(findings)) throw malformed(`${spans.field} is not a list`);
  return findings.map((finding) => {
    const [start, end] = [offsetAt(finding, spans.start), offsetAt(finding, spans.end)];
    const quote = spans.text && valueAt(finding, spans.text);
    return {
      label: labelAt(finding, spans.label),
      span: start === undefined || end === undefined ? undefined : { start, end: spans.endInclusive ? end + 1 : end },
      quote: typeof quote === 'string' ? quote : undefined,
    };
  });
}

/** Any JSON service that answers with a verdict, spans or both, `sluice serve` among them. */
export const http: JsonFormat<typeof settings> = {
  settings,
  maxBytes: 1_000_000,
  sendsOrigin: ({ userField, fileField, surfaceField }): boolean => Boolean(userField ?? fileField ?? surfaceField),
  request(text, vendor, { user, file, surface }): WireRequest {
    let body: unknown = vendor.body;
    for (const [path, value] of [
      [vendor.textField, text],
      [vendor.userField, user],
      [vendor.fileField, file],
      [vendor.surfaceField, surface],
    ]) {
      if (path && value !== undefined) body = withValueAt(body, path, value);
    }
    return { path: '/', body };
  },
  read(reply, vendor): Reading {
    const { spans, verdict, allowedField, violationField } = vendor;
    if (isBlocked(reply, vendor)) return { flags: [{ label: labelAt(reply, violationField) }] };
    return { flags: spans ? spansIn(reply, spans, Boolean(verdict ?? allowedField)) : [], unit: spans?.unit };
  },
};

import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import * as z from 'zod';
import { configSchema } from '../src/policy/config/schema.ts';
import { vendorSchema } from '../src/vendors/schema.ts';

/** What `config.schema.json` should hold. Draft 7 is what editors' YAML support understands best. */
export function configJsonSchema(): string {
  return `${JSON.stringify(z.toJSONSchema(configSchema(vendorSchema), { io: 'input', target: 'draft-7' }), null, 2)}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(new URL('../config.schema.json', import.meta.url), configJsonSchema());
}

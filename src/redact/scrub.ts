import type { Engine } from '../engine/engine.ts';
import { mask } from './mask.ts';

export interface Scrubber {
  readonly engine: Engine;
  readonly key: Uint8Array;
}

/** The longest scrubbed text. A longer one is scanned well past this before it is cut, so no cut leaves half a secret. */
const MAX_LENGTH = 2000;

/** Makes a path, label or message that others wrote fit for our own output, whatever the policy would allow. */
export function scrub(text: string, { engine, key }: Scrubber): string {
  const bytes = Buffer.from(text.slice(0, 8 * MAX_LENGTH));
  const findings = engine.scan(bytes, { key }).filter(({ detector }) => !engine.detectors.get(detector)?.contact);
  const clean = findings.length > 0 ? mask(bytes, findings).toString() : text;
  return clean.length > MAX_LENGTH ? `${clean.slice(0, MAX_LENGTH)}…` : clean;
}

import { setUp } from '../guard/setup.ts';
import { findPlaceholders } from '../redact/placeholder.ts';
import { FindingsLog } from './findings-log.ts';
import type { CommandOrigin } from './origin.ts';
import { recentLog } from './recent-log.ts';

/** The most placeholders to look up. A record lists more, so any that the filter logged itself are found there. */
const MOST_VALUES = 50;

/**
 * Logs what a filter masked in a sandbox with no writable folder that a hook can see. The placeholders in the output
 * are then all that is left, so these findings have only the start of their fingerprints.
 */
export async function logPlaceholders(output: string, origin: CommandOrigin, key: Uint8Array): Promise<void> {
  const detectorsByTag = new Map(findPlaceholders(output, key).map(({ tag, detector }) => [tag, detector]));
  if (detectorsByTag.size === 0) return;
  const recent = recentLog(origin.env);
  const unlogged = [...detectorsByTag]
    .slice(0, MOST_VALUES)
    .filter(([tag]) => !recent.includes(`"fingerprint":"${tag}`));
  if (unlogged.length === 0) return;

  const setup = await setUp(origin);
  const log = new FindingsLog(setup, origin);
  for (const [fingerprint, detector] of unlogged) {
    const { category = 'secret', confidence = 'high' } = setup.engine.detectors.get(detector) ?? {};
    const line = output.slice(0, output.indexOf(`:${fingerprint}]`)).split('\n').length;
    log.add(
      { detector, category, confidence, fingerprint, start: 0, end: 0, line, endLine: line, column: 1 },
      'redact',
    );
  }
  log.write(true);
}

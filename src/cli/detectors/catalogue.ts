import { SluiceError } from '../../base/errors.ts';
import { complain, printable } from '../../base/terminal.ts';
import type { Detector } from '../../engine/detectors/detector.ts';
import { builtInDetectors, FULL_CATALOGUE } from '../../engine/detectors/load.ts';
import { type Setup, setUp } from '../../guard/setup.ts';
import { scrub } from '../../redact/scrub.ts';

export interface Catalogue extends Setup {
  /** The built-in ones with their examples and references, then those from config files. */
  readonly detectors: readonly Detector[];
}

/** The detectors and policy that a hook would use in this folder. */
export async function loadCatalogue(): Promise<Catalogue> {
  const setup = await setUp({ env: process.env, workspaces: [process.cwd()] });
  for (const warning of setup.policy.warnings) complain(warning);
  const custom = [...setup.engine.detectors.values()].filter(({ builtIn }) => !builtIn);
  return { ...setup, detectors: [...builtInDetectors(FULL_CATALOGUE), ...custom] };
}

export function detectorNamed(id: string, catalogue: Catalogue): Detector {
  const detector = catalogue.detectors.find((candidate) => candidate.id === id);
  if (detector) return detector;
  const shown = printable(scrub(id, catalogue));
  throw new SluiceError('BAD_INPUT', `no detector has the id ${shown}. \`sluice detectors\` lists them`);
}

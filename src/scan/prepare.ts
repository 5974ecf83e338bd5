import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { SluiceError } from '../base/errors.ts';
import { complain } from '../base/terminal.ts';
import type { Setup } from '../guard/setup.ts';
import { Pipeline } from '../pipeline/pipeline.ts';
import type { Policy } from '../policy/policy.ts';
import type { Baseline } from './baseline.ts';
import { readGitleaksIgnore } from './gitleaks/ignore.ts';
import { Inspector } from './inspector.ts';
import { loadSetup } from './load-setup.ts';
import { nameIn, projectRoot } from './project.ts';
import { Selection } from './selection.ts';

export interface ScanRequest {
  readonly format: 'text' | 'jsonl' | 'sarif';
  readonly all?: boolean;
  readonly staged?: boolean;
  readonly git?: string;
  readonly baseline?: string;
  readonly writeBaseline?: string;
  /** The gitleaks config to use, or false under `--no-gitleaks-config`. */
  readonly gitleaksConfig?: string | false;
}

export interface Prepared {
  readonly setup: Setup;
  /** The policy that selects findings. Absent under `--all`. */
  readonly policy: Policy | undefined;
  readonly inspector: Inspector;
  readonly selection: Selection;
  readonly baseline: Baseline | undefined;
}

/** Reads everything that bears on a scan. What a project does not use is not even loaded. */
export async function prepare(paths: readonly string[], request: ScanRequest): Promise<Prepared> {
  const root = projectRoot(paths);
  const folders = paths.length === 1 ? [resolve(paths[0] as string), root] : [root];
  const setup = await loadSetup({ workspaces: [root], trustWorkspace: true });
  const lookFor = (name: string): string | undefined =>
    request.gitleaksConfig === false
      ? undefined
      : folders.map((folder) => relative('.', join(folder, name))).find((path) => existsSync(path));

  const configFile = request.gitleaksConfig || lookFor('.gitleaks.toml');
  const ignoreFile = lookFor('.gitleaksignore');
  const gitleaks = configFile
    ? (await import('./gitleaks/import.ts')).importGitleaks(configFile, root, setup.engine.detectors, complain)
    : undefined;
  const baseline = await baselineFor(request, paths, root, setup.key);

  const { policy, key } = setup;
  const inspector = new Inspector({
    root,
    key,
    custom: [...policy.detectors, ...(gitleaks?.detectors ?? [])],
    all: request.all === true || new Pipeline(setup).evaluator.needsAll,
    gitleaks: gitleaks?.settings,
    wants: {
      digest: baseline !== undefined,
      excerpt: request.format === 'text' && !request.writeBaseline,
      columns: request.format === 'sarif',
    },
  });
  // A baseline must also hold for a teammate, who has not got this user's exceptions.
  const excepted = request.writeBaseline ? undefined : setup.excepted;
  const criteria = {
    root,
    pipeline: request.all ? undefined : new Pipeline({ policy, key, engine: inspector.engine, excepted }),
    imported: new Set(gitleaks?.settings.rules.map(({ id }) => id)),
    isIgnored: ignoreFile ? readGitleaksIgnore(ignoreFile, complain) : undefined,
    baseline,
  };
  const selection = new Selection(criteria, inspector.tally);
  return { setup, policy: request.all ? undefined : policy, inspector, baseline, selection };
}

/** The baseline to go by. When one is being written, that is the part of the old one that this scan cannot renew. */
async function baselineFor(
  request: ScanRequest,
  paths: readonly string[],
  root: string,
  key: Uint8Array,
): Promise<Baseline | undefined> {
  const file = request.baseline ?? request.writeBaseline;
  if (file === undefined) return undefined;
  if (file === '') throw new SluiceError('BAD_INPUT', 'the name of the baseline file is empty');
  const { Baseline } = await import('./baseline.ts');
  const { entriesToKeep, readEntries } = await import('./baseline-file.ts');
  const scannedWhole = request.staged || request.git !== undefined ? [] : paths.map((path) => nameIn(root, path));
  const baseline = new Baseline(request.baseline ? readEntries(file) : entriesToKeep(file, scannedWhole), root, key);
  if (baseline.hasShortDigests) {
    complain(
      `${file} has short digests, which 1 replaced value in 256 passes for. Renew it: sluice scan --write-baseline ${file}`,
    );
  }
  return baseline;
}

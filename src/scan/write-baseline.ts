import { SluiceError } from '../base/errors.ts';
import { isRepository } from '../base/repository.ts';
import { printable } from '../base/terminal.ts';
import type { Entry } from '../pipeline/baseline-entries.ts';
import { keyedDigest } from '../pipeline/digest.ts';
import { writeEntries } from './baseline-file.ts';
import { indexedBlobs } from './git/changes.ts';
import { scanBlobs } from './git/scan-changes.ts';
import { Inspector } from './inspector.ts';
import { counted } from './reports/summary.ts';
import type { Result } from './result.ts';
import { each } from './sightings.ts';

export interface BaselineUpdate {
  readonly results: readonly Result[];
  /** The entries that this scan could not renew. */
  readonly kept: readonly Entry[];
  /** The results come from `--staged` or `--git`. */
  readonly isFromGit: boolean;
}

/**
 * `sluice scan --write-baseline`. Whoever has the repository can already read a value that is in git, so that gets a
 * plain digest, which works for the whole team. A guessable value that is not in git gets a keyed one.
 */
export async function writeBaseline(
  file: string,
  { results, kept, isFromGit }: BaselineUpdate,
  { plan, tally }: Inspector,
): Promise<void> {
  if (!tally.isComplete) throw new SluiceError('UNREADABLE', 'the scan is incomplete, so no baseline was written');
  const inGit = isFromGit ? undefined : await digestsInIndex(results, new Inspector(plan));
  const added = new Map<string, Entry>();
  for (const { name: path, findings } of results) {
    for (const { detector, digest = '', isGuessable } of each(findings)) {
      const needsKey = isGuessable && inGit && !inGit.has(digest);
      added.set(`${path}\0${detector} ${digest}`, {
        path,
        detector,
        digest: needsKey ? keyedDigest(digest, plan.key) : digest,
      });
    }
  }
  writeEntries(file, [...kept, ...added.values()]);

  const beside = kept.length > 0 ? `, beside ${kept.length} that it held already` : '';
  process.stdout.write(`Accepted ${counted(added.size, 'value')} in ${printable(file)}${beside}.\n`);
  const keyed = [...added.values()].filter(({ digest }) => digest.startsWith('keyed:')).length;
  if (keyed > 0) {
    process.stdout.write(
      `${counted(keyed, 'value is', 'values are')} not in git, and so accepted on this machine only. ` +
        'If you mean to commit the files, `git add` them and write the baseline again.\n',
    );
  }
}

/** The values in git's own copies of these files. A tracked file may also hold local edits that are never committed. */
async function digestsInIndex(results: readonly Result[], inspector: Inspector): Promise<Set<string>> {
  const { root } = inspector.plan;
  const names = new Set(
    results.flatMap(({ name, findings }) => ([...each(findings)].some((one) => one.isGuessable) ? name : [])),
  );
  const blobs = names.size > 0 && isRepository(root) ? indexedBlobs(root).filter(({ name }) => names.has(name)) : [];
  const digests = new Set<string>();
  await scanBlobs(blobs, inspector, ({ findings }) => {
    for (const { digest = '' } of each(findings)) digests.add(digest);
  });
  return digests;
}

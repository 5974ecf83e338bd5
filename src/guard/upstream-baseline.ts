import { dirname, relative, sep } from 'node:path';
import { LRUCache } from 'lru-cache';
import { runGit } from '../base/git.ts';
import { realPath } from '../base/paths.ts';
import { repositoryRoot } from '../base/repository.ts';
import type { Engine } from '../engine/engine.ts';
import type { Finding } from '../engine/finding.ts';
import { type Entry, LONG_DIGEST, parseBaseline } from '../pipeline/baseline-entries.ts';
import { digestOf } from '../pipeline/digest.ts';
import type { Caller } from './check.ts';

/** The branch that an agent has checked out may track one that it can push to, so only the default branch counts. */
const DEFAULT_BRANCHES = ['HEAD', 'main', 'master'].map((name) => `refs/remotes/origin/${name}`);

export interface BaselineRequest {
  /** The baseline's path in the repository. */
  readonly baseline: string;
  readonly engine: Engine;
  readonly key: Uint8Array;
  readonly caller: Pick<Caller, 'env'>;
}

/** Parsed baselines, by commit and path, neither of which can change. */
const baselines = new LRUCache<string, readonly Entry[]>({ max: 16 });

/** A file's findings, without the values that the upstream baseline accepts in it. On any failure, none is accepted. */
export async function withoutBaselined(
  findings: Finding[],
  file: string,
  { baseline, engine, key, caller }: BaselineRequest,
): Promise<Finding[]> {
  const path = realPath(file);
  const root = repositoryRoot(dirname(path));
  if (!root) return findings;
  const git = async (...args: string[]): Promise<string> => {
    const { status, stdout } = await runGit(['--no-replace-objects', ...args], { cwd: root, env: caller.env });
    return status === 0 ? stdout : '';
  };

  // Refs come in the order of their names, which is the order of preference.
  const commit = (await git('for-each-ref', '--count=1', '--format=%(objectname)', ...DEFAULT_BRANCHES)).trim();
  if (!commit) return findings;
  const source = `${commit}:${baseline}`;
  const entries = baselines.get(source) ?? entriesIn(await git('cat-file', 'blob', source));
  if (entries.length > 0) baselines.set(source, entries);

  const name = relative(root, path).replaceAll(sep, '/');
  // With version 1's short digests, a cloned repository could accept values that it has never seen.
  const digests = entries.flatMap((entry) =>
    entry.path === name && entry.digest.length >= LONG_DIGEST ? entry.digest : [],
  );
  if (digests.length === 0) return findings;

  // A finding has no value, only a fingerprint, so the committed file says which fingerprints the digests stand for.
  const committed = Buffer.from(await git('cat-file', 'blob', `${commit}:${name}`));
  const listed = new Set(digests.map((digest) => digest.slice(0, LONG_DIGEST)));
  const accepted = engine.scan(committed, {
    key,
    all: true,
    fileName: path,
    review: (_finding, { value }) => listed.has(digestOf(value).slice(0, LONG_DIGEST)),
  });
  const fingerprints = new Set(accepted.map(({ fingerprint }) => fingerprint));
  return findings.filter(({ fingerprint }) => !fingerprints.has(fingerprint));
}

function entriesIn(text: string): readonly Entry[] {
  const parsed = parseBaseline(text);
  return 'entries' in parsed ? parsed.entries : [];
}

import { existsSync } from 'node:fs';
import { SluiceError } from '../../base/errors.ts';
import { isRepository } from '../../base/repository.ts';
import { nameIn } from '../project.ts';
import type { Source } from '../result.ts';
import { git, gitInParallel } from './command.ts';

/** One version of a file. */
export interface Blob extends Source {
  readonly blob: string;
}

/** A new version of a file. Blobs are read whole, as a patch has no byte offsets and leaves out what git calls binary. */
export interface Change extends Blob {
  /** The versions that this one replaces: none for a new file, several for a merge. */
  readonly parents: readonly string[];
}

const RAW_DIFF = ['--raw', '-z', '--no-abbrev', '--no-relative'];
/** Finding files that were both moved and edited takes git most of its time. */
const RENAMES = { exact: '--find-renames=100%', edited: '--find-renames' };

/** The other modes are those of a submodule and of a file that is not there. */
const isBlob = (mode: string | undefined): boolean => mode !== '160000' && mode !== '000000';

/** Options of `git rev-list` that only choose commits. */
const CHOOSES_COMMITS = /^(-\d+|--(all|not|first-parent|(branches|tags|remotes|since|until|max-count)(=.+)?))$/;

export function stagedChanges(root: string, paths: readonly string[]): Change[] {
  // Outside a repository, `git diff` would print its usage and not the cause.
  if (!isRepository(root)) git(root, ['rev-parse', '--git-dir']);
  return parseRawDiff(git(root, ['diff', '--cached', ...RAW_DIFF, RENAMES.edited, '--', ...pathspecs(root, paths)]));
}

/** Oldest first. */
export function commitsIn(root: string, range: string): string[] {
  const revisions = range.trim().split(/\s+/);
  const stray = revisions.find((word) => word === '' || (word.startsWith('-') && !CHOOSES_COMMITS.test(word)));
  if (stray !== undefined) {
    throw new SluiceError('BAD_INPUT', `--git takes a range such as main..HEAD, HEAD or --all, not "${stray}"`);
  }
  return (
    git(root, ['rev-list', '--reverse', '--topo-order', ...revisions, '--'])
      .toString()
      .match(/\w+/g) ?? []
  );
}

/** In the order of the commits. A merge gives only the files that differ from all its parents. */
export async function changesIn(
  root: string,
  commits: readonly string[],
  paths: readonly string[],
  renames: keyof typeof RENAMES,
): Promise<Change[]> {
  const diff = ['diff-tree', '--stdin', '-r', '-c', '--root', ...RAW_DIFF, RENAMES[renames]];
  const outputs = await gitInParallel(root, [...diff, '--', ...pathspecs(root, paths)], commits);
  return outputs.flatMap(parseRawDiff);
}

/** Every file in the index. An entry is `MODE BLOB STAGE`, a tab and the path. */
export function indexedBlobs(root: string): Blob[] {
  const entries = git(root, ['ls-files', '--stage', '-z']).toString().split('\0');
  return entries.flatMap((entry) => {
    const [, mode, blob, path] = /^(\d+) (\w+) \d\t(.*)$/s.exec(entry) ?? [];
    return blob && path && isBlob(mode) ? { path, name: path, blob } : [];
  });
}

export function isShallow(root: string): boolean {
  return git(root, ['rev-parse', '--is-shallow-repository']).includes('true');
}

function pathspecs(root: string, paths: readonly string[]): string[] {
  const specs = paths.map((path) => {
    const spec = `:(literal)${nameIn(root, path)}`;
    const lists = (...args: string[]): boolean => git(root, [...args, '--', spec]).length > 0;
    if (existsSync(path) || lists('ls-files') || lists('rev-list', '-1', '--all')) return spec;
    // To git a misspelt path is one that nothing has changed, which would be a clean exit.
    throw new SluiceError('UNREADABLE', `cannot read ${path}: it is neither on disk nor in git`);
  });
  return specs.includes(':(literal)') ? [] : specs;
}

/** An entry is `:MODE MODE BLOB BLOB STATUS` and a path, with one more colon, mode and blob for each further parent. */
function parseRawDiff(output: Buffer): Change[] {
  const fields = output.toString().split('\0');
  const changes: Change[] = [];
  let commit: string | undefined;
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index] as string;
    if (!field.startsWith(':')) {
      commit = field;
      continue;
    }
    const versions = field.lastIndexOf(':') + 2;
    const words = field.slice(versions - 1).split(' ');
    const namesTwoPaths = versions === 2 && /^[RC]/.test(words.at(-1) as string);
    index += namesTwoPaths ? 2 : 1;
    const path = fields[index] as string;
    const parents: string[] = [];
    for (let at = 0; at < versions - 1; at++) if (isBlob(words[at])) parents.push(words[versions + at] as string);
    const blob = words[2 * versions - 1] as string;
    if (isBlob(words[versions - 1]) && !parents.includes(blob))
      changes.push({ path, name: path, commit, blob, parents });
  }
  return changes;
}

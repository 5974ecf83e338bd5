import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { decodeSaved } from '../../base/encoding.ts';
import { messageOf } from '../../base/errors.ts';
import { complain } from '../../base/terminal.ts';
import { readDocument } from '../../content/documents/document.ts';
import { mediaAt } from '../../content/media.ts';
import { ExcerptsBuilder } from '../../engine/company/excerpts-builder.ts';
import { Tally } from '../../scan/result.ts';
import { bytesOf, walk } from '../../scan/walk.ts';
import { badInput, checkOutput, checkSize, counted, Progress, writeIndex } from './output.ts';

const MAX_FILE_MB = 256;
/** Files whose text is public, and the same in many projects. */
const PUBLIC_FILE =
  /^(?:(?:un)?licen[cs]e|copying|notice|code.of.conduct)(?:-[\w.]+)?(?:\.(?:md|txt|rst|lesser))?$|[.-]lock(?:\.json|\.yaml)?$|^(?:go\.sum|gradlew(?:\.bat)?|mvnw(?:\.cmd)?|\.gitignore)$/i;

export async function indexDocuments(paths: readonly string[], { output }: { readonly output: string }): Promise<void> {
  checkOutput(output);
  const tally = new Tally();
  const files: string[] = [];
  walk(paths, tally, ({ rawPath, named }) => {
    const path = bytesOf(rawPath).toString();
    if (named || !PUBLIC_FILE.test(basename(path))) files.push(path);
  });
  if (tally.failures.length > 0) throw badInput(tally.failures[0] as string);

  const builder = new ExcerptsBuilder(files);
  const problems: string[] = [];
  {
    using progress = new Progress();
    for (const [done, path] of files.entries()) {
      progress.show(`Indexing: ${done.toLocaleString('en')} of ${counted(files.length, 'file')}`);
      const noteGap = (reason: string): void => void problems.push(`${path} was not indexed in full: ${reason}`);
      const texts = await textsOf(path, noteGap).catch((error) => noteGap(messageOf(error)));
      if (texts?.length) builder.addFile(texts);
      checkSize(builder.fingerprints);
    }
  }
  for (const problem of problems) complain(problem);
  const index = builder.build();
  if (index.hashes.length === 0) throw badInput('found no text to index');
  writeIndex(output, index, `${counted(builder.files, 'file')} (${counted(index.hashes.length, 'fingerprint')})`);
  if (problems.length > 0) process.exitCode = 1;
}

async function textsOf(path: string, noteGap: (reason: string) => void): Promise<string[]> {
  const media = mediaAt(path);
  if (media === 'binary') return [];
  if (media === 'document') {
    const { sections, gaps } = await readDocument({ name: path, path: resolve(path) });
    for (const reason of new Set(gaps.map((gap) => gap.reason))) if (reason !== 'binary') noteGap(reason);
    return sections.map(({ bytes }) => bytes.toString());
  }
  if (statSync(path).size > MAX_FILE_MB * 2 ** 20) throw new Error(`it is larger than ${MAX_FILE_MB} MB`);
  return [decodeSaved(readFileSync(path))];
}

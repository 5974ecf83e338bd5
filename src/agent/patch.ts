import type { Edit, FileChange } from './activity.ts';
import { withPlainLineEnds } from './edits.ts';

function editsOf(body: string): Edit[] {
  return body.split(/^@@.*\n/m).flatMap((hunk) => {
    const lines = hunk.split(/(?<=\n)/).filter((line) => !line.startsWith('***'));
    const without = (sign: string): string =>
      lines.flatMap((line) => (line.startsWith(sign) ? [] : line.replace(/^[ +-]/, ''))).join('');
    return hunk.trim() ? { before: without('+').trimEnd(), after: without('-').trimEnd() } : [];
  });
}

/** Reads the `*** Begin Patch` format in which OpenAI's models write their edits. */
export function changesInPatch(patch: string): FileChange[] {
  const [, ...sections] = withPlainLineEnds(patch).split(/^[ \t]*\*\*\* (Add|Update|Delete) File: (.*)\n?/m);
  const changes: FileChange[] = [];
  for (let at = 0; at < sections.length; at += 3) {
    const [verb, name = '', body = ''] = sections.slice(at, at + 3);
    const path = name.trim();
    const movedTo = /^\*\*\* Move to: (.*)/m.exec(body)?.[1]?.trim();
    if (verb === 'Delete' || movedTo) changes.push({ path });
    if (verb === 'Update') changes.push({ path: movedTo ?? path, edits: editsOf(body) });
    if (verb === 'Add') changes.push({ path, content: `${editsOf(body)[0]?.after ?? ''}\n` });
  }
  return changes;
}

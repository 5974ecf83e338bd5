import type { Edit, FileChange } from './activity.ts';

export function withPlainLineEnds(text: string): string {
  return text.replaceAll('\r\n', '\n');
}

/** The file after these edits, or undefined if one does not match. Tools match across line endings, so this does too. */
export function applyEdits(original: string, edits: readonly Edit[]): string | undefined {
  let text = withPlainLineEnds(original);
  for (const edit of edits) {
    const [before, after] = [withPlainLineEnds(edit.before), withPlainLineEnds(edit.after)];
    if (!text.includes(before)) return undefined;
    if (!before) text += after;
    else text = edit.everywhere ? text.replaceAll(before, () => after) : text.replace(before, () => after);
  }
  return text;
}

/** All the text that an agent gave for a change: the new content, and both sides of each edit. */
export function textOfChange({ content, edits = [] }: FileChange): string {
  return [content, ...edits.flatMap(({ before, after }) => [before, after])].join('\n');
}

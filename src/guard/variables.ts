import { NAME_REACH, variableIn } from '../audit/variable.ts';
import { attempt } from '../base/attempt.ts';
import { bytesAt, withRegularFile } from '../content/file.ts';
import { bytesOfContent } from '../pipeline/contents.ts';
import type { EvaluatedFinding, Part } from './check.ts';

/** A finding, with the index of the part that it is in. */
type Found = Pick<EvaluatedFinding, 'part' | 'start' | 'end' | 'location'>;

/** Finds, for the log, the names that a check's findings were assigned to. */
export class Variables {
  constructor(
    private readonly parts: readonly Part[],
    private readonly findings: readonly (readonly Found[])[],
  ) {}

  of(finding: Found): string | undefined {
    const part = this.parts[finding.part];
    // Offsets in a document count its extracted text, which is no longer at hand.
    if (!part || finding.location) return undefined;
    const before = this.read(part, this.startOfName(finding), finding.start);
    // A key such as `stdout` names the whole text, and so only a value that opens it.
    return variableIn(before) ?? (finding.start === 0 ? part.key || undefined : undefined);
  }

  /**
   * Where the search for a name stops: at the previous finding, so that one secret is never logged as the name of the
   * next.
   */
  private startOfName({ part, start }: Found): number {
    let from = Math.max(0, start - NAME_REACH);
    for (const sorted of this.findings) {
      for (const other of sorted) {
        if (other.part > part || (other.part === part && other.start >= start)) break;
        if (other.part === part) from = Math.max(from, Math.min(start, other.end));
      }
    }
    return from;
  }

  private read(part: Part, start: number, end: number): string {
    const { text, path } = part;
    if (start === end) return '';
    if (text !== undefined) return bytesOfContent(part).toString('utf8', start, end);
    const read = (file: number): string => bytesAt(file, start, end - start).toString();
    return (path && attempt(() => withRegularFile(path, read))) ?? '';
  }
}

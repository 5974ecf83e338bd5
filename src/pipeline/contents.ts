import { bytesOf } from '../content/string.ts';
import type { Finding } from '../engine/finding.ts';
import type { CredentialLayout } from '../engine/known/credential-output.ts';
import { inString } from '../engine/string-offsets.ts';
import { maskString } from '../redact/mask.ts';
import { isPackable, type NamedValue, PackedValues } from './packing.ts';
import type { ScanInput } from './scan-job.ts';

/** Up to this many short values are also scanned alone, as a value can be a line of output with names of its own. */
const MOST_SCANNED_ALONE = 500;

/** A text, or a file that has not been read yet. */
export interface Content {
  /** Left out, the file at `path` is read: a missing file exposes nothing, an unreadable one is denied. */
  readonly text?: string | undefined;
  /** The absolute path of the file that the text comes from or goes to. Path rules apply to it. */
  readonly path?: string | undefined;
  /** The JSON key that the text is stored under, or '' for a value with none. Context for detectors, never reported. */
  readonly key?: string | undefined;
  /** The brackets and keys of the JSON between the content before and this one. */
  readonly outline?: string | undefined;
  /** Set if the text is the output of a command that exists to print a credential. */
  readonly credentialLayout?: CredentialLayout | undefined;
  /** The text before an edit. Values that it already held do not count. */
  readonly previous?: string | undefined;
}

type Packable = Content & { key: string; text: string; index: number };

/** Runs the engine, on this thread or another. */
export type Scan = (inputs: readonly ScanInput[]) => Promise<Finding[][]>;

const encoded = new WeakMap<Content, Buffer>();

/** The bytes that a content's findings count in. Scanning, masking and logging share them, as encoding is slow. */
export function bytesOfContent(content: Content): Buffer {
  const bytes = encoded.get(content) ?? bytesOf(content.text ?? '');
  encoded.set(content, bytes);
  return bytes;
}

function inputOf(content: Content): ScanInput {
  const { text, path, credentialLayout } = content;
  if (text === undefined && path !== undefined) return { file: path, fileName: path };
  return { bytes: bytesOfContent(content), fileName: path, credentialLayout };
}

/** The findings in each content, without the values that it held before. Offsets count UTF-8 bytes. */
export async function findIn(contents: readonly Content[], scan: Scan): Promise<Finding[][]> {
  let packed: Packable[] = [];
  let alone: number[] = [];
  for (const [index, { key, text, path }] of contents.entries()) {
    if (key !== undefined && text && isPackable(text)) packed.push({ key, text, path, index });
    else alone.push(index);
  }
  if (packed.length <= MOST_SCANNED_ALONE) [alone, packed] = [[...contents.keys()], packed.filter(({ key }) => key)];

  const inputs = alone.map((index) => inputOf(contents[index] as Content));
  const values = packed.length > 0 ? new PackedValues(withOutlines(packed, contents)) : undefined;
  if (values) inputs.push({ bytes: values.bytes, fileName: packed[0]?.path });
  const results = await scan(inputs);

  const found = new Array<Finding[]>(contents.length).fill([]);
  for (const [at, index] of alone.entries()) found[index] = results[at] ?? [];
  for (const [at, finding] of values?.unpack(results[alone.length] ?? []) ?? []) {
    const index = packed[at]?.index as number;
    found[index] = withFinding(found[index] ?? [], finding);
  }
  return withoutPrevious(found, contents, scan);
}

/** The values to pack. Each also takes the outlines of the unpacked contents before it. */
function withOutlines(packed: readonly Packable[], contents: readonly Content[]): NamedValue[] {
  let next = 0;
  return packed.map(({ key, text, index }) => {
    let outline = '';
    while (next <= index) outline += contents[next++]?.outline ?? '';
    return { key, text, outline };
  });
}

/** Of two findings on the same bytes, the one that saw the key wins unless it is of low confidence. */
function withFinding(alone: Finding[], underKey: Finding): Finding[] {
  const others = alone.filter(({ start, end }) => start !== underKey.start || end !== underKey.end);
  if (others.length < alone.length && underKey.confidence === 'low') return alone;
  return [...others, underKey].sort((a, b) => a.start - b.start);
}

async function withoutPrevious(found: Finding[][], contents: readonly Content[], scan: Scan): Promise<Finding[][]> {
  const edited = contents.flatMap(({ previous, path }, index) =>
    previous && found[index]?.length ? { index, input: inputOf({ text: previous, path }) } : [],
  );
  if (edited.length === 0) return found;
  const before = await scan(edited.map(({ input }) => input));
  for (const [at, { index }] of edited.entries()) {
    const held = new Set(before[at]?.map(({ fingerprint }) => fingerprint));
    found[index] = found[index]?.filter(({ fingerprint }) => !held.has(fingerprint)) ?? [];
  }
  return found;
}

/** A content's text with a placeholder for each of the findings that `findIn` gave for it. */
export function maskContent(content: Content, findings: Finding[]): string {
  const { text = '' } = content;
  return maskString(text, inString(findings, text, bytesOfContent(content)));
}

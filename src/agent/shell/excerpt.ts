import type { Part } from '../../guard/check.ts';
import { isForeign, type Line, type Piece, type Stream } from './stream.ts';

const SAMPLE_LENGTH = 8;

const KUBERNETES_SECRET = /^kind: *["']?Secret\b/m;
/** The lines of a manifest that tell a Secret's values from the rest. They hold no value themselves. */
const MANIFEST_OUTLINE = /^(?:---|(?:apiVersion|kind): *\S+|\w+:)\s*$/;

/**
 * Whether a filtered line still shows its value. After `cut -d= -f2`, a password is still one, though nothing beside it
 * says so.
 */
function showsValue(original: string, shown: string): boolean {
  const separator = original.search(/[=:]/);
  // In a URL, only the password is secret.
  const password = /:\/\/[^\s:/@]*:([^\s/@]+)@/.exec(original.slice(0, 4096))?.[1];
  const value =
    password ??
    original
      .slice(separator + 1)
      .trim()
      .slice(0, 4096)
      .replace(/^["']|["'],?$/g, '');
  if (separator < 0 || !value) return false;
  return shown.includes(value.slice(0, SAMPLE_LENGTH)) && shown.includes(value.slice(-SAMPLE_LENGTH));
}

/** Puts back the whole of a private key that is partly shown, as no detector would find its middle lines alone. */
function restoreKeyBlocks(original: readonly string[], shown: string[]): void {
  let begin = -1;
  for (const [index, line] of original.entries()) {
    if (!line.includes('PRIVATE KEY')) continue;
    if (line.includes('-----BEGIN')) begin = index;
    else if (begin >= 0 && line.includes('-----END')) {
      const showsBody = shown.slice(begin + 1, index).some((body) => body.length >= SAMPLE_LENGTH);
      for (let at = begin; showsBody && at <= index; at++) shown[at] = original[at] ?? '';
      begin = -1;
    }
  }
}

/** The lines that are shown, each on its own line number, with the context that a detector needs. */
function excerpt(text: string, lines: readonly Line[], path = ''): string {
  const original = text.split('\n');
  const shown = original.map(() => '');
  for (const { index, text: line } of lines) {
    const whole = original[index] ?? '';
    if (shown[index] === whole) continue;
    shown[index] = line.endsWith(whole) || showsValue(whole, line) ? whole : `${shown[index]}${line}`;
  }
  if (/\.[ct]sv$/i.test(path) && lines.some((line) => line.text.endsWith(original[line.index] || '\n')))
    shown[0] = original[0] ?? '';
  if (KUBERNETES_SECRET.test(text)) {
    for (const [index, line] of original.entries()) if (MANIFEST_OUTLINE.test(line)) shown[index] = line;
  }
  if (text.includes('PRIVATE KEY')) restoreKeyBlocks(original, shown);
  return shown.join('\n').trimEnd();
}

export function partOf({ path, label, key, text, lines }: Piece): Part {
  return { path, label, key, text: lines && text !== undefined ? excerpt(text, lines, path) : text };
}

/** The parts to scan for a stream: those that the agent did not type itself. */
export function foreignParts(stream: Stream): Part[] {
  return stream.filter(isForeign).map(partOf);
}

import { SluiceError } from '../base/errors.ts';
import { type Encoded, encodedMedia } from './media.ts';

const MAX_VALUES = 500_000;

type Container = Record<string, unknown>;

/** A string, a number, a key or an encoded file somewhere in a JSON value. */
export interface Leaf {
  readonly text: string;
  /** The name that it is stored under. Items of a list take the list's, and a leaf with no name has ''. */
  readonly key: string;
  readonly role: 'string' | 'number' | 'key' | 'file';
  readonly encoded?: Encoded | undefined;
  /** The JSON since the last string or number: brackets, the keys that they open under, and flags that are true. */
  readonly outline?: string | undefined;
  replace(text: string): void;
}

/** A string or a number. It is a class, to spare each of 100,000 values a closure. */
class Scalar implements Leaf {
  constructor(
    readonly text: string,
    readonly key: string,
    readonly role: 'string' | 'number',
    private readonly holder: Container,
    private readonly slot: string,
    readonly outline: string,
  ) {}

  replace(text: string): void {
    this.holder[this.slot] = text;
  }
}

/** A whole file in base64. It has no text of its own, and `replace` puts text in its place. */
class EncodedFile implements Leaf {
  readonly text = '';
  readonly role = 'file';

  constructor(
    readonly encoded: Encoded,
    readonly key: string,
    private readonly holder: Container,
    private readonly slot: string,
  ) {}

  replace(text: string): void {
    const { holder, slot } = this;
    if (slot !== 'blob') holder[slot] = text;
    else {
      // An MCP resource has either a blob or a text.
      delete holder.blob;
      Object.assign(holder, { text, mimeType: 'text/plain' });
    }
  }
}

function encodedIn(holder: Container, slot: string, base64: string): Encoded | undefined {
  if (base64.length < 16) return undefined;
  const kind = holder.mimeType ?? holder.media_type ?? holder.type;
  const isDeclared =
    /^(?:data|base64|blob)$/.test(slot) && typeof kind === 'string' && /^(?:image|audio|video)/.test(kind);
  const media = encodedMedia(base64, isDeclared);
  if (!media) return undefined;
  const isTyped =
    slot === 'base64' || base64.startsWith('data:') || (holder.mimeType ?? holder.media_type) !== undefined;
  return { media, base64, isReplaceable: slot === 'blob' || !isTyped };
}

/** `{ name: "DB_PASSWORD", value: … }` names its value as surely as a key does. */
function nameOf(holder: Container, key: string): string {
  const name =
    key.length === 5 && key.toLowerCase() === 'value' && (holder.name ?? holder.Name ?? holder.key ?? holder.Key);
  return typeof name === 'string' && name.length < 200 ? name : key;
}

/** A private key in a list of lines, as in a patch or a notebook, is recognisable only with its lines together. */
function keyLines(list: unknown[], key: string): Leaf | undefined {
  if (!list.every((item) => typeof item === 'string') || !list.some((item) => item.includes('-----BEGIN')))
    return undefined;
  const lines = list.map((item) => item.replace(/\n$/, ''));
  if (lines.some((line) => line.includes('\n'))) return undefined;
  const replace = (text: string): void => {
    const masked = text.split('\n');
    for (const [index, item] of list.entries()) list[index] = (masked[index] ?? '') + (item.endsWith('\n') ? '\n' : '');
  };
  return { text: lines.join('\n'), key, role: 'string', replace };
}

function keyLeaf(name: string, holders: readonly Container[]): Leaf {
  const replace = (text: string): void => {
    for (const holder of holders) {
      holder[text] = holder[name];
      delete holder[name];
    }
  };
  return { text: name, key: '', role: 'key', replace };
}

/** An object or a list that is being walked. */
interface Frame {
  readonly holder: Container;
  readonly slots: readonly string[];
  /** The name that a list's items take. An object's values have their own. */
  readonly listName: string | undefined;
  next: number;
}

function frameOf(holder: object, name: string): Frame {
  const listName = Array.isArray(holder) ? name : undefined;
  return { holder: holder as Container, slots: Object.keys(holder), listName, next: 0 };
}

/**
 * Every leaf in the order of the text, with keys last, so that replacing them in this order loses nothing. The value
 * is boxed as it may itself be a leaf. A stack stands in for recursion, which deep nesting would overflow.
 */
export function leavesOf(box: [unknown]): Leaf[] {
  const values: Leaf[] = [];
  // Records share their keys, so each is one leaf however many hold it.
  const holders = new Map<string, Container[]>();
  const stack = [frameOf(box, '')];
  let count = 0;
  let outline = '';
  for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
    const { holder, listName } = frame;
    const slot = frame.slots[frame.next++];
    if (slot === undefined) {
      outline += listName === undefined ? '},\n' : '],\n';
      stack.pop();
      continue;
    }
    if (++count > MAX_VALUES) throw new SluiceError('TOO_LARGE', `The JSON is over the limit of ${MAX_VALUES} values`);
    const value = holder[slot];
    const key = listName ?? nameOf(holder, slot);
    if (listName === undefined && !holders.get(slot)?.push(holder)) holders.set(slot, [holder]);
    if (typeof value === 'number' || typeof value === 'bigint' || (typeof value === 'string' && value)) {
      const encoded = typeof value === 'string' && encodedIn(holder, slot, value);
      const role = typeof value === 'string' ? 'string' : 'number';
      if (encoded) values.push(new EncodedFile(encoded, key, holder, slot));
      else {
        values.push(new Scalar(String(value), key, role, holder, slot, outline));
        outline = '';
      }
    } else if (value === true || (typeof value === 'object' && value)) {
      const joined = Array.isArray(value) && value.length > 1 && keyLines(value, key);
      const opening = value === true ? 'true,' : Array.isArray(value) ? '[' : '{';
      if (joined) values.push(joined);
      else outline += `${listName === undefined ? `${JSON.stringify(slot)}: ` : ''}${opening}\n`;
      if (!joined && value !== true) stack.push(frameOf(value, key));
    }
  }
  return values.concat([...holders].map(([name, own]) => keyLeaf(name, own)));
}

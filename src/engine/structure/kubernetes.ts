import { decodeString } from '../decoders/json-strings.ts';
import type { Detector } from '../detectors/detector.ts';
import type { Finder } from '../finders/finder.ts';
import type { Span } from '../finding.ts';
import type { ScanState } from '../search/hit-handler.ts';
import { firstGroup } from '../text/groups.ts';
import { lineAround } from '../text/lines.ts';
import { type BlockReader, byLine, HeldValues, openBlock } from './block.ts';
import { type JsonPath, JsonReader, startOfKey } from './json-reader.ts';
import { withoutNumber } from './line-prefix.ts';

/** kubectl sorts fields by name, so `data` comes before the `kind` that says what it is. */
const TRIGGERS = [
  `kind: ["']?Secret["']?[ \\r\\n]|apiVersion: ["']?v1["']?[ \\r\\n]`,
  '"kind": ?"Secret"',
  '"apiVersion": ?"v1"',
  String.raw`\\"apiVersion\\": ?\\"v1\\"`,
];

const DATA_FIELDS = ['data', 'stringData'];
const OTHER_FIELDS = ['apiVersion', 'kind', 'metadata', 'type', 'immutable'];
const DEEPEST_INDENT = 96;

/** Finds every value of a Kubernetes Secret: in YAML, in JSON, and in the copy that `kubectl apply` annotates it with. */
export function kubernetesFinder(detector: Detector): Finder {
  return {
    triggers: TRIGGERS,
    find(scan: ScanState, at: number, trigger: number): void {
      const { bytes } = scan;
      if (trigger === 0) {
        const { start } = lineAround(bytes, at - 1, DEEPEST_INDENT);
        openBlock(scan, 'kubernetesYaml', start, () => yamlReader(new Manifest(detector)));
      } else if (trigger < 3) {
        const start = startOfKey(bytes, at, trigger === 1 ? 'kind' : 'apiVersion');
        openBlock(scan, 'kubernetesJson', start, () => jsonReader(new Manifest(detector)));
      } else {
        decodeString(scan, bytes.lastIndexOf('\\"apiVersion', at));
      }
    },
  };
}

/** One object, as far as it has been read. */
class Manifest {
  readonly held: HeldValues;
  private isSecret = false;

  constructor(detector: Detector) {
    // Output that was cut off before its `kind` is a Secret's if all of it is base64, which a ConfigMap's is not.
    this.held = new HeldValues(detector, (values) => values.every(isBase64));
  }

  /** Returns false for a field that shows the object not to be a Secret. */
  takeField(name: string): boolean {
    return this.isSecret || DATA_FIELDS.includes(name) || OTHER_FIELDS.includes(name);
  }

  /** Returns whether the object is a Secret. */
  takeKind(scan: ScanState, kind: string): boolean {
    this.isSecret = kind === 'Secret';
    if (this.isSecret) this.held.report(scan);
    this.held.clear();
    return this.isSecret;
  }

  takeValue(scan: ScanState, value: Span): void {
    if (value.end > value.start) this.held.add(scan, value);
    if (this.isSecret) this.held.report(scan);
  }
}

function isBase64(value: string): boolean {
  return value.length % 4 === 0 && /^[A-Za-z0-9+/]+={0,2}$/.test(value) && !/^(?:[A-Z]?[a-z]+|[A-Z]+|\d+)$/.test(value);
}

function jsonReader(manifest: Manifest): BlockReader {
  return new JsonReader({
    held: manifest.held,
    key: (name: string): boolean => manifest.takeField(name),
    string(scan: ScanState, path: JsonPath, value: Span): boolean {
      if (path.length === 2 && DATA_FIELDS.includes(path[0] as string)) manifest.takeValue(scan, value);
      const isKind = path.length === 1 && path[0] === 'kind';
      return !isKind || manifest.takeKind(scan, scan.bytes.toString('latin1', value.start, value.end));
    },
  });
}

const KEY = /^(?:"([^"]*)"|([^\s"#]+?)):(?:[ \t]+|$)/;
const SCALAR = /^(?:"(.*)"|'(.*)'|([^\s#].*?))(?: {1,32}#.*)?$/d;
const FLOW_VALUE = /: (?:"([^"]*)"|'([^']*)'|([^\s,}]+))/dg;

function yamlReader(manifest: Manifest): BlockReader {
  let fieldColumn: number | undefined;
  /** The column of the keys under `data`, once the first is seen. Deeper lines belong to a block scalar. */
  let keyColumn: number | undefined;
  let isInData = false;

  function takeMatch(scan: ScanState, start: number, match: RegExpExecArray | null): void {
    const value = firstGroup(match, start);
    if (value) manifest.takeValue(scan, value);
  }

  return byLine((scan: ScanState, line: Span): boolean => {
    const numbered = withoutNumber(scan.bytes, line);
    // A list's dash and a diff's sign count as indentation.
    const column = /^[+-]? *(?:- +)?/.exec(numbered.text)?.[0].length ?? 0;
    const text = numbered.text.slice(column).trimEnd();
    const start = numbered.start + column;
    if (/^[+ ]?(?:---|\.\.\.)/.test(numbered.text)) return false;
    if (text === '' || /^(?:#|\{\{)/.test(text)) return true;
    const opensItem = fieldColumn === column && column > 1 && numbered.text[column - 2] === '-';
    fieldColumn ??= column;
    const key = KEY.exec(text);
    const valueAt = key?.[0].length ?? 0;
    const value = text.slice(valueAt);

    if (column > fieldColumn) {
      if (!isInData) return true;
      keyColumn ??= column;
      if (column > keyColumn) manifest.takeValue(scan, { start, end: start + text.length });
      else if (key && !/^[|>*&!]/.test(value)) takeMatch(scan, start + valueAt, SCALAR.exec(value));
      return true;
    }
    if (!key || column < fieldColumn || opensItem) return false;
    const name = (key[1] ?? key[2]) as string;
    [isInData, keyColumn] = [DATA_FIELDS.includes(name), undefined];
    if (isInData && /^\{[^{]/.test(value)) {
      for (const match of value.matchAll(FLOW_VALUE)) takeMatch(scan, start + valueAt, match);
    }
    return name === 'kind' ? manifest.takeKind(scan, /\w+/.exec(value)?.[0] ?? '') : manifest.takeField(name);
  }, manifest.held);
}

import type { Detector } from '../detectors/detector.ts';
import type { Finder } from '../finders/finder.ts';
import type { Span } from '../finding.ts';
import { propose } from '../search/confirm.ts';
import type { ScanState } from '../search/hit-handler.ts';
import type { BlockKind } from '../search/scan-memory.ts';
import { allBut, charAt, skip, skipBlanks, skipOneOf, whichAt } from '../text/byte-sets.ts';
import { type BlockReader, byLine, HeldValues, openBlock } from './block.ts';
import { endOfString, type JsonPath, JsonReader, lastKeyOf, startOfKey } from './json-reader.ts';
import { withoutNumber } from './line-prefix.ts';
import { changeReader, planReader } from './terraform-plan.ts';

type Reader = (scan: ScanState, at: number, detector: Detector) => void;

const READERS: Readonly<Record<string, Reader>> = {
  '"value": ?"': readValueThenMark,
  '"sensitive": ?true': jsonBlock('sensitive', (detector) => outputReader(detector, 0)),
  '"outputs": ?\\{': jsonBlock('outputs', (detector) => outputReader(detector, 2)),
  '"schema_version": ?[0-9]': jsonBlock('schema_version', resourceReader),
  '"before": ?["{\\[]': jsonBlock('before', changeReader, 'terraformChange'),
  '"after": ?["{\\[]': jsonBlock('after', changeReader, 'terraformChange'),
  '"terraform_version": ?"': jsonBlock('terraform_version', planReader, 'terraformPlan'),
  'variable "[\\w-]{1,64}" \\{': (scan, at, detector) =>
    openBlock(scan, 'terraform', at, () => variableReader(detector)),
};

/** Finds the values that Terraform marks as sensitive: in state, in a plan, in its JSON output, and in a variable's default. */
export function terraformFinder(detector: Detector): Finder {
  const readers = Object.values(READERS);
  return {
    triggers: Object.keys(READERS),
    find: (scan: ScanState, at: number, trigger: number): void => readers[trigger]?.(scan, at, detector),
  };
}

function jsonBlock(key: string, create: (detector: Detector) => BlockReader, kind: BlockKind = 'terraform'): Reader {
  return (scan, at, detector) => openBlock(scan, kind, startOfKey(scan.bytes, at, key), () => create(detector));
}

const BEFORE_KEY = allBut('"{}[]');
const LONGEST_GAP = 96;
const MARKS = ['"sensitive": true', '"sensitive":true'];
/** The fields that may stand between a value and its mark, in state and in HCP Terraform's variables. */
const FIELDS_BETWEEN = ['"type":', '"description":', '"category":'];

/** An output in an excerpt of state: `"value": "…", "type": "string", "sensitive": true`. Much other JSON hits too. */
function readValueThenMark(scan: ScanState, start: number, detector: Detector): void {
  const { bytes } = scan;
  const end = endOfString(bytes, start);
  let at = end + 1;
  for (let passed = 0; passed <= FIELDS_BETWEEN.length && charAt(bytes, at) === ','; passed++) {
    const key = skip(bytes, at, BEFORE_KEY, LONGEST_GAP);
    scan.memory.noteReadOn(key - end);
    if (key === bytes.length) scan.awaitMore(start);
    if (whichAt(bytes, key, MARKS) >= 0) propose(scan, detector, start, end);
    const keyEnd = skipOneOf(bytes, key, FIELDS_BETWEEN);
    if (keyEnd === key) return;
    const quote = skipBlanks(bytes, keyEnd);
    if (charAt(bytes, quote) !== '"') return;
    at = endOfString(bytes, quote + 1) + 1;
  }
}

const OUTPUT_FIELDS = ['sensitive', 'type', 'value', 'expression'];

/** Reads outputs whose fields lie at this depth. State has `sensitive` last, and `terraform output -json` first. */
function outputReader(detector: Detector, depth: number): BlockReader {
  const held = new HeldValues(detector);
  let isSensitive = false;
  return new JsonReader({
    held,
    key: (name: string): boolean => (depth === 0 ? OUTPUT_FIELDS.includes(name) : name === 'outputs'),
    string(scan: ScanState, path: JsonPath, value: Span): undefined {
      // A plan's configuration repeats an output that is a literal.
      if (path[depth] === 'value' || path[depth + 1] === 'constant_value') held.add(scan, value);
      if (isSensitive) held.report(scan);
    },
    true(scan: ScanState, path: JsonPath): void {
      isSensitive ||= path[depth] === 'sensitive';
      if (isSensitive) held.report(scan);
    },
    close(path: JsonPath): void {
      if (path.length > depth) return;
      isSensitive = false;
      held.clear();
    },
  });
}

const RESOURCE_FIELDS = ['schema_version', 'attributes', 'sensitive_attributes', 'values', 'sensitive_values'];

/** Reads a resource, whose sensitive attributes are named after all of them: in state, and in `terraform show -json`. */
function resourceReader(detector: Detector): BlockReader {
  const held = new HeldValues(detector);
  /** The last step of the path to a sensitive attribute, as far as it has been read. */
  let attribute: string | undefined;
  return new JsonReader({
    held,
    key: (name: string): boolean => RESOURCE_FIELDS.includes(name),
    string(scan: ScanState, path: JsonPath, value: Span): undefined {
      if (path[0] === 'attributes' || path[0] === 'values') held.add(scan, value, path.slice(1));
      else if (path.at(-1) === 'value') attribute = scan.bytes.toString('latin1', value.start, value.end);
    },
    true(_scan: ScanState, path: JsonPath): void {
      if (path[0] === 'sensitive_values') held.mark(lastKeyOf(path));
    },
    close(path: JsonPath): void {
      if (attribute !== undefined && path.length === 2) held.mark(attribute);
    },
  });
}

const LONGEST_VARIABLE = 32;

function variableReader(detector: Detector): BlockReader {
  const held = new HeldValues(detector);
  let [isSensitive, lines] = [false, 0];
  return byLine((scan: ScanState, line: Span): boolean => {
    const { text, start } = withoutNumber(scan.bytes, line);
    const [from, to] = /\bdefault {0,32}= {0,8}"((?:[^"\\]|\\.){1,4096})"/d.exec(text)?.indices?.[1] ?? [];
    if (from !== undefined && to !== undefined) held.add(scan, { start: start + from, end: start + to });
    isSensitive ||= /\bsensitive {0,32}= {0,8}true/.test(text);
    if (isSensitive) held.report(scan);
    const isClosed = lines++ === 0 ? text.includes('}') : /^[+ ]?\}/.test(text);
    return !isClosed && lines < LONGEST_VARIABLE;
  }, held);
}

import type { Detector } from '../detectors/detector.ts';
import type { Span } from '../finding.ts';
import type { ScanState } from '../search/hit-handler.ts';
import { looksRandom } from '../validators/randomness.ts';
import { type BlockReader, HeldValues } from './block.ts';
import { type JsonPath, JsonReader, lastKeyOf } from './json-reader.ts';

const CHANGE_FIELD = /^(?:before|after)(?:_|$)/;

/**
 * Reads the change to a resource or an output. `before_sensitive` and `after_sensitive` have the shape of `before` and
 * `after`, with `true` for each sensitive part. A mark on one side counts for both.
 */
export function changeReader(detector: Detector): BlockReader {
  const held = new HeldValues(detector);
  return new JsonReader({
    held,
    key: (name: string): boolean => CHANGE_FIELD.test(name),
    string(scan: ScanState, [field, ...inner]: JsonPath, value: Span): undefined {
      // The empty key stands for the whole value, which an output marks with a bare `true`.
      if (field === 'before' || field === 'after') held.add(scan, value, ['', ...inner]);
    },
    true(_scan: ScanState, [field, ...inner]: JsonPath): void {
      if (field?.endsWith('_sensitive')) held.mark(lastKeyOf(inner));
    },
  });
}

/** State also has a `terraform_version`, but other fields after it. */
const PLAN_OPENINGS = ['variables', 'planned_values'];
/** The key of variables to mask if the plan is cut off, as by `head`. To mask all would hide regions and names. */
const LIKELY_SECRET = '?';
const SECRET_NAME = /pass|pwd|secret|token|cred|conn|dsn|keys?$/i;
const RANDOM_LENGTH = { least: 12, most: 256 };

/**
 * Reads a whole plan for the values that it prints unmarked: the variables at its start, and the defaults and literals
 * in its configuration. Only the configuration, at the plan's end, says which variables are sensitive.
 */
export function planReader(detector: Detector): BlockReader {
  let isPlan = false;
  let hasConfiguration = false;
  /** The type of the resource that is being read. */
  let type = '';
  const held = new HeldValues(detector);
  return new JsonReader({
    held: {
      get start(): number | undefined {
        return held.start;
      },
      finish(scan: ScanState): void {
        if (!hasConfiguration) held.mark(LIKELY_SECRET);
        held.finish(scan);
      },
    },
    key(name: string): boolean {
      isPlan ||= PLAN_OPENINGS.includes(name);
      return isPlan || name === 'terraform_version';
    },
    string(scan: ScanState, path: JsonPath, value: Span): undefined {
      if (path[0] === 'variables') held.add(scan, value, [path[1], guess(scan, path, value)]);
      else if (path[0] === 'configuration' && isLiteral(path)) held.add(scan, value, namesOf(path, type));
      else if (path.at(-1) === 'type' && path.at(-3) === 'resources') {
        type = scan.bytes.toString('latin1', value.start, value.end);
      }
    },
    true(_scan: ScanState, path: JsonPath): void {
      if (path.includes('sensitive_values')) held.mark(`${type}.${lastKeyOf(path)}`);
      else if (path.at(-1) === 'sensitive' && path.at(-3) === 'variables') held.mark(path.at(-2) as string);
    },
    close(path: JsonPath): void {
      hasConfiguration ||= path.length === 1 && path[0] === 'configuration';
    },
  });
}

function guess({ bytes }: ScanState, path: JsonPath, { start, end }: Span): string | undefined {
  const text = bytes.toString('latin1', start, Math.min(end, start + RANDOM_LENGTH.most));
  const isRandom = text.length >= RANDOM_LENGTH.least && !/[-./: ]/.test(text) && looksRandom(text);
  return isRandom || path.some((key) => SECRET_NAME.test(key ?? '')) ? LIKELY_SECRET : undefined;
}

function isLiteral(path: JsonPath): boolean {
  return path.includes('constant_value') || variableAt(path) !== undefined;
}

/** The variable that a literal is the default of, or that a call of a module sets to it. */
function variableAt(path: JsonPath): string | undefined {
  return path.find(
    (_, depth) =>
      (path[depth - 1] === 'variables' && path[depth + 1] === 'default') ||
      (path[depth - 1] === 'expressions' && path[depth - 3] === 'module_calls' && path[depth + 1] === 'constant_value'),
  );
}

/** The marks that make a literal sensitive: that of its variable, or of an attribute of its resource's type. */
function namesOf(path: JsonPath, type: string): string[] {
  const variable = variableAt(path);
  if (variable !== undefined) return [variable];
  return path.includes('resources') ? path.slice(path.indexOf('resources') + 3).map((key) => `${type}.${key}`) : [];
}

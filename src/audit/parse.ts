import { attempt } from '../base/attempt.ts';
import { type AuditRecord, OUTCOMES } from './record.ts';

/** A full disk can cut a record short, and the next one then follows it on the same line. */
const RECORD_START = '{"version":1,"type":';

const UTC_TIME = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?Z$/;

type Test = (value: unknown) => boolean;

const text: Test = (value) => typeof value === 'string';
const number: Test = (value) => typeof value === 'number';
const time: Test = (value) => typeof value === 'string' && !Number.isNaN(Date.parse(value));

function optional(test: Test): Test {
  return (value) => value === undefined || test(value);
}

function listOf(test: Test): Test {
  return (value) => Array.isArray(value) && value.every(test);
}

/** An object whose fields pass their tests, and in which any of `texts` that is present is a string. */
function shape(tests: Readonly<Record<string, Test>>, texts: readonly string[] = []): Test {
  const entries = Object.entries(tests);
  return (value) => {
    if (typeof value !== 'object' || value === null) return false;
    const fields = value as Record<string, unknown>;
    for (const [name, test] of entries) if (!test(fields[name])) return false;
    for (const name of texts) if (fields[name] !== undefined && !text(fields[name])) return false;
    return true;
  };
}

const finding = shape({ fingerprint: text, detector: text, name: text, line: optional(number) }, [
  'category',
  'confidence',
  'action',
  'path',
  'label',
  'location',
  'variable',
  'program',
  'waived',
]);
const exception = shape({ fingerprint: text, expiresAt: optional(time) }, [
  'detector',
  'decision',
  'reason',
  'session',
]);
const exceptions = shape({ exceptions: listOf(exception) });
const install = shape({ host: text }, ['scope', 'path']);
const grant = shape({ expires: time, fingerprint: optional(listOf(text)), user: optional(listOf(text)) }, [
  'rule',
  'reason',
]);

/**
 * The fields that readers rely on, so that one machine's damaged record cannot stop a report on all of them. They are
 * checked by hand, as a schema library would double the time of a large report.
 */
const SHAPES: Readonly<Record<AuditRecord['type'], Test>> = {
  decision: shape(
    {
      id: text,
      outcome: (value) => (OUTCOMES as readonly unknown[]).includes(value),
      paths: listOf(text),
      findings: listOf(finding),
      findingCount: optional(number),
      ms: optional(number),
      cause: optional(shape({ code: text, message: text }, ['rule'])),
      waivedRules: optional(listOf(shape({ rule: text, message: text, waived: text }))),
      unscanned: optional(listOf(text)),
      warnings: optional(listOf(text)),
    },
    ['host', 'event', 'surface', 'action', 'policy', 'workspace', 'session', 'releases'],
  ),
  grant: exceptions,
  revoke: exceptions,
  install,
  uninstall: install,
  heartbeat: shape(
    { agents: listOf(shape({ host: text, mcpServers: listOf(text) }, ['problem'])), problems: listOf(text) },
    ['policy', 'mode', 'outdated'],
  ),
  bundle: shape({ signedAt: time, grants: listOf(grant) }),
  gap: shape({ collector: text, message: text }),
};

const hasOrigin = shape({ type: text, time: text }, ['user', 'machine', 'account', 'sluice']);

function isRecord(record: AuditRecord): boolean {
  if (!hasOrigin(record) || record.version !== 1 || !UTC_TIME.test(record.time)) return false;
  return Object.hasOwn(SHAPES, record.type) && SHAPES[record.type](record);
}

function recordIn(json: string): AuditRecord | undefined {
  return attempt(() => {
    const record = JSON.parse(json) as AuditRecord;
    return isRecord(record) ? record : undefined;
  });
}

/** The record on one line of a log. A log shipper may have reordered its fields or put a prefix before it. */
export function parseRecord(line: string): AuditRecord | undefined {
  return recordIn(line) ?? recordIn(line.slice(Math.max(line.lastIndexOf(RECORD_START), line.indexOf('{'))));
}

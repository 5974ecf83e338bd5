import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { RECORD_TYPES } from '../../src/audit/record.ts';
import { sandbox } from '../support/sandbox.ts';
import { daysAgo, decision, finding, heartbeat, linesOf, listed } from './support.ts';

/** Three decisions that release 0.1.0 wrote: allowed, denied and exposed. */
const RELEASE_LOG = readFileSync(join(import.meta.dirname, 'release/audit-000001.jsonl'), 'utf8');

/** An administrator with each machine's records in a folder of its own. */
function collected(machines) {
  const box = sandbox();
  for (const [machine, records] of Object.entries(machines)) {
    const stamped = records.map((record) => ({ ...record, machine, account: 'dev' }));
    box.write(`logs/${machine}/audit-000001.jsonl`, linesOf(stamped));
  }
  return {
    ...box,
    log: (...args) => listed(box, 'log', '--logs', 'logs', ...args),
    rotation: (...args) => listed(box, 'report', '--logs', 'logs', ...args),
    page: (...args) => box.sluice(['report', '--logs', 'logs', '--output', '-', ...args]).stdout,
  };
}

const exposed = (findings, more = {}) => decision({ outcome: 'exposed', findings, ...more });

describe('what to rotate', () => {
  const records = [
    exposed([finding('a1')]),
    decision({ outcome: 'observed', findings: [finding('a2')] }),
    decision({ outcome: 'allowed', findings: [finding('a3', { waived: 'exception' })] }),
    decision({ outcome: 'redacted', findings: [finding('b1'), finding('a4', { waived: 'exception' })] }),
    decision({ outcome: 'denied', findings: [finding('b2'), finding('b3', { waived: 'exception' })] }),
    decision({ outcome: 'allowed', findings: [finding('b4', { waived: 'destination' })] }),
    decision({ outcome: 'observed', findings: [finding('b5')], session: 'sluice-doctor' }),
  ];

  test('is what went through unmasked, in the report and in the log', () => {
    const { rotation, log } = collected({ one: records });
    const values = rotation().flatMap(({ fingerprints }) => fingerprints);
    expect(values.map((value) => value.slice(0, 2)).sort()).toEqual(['a1', 'a2', 'a3', 'a4']);
    expect(log('--outcome', 'exposed').map(({ id }) => id)).toEqual(records.slice(0, 4).map(({ id }) => id));
  });

  test('has one row for a value, wherever it was seen, and one for a table', () => {
    const table = Array.from({ length: 40 }, (_, row) =>
      finding(`c${row}c`, { category: 'pii', name: row % 2 ? 'Email' : 'Phone', path: '/p/users.csv', line: row }),
    );
    const { rotation, page } = collected({
      one: [exposed([finding('a1', { variable: 'GH_TOKEN', program: 'env' })]), exposed(table)],
      two: [exposed([finding('a1', { path: '/p/.env' })], { time: daysAgo(2) }), exposed(table)],
    });
    expect(rotation()).toMatchObject([
      { list: 'rotate', machines: ['dev@two', 'dev@one'], times: 2, last: { variable: 'GH_TOKEN', program: 'env' } },
      { list: 'sent', kinds: ['Phone', 'Email'], fingerprints: { length: 40 } },
    ]);
    expect(page()).toMatch(/<b>1<\/b>to rotate.*GH_TOKEN.*40 values.*>Machines<.*Noisiest detectors/s);
  });

  test('never takes a masked value for the one that passed beside it', () => {
    const { rotation, log } = collected({
      one: [...records, exposed([finding('a1'), finding('c1', { detector: 'npm-token' })])],
    });
    expect(log('--fingerprint', 'b1', '--outcome', 'exposed')).toEqual([]);
    expect(log('--fingerprint', 'a4', '--outcome', 'exposed')).toMatchObject([{ findings: { length: 2 } }]);
    expect(rotation('--fingerprint', 'b1')).toEqual([]);
    expect(rotation('--detector', 'npm-token')).toMatchObject([{ fingerprints: [finding('c1').fingerprint] }]);
    expect(log('--outcome', 'observed').map(({ id }) => id)).toEqual([records[1].id]);
  });

  test("lists the administrator's grants among the exceptions in force", () => {
    const grants = [{ fingerprint: [finding('a1').fingerprint], expires: daysAgo(-1), reason: 'by the policy' }];
    const { page } = collected({
      one: [{ version: 1, type: 'bundle', time: daysAgo(4), signedAt: daysAgo(4), grants }],
    });
    expect(page()).toMatch(/Exceptions in force.*for everyone.*by the policy/s);
  });

  test('counts a value once, keeps its name, and says when a record had no room for more', () => {
    const many = Array.from({ length: 100 }, (_, row) => finding(`d${row}d`, { variable: 'KEY', path: '/p/keys' }));
    const full = exposed(many, { findingCount: 150 });
    const { page, rotation } = collected({
      one: [full, exposed([finding('d1d', { variable: 'NAMED' })]), exposed([finding('d1d')], { time: daysAgo(0.5) })],
    });
    expect(page()).toMatch(new RegExp(`Decision ${full.id} may have sent more.*<b>100</b>to rotate`, 's'));
    expect(rotation()[0].last).toMatchObject({ variable: 'NAMED' });
  });

  test('keeps apart a value that an agent only wrote', () => {
    const written = (value) => exposed([finding(value)], { surface: 'edit' });
    const { rotation } = collected({ one: [written('a1'), written('a2'), exposed([finding('a2')])] });
    expect(Object.fromEntries(rotation().map(({ fingerprints, list }) => [fingerprints[0].slice(0, 2), list]))).toEqual(
      {
        a1: 'written',
        a2: 'rotate',
      },
    );
  });
});

test('machines are unguarded, silent, quiet or active, even if silent since before the period', () => {
  const { page } = collected({
    active: [heartbeat({ agents: [{ host: 'cursor', mcpServers: ['<jira>'] }] }), decision()],
    quiet: [decision({ time: daysAgo(20) }), heartbeat()],
    silent: [heartbeat({ time: daysAgo(30) })],
    offline: [heartbeat({ outdated: 'the server answered 503' })],
    unmanaged: [heartbeat({ problems: ['the server answered 503. No bundle is in force'], organisationKey: false })],
    bare: [heartbeat({ agents: [{ host: 'codex', problem: 'no hooks are installed', mcpServers: [] }] })],
    removed: [heartbeat(), { version: 1, type: 'uninstall', time: daysAgo(0.1), host: 'cursor', scope: 'user' }],
  });
  const statesIn = (html) =>
    [...html.matchAll(/>dev@(\w+)<\/td><td class="text"><span[^>]*>(\w+)/g)].map((at) => `${at[1]} ${at[2]}`);
  const html = page('--since', '7d');
  expect(statesIn(html)).toEqual([
    'bare unguarded',
    'removed unguarded',
    'unmanaged unguarded',
    'silent silent',
    'offline outdated',
    'quiet quiet',
    'active active',
  ]);
  expect(html).toContain('&#60;jira&#62;');
  expect(html).toContain('Fingerprints from dev@unmanaged match no other');
  expect(statesIn(page('--until', '29d'))).toEqual(['silent quiet']);
});

test('the page names the rules that deny, and those that would', () => {
  const cause = { code: 'RULE', message: 'no', rule: 'no-push' };
  const waivedRules = [{ rule: 'no-drop', message: 'no', waived: 'observe' }];
  const { page } = collected({
    one: [decision({ outcome: 'denied', cause }), decision({ outcome: 'observed', waivedRules })],
  });
  expect(page()).toMatch(/RULE no-push.*RULE no-drop \(observed\)/);
});

describe('sluice log --logs', () => {
  const at = (day, more = {}) => decision({ time: `2020-01-0${day}T12:00:00.000Z`, ...more });
  const days = (records) => records.map(({ time }) => Number(time[9]));

  test('merges machines by time, and a repeated filter matches any of its values', () => {
    const { log, sluice } = collected({
      one: [at(1, { outcome: 'denied' }), at(4)],
      two: [at(2), at(3, { outcome: 'redacted', id: 'abcdef0123' }), at(5), heartbeat()],
    });
    expect(days(log())).toEqual([1, 2, 3, 4, 5]);
    expect(days(log('--last', '2'))).toEqual([4, 5]);
    expect(days(log('--since', '2020-01-02', '--until', '2020-01-04', '--machine', 'two'))).toEqual([2, 3]);
    expect(days(log('--outcome', 'denied', '--outcome', 'redacted'))).toEqual([1, 3]);
    expect(log('--type', 'heartbeat')).toMatchObject([{ machine: 'two' }]);
    expect(sluice(['explain', 'abcdef0123', '--logs', 'logs']).stdout).toContain('dev@two');
    expect(sluice(['log', '--since', '2030-02-31']).stderr).toContain('--since takes');
    expect(sluice(['log', '--since', '1d', '--since', '2d']).stderr).toContain('only once');
  });

  test('tells machines that were cloned from one image from copies of one log', () => {
    const { log, write } = collected({});
    const image = heartbeat({ time: '2019-01-01T00:00:00.000Z', machine: 'image' });
    const [one, two, renamed] = [at(1, { machine: 'one' }), at(2, { machine: 'two' }), at(3, { machine: 'one-b' })];
    write('logs/monday/one.jsonl', linesOf([image, one]));
    write('logs/tuesday/one.jsonl', linesOf([image, one, renamed]));
    write('logs/monday/two.jsonl', linesOf([image, two]));
    write('logs/tuesday/two.jsonl', Buffer.from(`\ufeff${linesOf([image, two])}`, 'utf16le'));
    expect(days(log())).toEqual([1, 2, 3]);
  });

  test('reads files as collectors leave them, and says what it left out', () => {
    const { log, write, sluice } = collected({});
    const [first, second] = [at(1), at(2)];
    const reordered = JSON.stringify(Object.fromEntries(Object.entries(at(3)).reverse()));
    write('logs/monday/a.jsonl', linesOf([first]));
    write('logs/tuesday/a.jsonl', linesOf([first, second]));
    write('logs/b.JSONL', `\ufeff${reordered}\r\n{"version":1,"type":"decision"}\r\n${JSON.stringify(at(4))}`);
    write('logs/wide.jsonl', Buffer.from(`\ufeff${linesOf([at(5), at(6)])}`, 'utf16le'));
    write('logs/c.jsonl.gz', 'compressed');
    expect(days(log())).toEqual([1, 2, 3, 4, 5, 6]);
    expect(sluice(['log', '--logs', 'logs']).stderr).toMatch(/c\.jsonl\.gz.*left out: 1/s);
    expect(sluice(['report', '--logs', 'missing'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no such'),
    });
  });
});

describe('records from a machine that cannot be trusted', () => {
  const text = '<img src=x>"\u001b[2J';
  const whose = { version: 1, time: daysAgo(1), user: text, machine: text, account: text, sluice: text };
  const named = { detector: text, name: text, path: text, label: text, location: text, variable: text, program: text };
  const records = [
    exposed([finding(text, named)], {
      ...{ id: text, host: text, event: text, policy: text, workspace: text, session: text, paths: [text] },
      cause: { code: text, message: text },
      waivedRules: [{ rule: text, message: text, waived: 'observe' }],
    }),
    heartbeat({ policy: text, problems: [text], agents: [{ host: text, problem: text, mcpServers: [text] }] }),
    { type: 'grant', exceptions: [{ fingerprint: text, detector: text, reason: text, expiresAt: daysAgo(-1) }] },
    {
      type: 'bundle',
      signedAt: daysAgo(1),
      grants: [{ rule: text, user: [text], reason: text, expires: daysAgo(-1) }],
    },
    { type: 'uninstall', host: text, scope: text, path: text },
    { type: 'gap', collector: text, message: text },
  ].map((record) => ({ ...record, ...whose }));
  const types = RECORD_TYPES.flatMap((type) => ['--type', type]);

  /** Copies of a value with one field, at any depth, replaced by something of the wrong type. */
  const damaged = (value) => [
    ...[null, undefined, 7, 'x', [], [null], { toString: 1 }],
    ...Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, inner]) =>
      damaged(inner).map((copy) => Object.assign(structuredClone(value), { [key]: copy })),
    ),
  ];

  test('stay text in the page and in the terminal', () => {
    const { write, page, sluice } = collected({});
    write('logs/a.jsonl', linesOf(records));
    expect(page()).toContain('&#60;img src=x&#62;');
    expect(page()).not.toContain('<img');
    const { stdout } = sluice(['log', '--logs', 'logs', ...types]);
    expect(stdout.trim().split('\n')).toHaveLength(records.length);
    expect(stdout + page()).not.toContain('\u001b');
  });

  test('cannot stop a report by having the wrong shape', () => {
    const { write, sluice } = collected({});
    // Each has a machine to itself, as a report reads only a machine's latest heartbeat.
    const copies = records.flatMap(damaged).filter((copy) => copy?.type);
    write(
      'logs/a.jsonl',
      linesOf(copies.map((copy, at) => ({ ...copy, machine: copy.machine === text ? `m${at}` : copy.machine }))),
    );
    for (const command of [['report'], ['log', '--since', '9d', ...types], ['log', '--path', 'x', '--machine', 'x']]) {
      expect(sluice([...command, '--logs', 'logs'])).toMatchObject({
        status: 0,
        stderr: expect.stringContaining('left out'),
      });
    }
  });
});

test("the release's log opens, alone and among collected ones", () => {
  const box = collected({});
  box.write(join(box.home, '.local/state/sluice/audit/audit-000001.jsonl'), RELEASE_LOG);
  expect(box.sluice(['log', '--format', 'jsonl']).stdout).toBe(RELEASE_LOG);
  expect(listed(box, 'report')).toHaveLength(1);
  box.write('logs/old/.local/state/sluice/audit/audit-000001.jsonl', RELEASE_LOG);
  expect(box.rotation()).toMatchObject([{ machines: ['old'] }]);
  box.write(
    'logs/old/.local/state/sluice/audit/audit-000002.jsonl',
    linesOf([heartbeat({ time: '2999-01-01T00:00:00Z', machine: 'laptop', account: 'dev' })]),
  );
  expect(box.rotation()).toMatchObject([{ machines: ['dev@laptop'] }]);
});

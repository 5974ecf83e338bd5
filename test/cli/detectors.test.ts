import { expect, test } from 'vitest';
import { generate } from '../support/examples.ts';
import { jsonLines, sandbox } from '../support/sandbox.ts';

const token = generate('ghp_{{base62:36}}');

function userWith(fields: string) {
  const user = sandbox();
  user.configure(`detectors:\n  - { id: ticket, pattern: 'TKT-\\d{6}', ${fields} }\n`);
  return user;
}

test("lists built-in detectors and the user's own, without their examples", () => {
  const { sluice } = userWith('examples: [TKT-481516]');
  const { stdout } = sluice(['detectors', '--format', 'jsonl']);
  expect(jsonLines(stdout)).toContainEqual(expect.objectContaining({ id: 'github-token', builtIn: true }));
  expect(jsonLines(stdout).at(-1)).toMatchObject({ id: 'ticket', category: 'custom', builtIn: false });
  expect(stdout).not.toContain('481516');
  expect(sluice(['detectors', 'Custom', 'ticket']).stdout).toMatch(/^ticket +custom +high +ticket\n$/);
});

test('check passes a detector that agrees with its examples', () => {
  const { sluice } = userWith("examples: ['see TKT-{{digits:6}}'], counterExamples: [TKT-1]");
  const { status, stdout } = sluice(['detectors', 'check', 'ticket', 'github-token']);
  expect(stdout).toMatch(/^2 passed, 0 failed/);
  expect(status).toBe(0);
});

test('check names each fault by number, never by its text', () => {
  const { sluice } = userWith("examples: [TKT-48151, 'TKT-{{digits:8}}'], counterExamples: [TKT-481516]");
  const { status, stdout } = sluice(['detectors', 'check', 'ticket']);
  expect(stdout.split('\n').slice(0, 3)).toEqual([
    'ticket: example 1 is not found',
    'ticket: example 2 is found only in part',
    'ticket: counter-example 1 is found',
  ]);
  expect(stdout).not.toContain('48151');
  expect(status).toBe(1);
});

test('check does not count a detector without examples as passed', () => {
  const { stdout } = userWith('name: Ticket').sluice(['detectors', 'check', 'ticket']);
  expect(stdout).toMatch(/^ticket: has no examples.*\n0 passed/);
});

test("check fails when a workspace's detectors could not be loaded", () => {
  const { sluice, write } = sandbox();
  write('.sluice.yaml', "detectors:\n  - { id: open, pattern: '(' }\n");
  const { status, stderr } = sluice(['detectors', 'check', 'github-token']);
  expect(stderr).toContain('detector open');
  expect(status).toBe(1);
});

test('an unknown id is an error, and is masked if it is a secret', () => {
  const { status, stderr } = sandbox().sluice(['detectors', 'check', token]);
  expect(stderr).toContain('no detector has the id [REDACTED:github-token:');
  expect(status).toBe(2);
});

test.each([
  ['UTF-8', Buffer.from(`first\nuse ${token}\n`)],
  ['UTF-16 with CRLF', Buffer.from(`\ufefffirst\r\nuse ${token}\r\n`, 'utf16le')],
])('why places a finding in %s without printing it', (_name, input) => {
  expect(sandbox().sluice(['detectors', 'why'], { input }).stdout).toBe(
    'Flagged.\n2:5 github-token, 40 bytes: found with medium confidence, and the policy is to redact\n',
  );
});

test.each([
  ['a placeholder', [generate('ghp_{{[x]:36}}')], 'looks like a placeholder'],
  ['an identifier', ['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'], 'turned down, as it fails the random check'],
  ['a public key', [generate('pk_live_{{base62:24}}')], 'public or harmless alone'],
  ['a lone contact', ['ana.reyes@quillmoor.io'], 'contacts count from 10 distinct ones, and this text has 1'],
  ['plain text', ['hello'], 'No detector matches'],
  ['a short token', ['--detector', 'github-token', token.slice(0, 20)], 'no line matches its pattern'],
  [
    'a key with no label',
    ['--detector', 'datadog-api-key', generate('{{hex:32}}')],
    'only just after a label (datadog',
  ],
])('why explains that %s is not flagged', (_name, args, reason) => {
  const { stdout } = sandbox().sluice(['detectors', 'why', ...args]);
  expect(stdout).toMatch(/^Not flagged\./);
  expect(stdout).toContain(reason);
  expect(stdout).not.toContain(args.at(-1));
});

test('why says when the config lets a finding through', () => {
  const { sluice, configure } = sandbox();
  configure('actions:\n  - { detector: github-token, action: allow }\n');
  expect(sluice(['detectors', 'why', token]).stdout).toContain('let through: the config allows it');
});

test('why refuses more than a megabyte', () => {
  const { status, stderr } = sandbox().sluice(['detectors', 'why'], { input: 'a\n'.repeat(600_000) });
  expect(stderr).toContain('at most 1 MiB');
  expect(status).toBe(2);
});

test("a workspace's broken config cannot drive the terminal", () => {
  const user = sandbox();
  user.write('.sluice.yaml', 'actions: [{ detector: "a\\e[2J", action: deny }]\n');
  expect(user.sluice(['detectors', 'github']).stderr).toContain('no detector has the id a?[2J');
});

import { hostname, userInfo } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { version } from '../../package.json';
import { ocsfEvents } from '../../src/audit/export/ocsf.ts';
import { grant } from '../../src/audit/grants.ts';
import { programsIn } from '../../src/audit/programs.ts';
import { variableIn } from '../../src/audit/variable.ts';
import { organisationKey } from '../../src/policy/organisation-key.ts';
import { installedUser } from '../agent/support.ts';
import { guarded } from '../guard/guarded.ts';
import { sandbox } from '../support/sandbox.ts';
import { generated, githubToken } from '../support/values.ts';
import { PATIENTLY } from '../vendors/stand-ins.ts';
import { listed } from './support.ts';

const [token, other] = [githubToken(), githubToken('other')];

test.each([
  ['export GH_TOKEN="', 'GH_TOKEN'],
  ['{"a": 1, "api.key": "', 'api.key'],
  ['DATABASE_URL=postgres://app:', 'DATABASE_URL'],
  ['> Authorization: Bearer ', 'Authorization'],
  ['const key: string = `', 'key'],
  ['login --password ', '--password'],
  ['A=1\n', undefined],
  ['use this ', undefined],
])('the value after %j is named %s', (before, name) => {
  expect(variableIn(before)).toBe(name);
});

test.each([
  ['cd app && A=1 sudo /usr/bin/env kubectl get secret 2>&1 | jq .', 'env, jq'],
  ['echo "a; hunter2" \'b | hunter2\' c\\;hunter2', 'echo'],
  ['set -e; env A=1 make; env | sort', 'make, env, sort'],
  ['mysql <<END\nhunter2\nEND', 'mysql'],
  ['list=(hunter2); ls # a; hunter2', undefined],
  ['echo "unfinished; hunter2', 'echo'],
])('%j runs %s', (command, programs) => {
  expect(programsIn(command)).toBe(programs);
});

test('a record names the machine, the policy, the variable and the program, and no secret', async () => {
  const user = installedUser();
  const log = () => listed(user, 'log').filter(({ findings }) => findings.length > 0);
  const output = `HOME=/h\nGH_TOKEN=${token}\n${other}=${token.replace('ghp', 'gho')}`;
  await user.cursor('afterShellExecution', { command: `printenv ${token}`, output });
  user.configure('bulkContacts: 3');
  await user.cursor('beforeShellExecution', { command: `cat ${user.write('.env', `\nDEPLOY_KEY=${token}`)}` });
  await expect.poll(() => log().length, PATIENTLY).toBe(2);
  const [printed, predicted] = log();
  expect(printed).toMatchObject({ machine: hostname(), account: userInfo().username, sluice: version });
  expect(printed.findings.map(({ variable }) => variable)).toEqual(['GH_TOKEN', undefined, undefined]);
  expect([printed.findings[0].program, predicted.findings[0]]).toMatchObject([
    'printenv',
    { variable: 'DEPLOY_KEY', program: 'cat' },
  ]);
  expect(predicted.policy).not.toBe(printed.policy);
  expect(JSON.stringify(log())).not.toMatch(/gh[po]_/);
});

test('a value sent under an exception is recorded however many others were masked', async () => {
  const { check, records, env } = guarded();
  const { id, findings } = await check(token);
  grant(findings, { decision: id, reason: 'a test account' }, env);
  await check([...Array.from({ length: 150 }, (_, seed) => githubToken(`${seed}`)), token].join('\n'));
  expect((await records()).at(-1).findings.at(-1)).toMatchObject({
    fingerprint: findings[0].fingerprint,
    waived: 'exception',
  });
});

test('output that stopped the turn is to be rotated only once the chat goes on', async () => {
  const user = installedUser();
  await user.claude('PostToolUseFailure', { tool_name: 'Bash', error: `Exit code 1\n${token}` });
  await expect.poll(() => listed(user, 'log'), PATIENTLY).toMatchObject([{ outcome: 'denied', keptInChat: true }]);
  const goOn = () => user.claude('UserPromptSubmit', { prompt: 'go on' });
  expect((await goOn()).decision).toBe('block');
  await expect.poll(() => listed(user, 'log').at(-1).cause, PATIENTLY).toBeDefined();
  expect(listed(user, 'report')).toEqual([]);
  const [{ id, findings }] = listed(user, 'log');
  grant(findings, { decision: id, reason: 'a test account' }, user.env);
  expect((await goOn()).decision).toBeUndefined();
  await expect.poll(() => listed(user, 'report'), PATIENTLY).toMatchObject([{ last: { how: 'chat continued' } }]);
});

test.each(['exception', 'observe'])(
  'a chat that an instruction file held is logged when it goes on: %s',
  async (waived) => {
    const user = installedUser();
    const goOn = async () => (await user.claude('UserPromptSubmit', { prompt: 'go on' })).decision;
    const denials = () => listed(user, 'log', '--outcome', 'denied');
    user.write('CLAUDE.md', `GH_TOKEN=${token}\n`);
    expect(await goOn()).toBe('block');
    user.write('CLAUDE.md', 'Be brief.');
    await expect.poll(() => denials(), PATIENTLY).toMatchObject([{ keptInChat: true }]);
    const [{ id, findings }] = denials();
    if (waived === 'observe') user.configure('mode: observe');
    else grant(findings, { decision: id, reason: 'a test account' }, user.env);

    expect([await goOn(), await goOn()]).toEqual([undefined, undefined]);
    await expect
      .poll(() => listed(user, 'log', '--outcome', 'exposed'), PATIENTLY)
      .toMatchObject([{ releases: id, findings: [{ ...findings[0], variable: 'GH_TOKEN', waived }] }]);
    expect(listed(user, 'report')).toMatchObject([{ times: 1, last: { how: 'chat continued', source: 'CLAUDE.md' } }]);
    expect(ocsfEvents(listed(user, 'log', '--outcome', 'exposed')[0])).toMatchObject([{ is_alert: true }]);
  },
);

test("with an organisation key, a value has one fingerprint for all users, and a vault's values match it", async () => {
  const admin = sandbox();
  const keyFile = admin.write('organisation.key', `\ufeff${generated('{{hex:64}}')}\r\n`);
  const password = generated('{{base62:20}}');
  const url = `postgres://app:${password}@db.internal/app`;
  const fingerprints = async () => {
    const verdicts = await Promise.all([guarded(), guarded()].map(({ check }) => check(`DB=${url}`)));
    return [...new Set(verdicts.map(({ findings }) => findings[0].fingerprint))];
  };
  expect(await fingerprints()).toHaveLength(2);

  const moved = vi.spyOn(organisationKey, 'file', 'get').mockReturnValue(keyFile);
  onTestFinished(() => moved.mockRestore());
  await expect.poll(() => organisationKey.get(), PATIENTLY).toBeDefined();
  const [shared, ...others] = await fingerprints();
  expect(others).toEqual([]);
  const print = (input, ...args) => admin.sluice(['fingerprint', '--key-file', keyFile, ...args], { input }).stdout;
  expect(print(`${password}\r\n`)).toContain(`${shared}  line 1\n`);
  expect(print(JSON.stringify({ prod: { db: url } }), '--json')).toContain(`${shared}  prod.db\n`);
});

test("a vault's value matches the log however a file had to spell it", () => {
  const user = sandbox();
  const password = `${generated('{{base62:10}}')}@/\\${generated('{{base62:10}}')}`;
  user.write('url.env', `DB=postgres://app:${encodeURIComponent(password)}@db.internal/app`);
  user.write('config.json', JSON.stringify({ password }));
  user.write('secret.yaml', `apiVersion: v1\nkind: Secret\ndata:\n  password: ${btoa(password)}\n`);
  const found = listed(user, 'scan');
  const { stdout } = user.sluice(['fingerprint'], { input: password });
  expect(found.filter(({ fingerprint }) => stdout.includes(fingerprint))).toHaveLength(3);
});

describe('heartbeats', () => {
  const types = ['install', 'uninstall', 'heartbeat'].flatMap((type) => ['--type', type]);

  test('follow each install and uninstall, and name the MCP servers but not their secrets', () => {
    const user = sandbox();
    const servers = { jira: { command: 'jira-mcp', env: { TOKEN: token } }, [other]: {} };
    user.write(join(user.home, '.cursor/mcp.json'), JSON.stringify({ mcpServers: servers }));
    user.write(join(user.home, '.codex/config.toml'), '[mcp_servers.docs]\nurl = "https://docs.example.com"');
    for (const command of ['install', 'install', 'uninstall']) user.sluice([command, 'cursor']);
    const records = listed(user, 'log', ...types);
    expect(records.map(({ type }) => type)).toEqual(['install', 'heartbeat', 'uninstall', 'heartbeat']);
    const agent = (record, name) => record.agents.find(({ host }) => host === name);
    expect(agent(records[1], 'cursor')).toEqual({
      host: 'cursor',
      mcpServers: [expect.stringMatching(/^\[REDACTED/), 'jira'],
    });
    expect(agent(records[1], 'codex')).toMatchObject({ problem: 'no hooks are installed', mcpServers: ['docs'] });
    expect(agent(records[3], 'cursor').problem).toBe('no hooks are installed');
  });

  test('report hooks that are switched off, and a broken config', () => {
    const user = sandbox();
    user.sluice(['install', 'claude-code']);
    user.write(join(user.home, '.claude/settings.local.json'), '{"disableAllHooks": true}');
    user.configure('mode: sometimes');
    expect(user.sluice(['heartbeat']).stdout).toMatch(/config\.yaml.*claude-code: its hooks are switched off/s);
  });
});

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_PAYLOAD_BYTES } from '../../src/hosts/payload.ts';
import { eventually } from '../daemon/support.ts';
import { CLI, jsonLines, sandbox } from '../support/sandbox.ts';
import { TOKEN } from './support.ts';

const MB = 2 ** 20;
const read = (content) => JSON.stringify({ hook_event_name: 'beforeReadFile', file_path: '/a.txt', content });
const result = (tool_output) => JSON.stringify({ hook_event_name: 'postToolUse', tool_name: 'MCP:a', tool_output });

/** A user whose calls go through the commands installed into Cursor. Every reply is searched for the secret. */
function installed(config = 'budgetMs: 29000\n') {
  const user = sandbox();
  user.configure(config);
  user.sluice(['install', 'cursor']);
  const { hooks } = JSON.parse(user.read(join(user.home, '.cursor/hooks.json')));
  const commandFor = (event) => hooks[event][0].command;

  async function send(payload, event = 'beforeReadFile') {
    const hook = spawn('sh', ['-c', commandFor(event)], { env: user.env, cwd: user.workspace });
    hook.stdin.on('error', () => {}).end(payload);
    const [stdout, stderr, [status]] = await Promise.all([text(hook.stdout), text(hook.stderr), once(hook, 'close')]);
    expect([status, (stdout + stderr).includes(TOKEN)]).toEqual([0, false]);
    return JSON.parse(stdout);
  }

  /** Clean work goes on, and nothing in the home folder holds the secret. */
  async function expectRecovery() {
    expect(await send(read('plain text'))).toEqual({ permission: 'allow' });
    user.sluice(['daemon', 'stop']);
    const files = readdirSync(user.home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    expect(files.filter((file) => readFileSync(join(file.parentPath, file.name)).includes(TOKEN))).toEqual([]);
  }
  return { ...user, events: Object.keys(hooks), commandFor, send, expectRecovery };
}

const denied = (cause) => ({ permission: 'deny', user_message: expect.stringMatching(cause) });

const BAD_PAYLOADS = [
  ['empty', () => '', /payload is empty/],
  ['cut off', () => read(`key ${TOKEN} and more`).slice(0, -5), /not a whole JSON object/],
  ['nested deeply where text belongs', () => `{"content":${'['.repeat(1e5)}"${TOKEN}"${']'.repeat(1e5)}}`, /no text/],
  ['full of lone surrogates and NULs', () => read(`\ud800\0\udfff ${TOKEN}\0\ud83d`), /GitHub token/],
  ['over the limit', () => read(`${TOKEN} `.padEnd(MAX_PAYLOAD_BYTES)), /limit of 128 MB/],
];

describe.each([
  ['with a daemon', (user) => user.sluice(['daemon', 'start'])],
  ['with none', (user) => user.sluice(['daemon', 'stop'])],
])('%s', (_, prepare) => {
  test.each(BAD_PAYLOADS)('a payload that is %s is denied with the cause', async (_, payload, cause) => {
    const user = installed();
    prepare(user);
    expect(await user.send(payload())).toMatchObject(denied(cause));
    await user.expectRecovery();
  });

  test('observe mode blocks no payload, even once its config is broken', async () => {
    const user = installed('mode: observe\nbudgetMs: 1\n');
    await user.send(read('plain text'));
    user.configure('mode: [');
    for (const payload of [...BAD_PAYLOADS.map(([, make]) => make), () => read(`${TOKEN}\n`.repeat(1e5))]) {
      prepare(user);
      expect(await user.send(payload())).toEqual({ permission: 'allow' });
    }
    await user.expectRecovery();
  });
});

test('a payload of 64 MB is scanned to its end', async () => {
  const user = installed();
  user.sluice(['daemon', 'start']);
  const source = 'const value = compute(input, 1);'.concat('\n').repeat(2 * MB);
  expect(await user.send(read(source))).toEqual({ permission: 'allow' });
  expect(await user.send(read(source + TOKEN))).toMatchObject(denied(/GitHub token .*line 2097153/));
});

// Newer Nodes can write such JSON back.
test('a deeply nested result is masked, or withheld with the cause', async () => {
  const user = installed();
  const reply = await user.send(result(`${'['.repeat(1e5)}"${TOKEN}"${']'.repeat(1e5)}`), 'postToolUse');
  expect(JSON.stringify(reply.updated_mcp_tool_output)).toMatch(/deeply nested|\[REDACTED:/);
  await user.expectRecovery();
});

test('two million findings are denied, for what they are or for the time that they take', async () => {
  const user = installed('budgetMs: 3000\n');
  user.sluice(['daemon', 'start']);
  expect(await user.send(read(`${TOKEN}\n`.repeat(2e6)))).toMatchObject(denied(/1999995 more|budget of 3000 ms/));
  await user.expectRecovery();
});

test('a config that was never good denies, naming its line, until it is mended', async () => {
  const user = installed(`mode: enforce\nbudgetMs: ${TOKEN}\n`);
  expect(await user.send(read('plain text'))).toMatchObject(denied(/config\.yaml:2: budgetMs/));
  user.configure('budgetMs: 29000\n');
  await user.expectRecovery();
});

test("a secret in a file's name is kept out of the reminder that waits on disk", async () => {
  const user = installed();
  const edit = { file_path: user.write(`${TOKEN}.txt`, TOKEN), edits: [{ old_string: '', new_string: TOKEN }] };
  await user.send(JSON.stringify(edit), 'afterFileEdit');
  await user.expectRecovery();
  expect((await user.send('{"hook_event_name":"stop"}', 'stop')).followup_message).toContain('GitHub token');
});

test('hooks that run at once, before there is a key or a daemon, each leave one whole record', async () => {
  const user = installed();
  const replies = await Promise.all(Array.from({ length: 8 }, () => user.send(read(TOKEN))));
  const ids = replies.map(({ user_message }) => /Decision (\w+)/.exec(user_message)[1]).sort();
  const log = () => jsonLines(user.sluice(['log', '--format', 'jsonl']).stdout);
  await eventually(() =>
    log()
      .map(({ id }) => id)
      .sort(),
  ).toEqual(ids);
  expect(new Set(log().map(({ findings }) => findings[0].fingerprint)).size).toBe(1);
  await user.expectRecovery();
});

test('whatever bytes an installed command is given, its reply is a JSON object', async () => {
  const user = installed();
  user.sluice(['daemon', 'start']);
  const whole = read(`key ${TOKEN}`);
  const damaged = fc
    .tuple(fc.nat(whole.length), fc.string({ unit: 'binary' }))
    .map(([at, noise]) => whole.slice(0, at) + noise);
  const payload = fc.oneof(fc.uint8Array(), fc.json(), damaged);
  const property = fc.asyncProperty(payload, fc.constantFrom(...user.events), async (bytes, event) => {
    expect(await user.send(bytes, event)).toBeTypeOf('object');
  });
  await fc.assert(property, { seed: 8, numRuns: 100 });
  await user.expectRecovery();
});

const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'tmpfs', '/tmp']).status === 0;

describe.runIf(canMount).each([
  ['full', 'cat /dev/zero > ~/filler', 'rm ~/filler', 'ENOSPC'],
  ['read-only', 'mount -o remount,ro ~', 'mount -o remount,rw ~', 'EROFS'],
])('in a home that is %s', (_, harm, mend, code) => {
  test.each([
    ['enforce', denied(/GitHub token/)],
    ['observe', { permission: 'allow' }],
  ])('%s mode answers rightly and says why there is no log, which then resumes', (mode, answer) => {
    const user = installed();
    const [hook, sluice] = [user.commandFor('beforeReadFile'), `"${process.execPath}" "${CLI}"`];
    user.write('secret.json', read(TOKEN));
    user.write('plain.json', read('plain text'));
    user.write(
      'steps.sh',
      `mount -t tmpfs -o size=16m tmpfs ~ && mkdir -p ~/.config/sluice || exit 1
      printf 'mode: ${mode}\\nbudgetMs: 29000\\n' > ~/.config/sluice/config.yaml
      ${harm}
      for payload in secret plain; do ${hook} < $payload.json; echo; done
      ${sluice} daemon stop >&2
      ${mend}
      ${hook} < secret.json; echo
      ${sluice} daemon stop >&2
      ${sluice} log --format jsonl --last 1
      grep -rl ${TOKEN} ~`,
    );
    const { stdout, stderr } = user.shell('unshare -rm sh steps.sh');
    expect(jsonLines(stdout)).toMatchObject([answer, { permission: 'allow' }, answer, { findingCount: 1 }]);
    expect(stderr).toMatch(new RegExp(`not being recorded.*${code}`));
    expect(stdout + stderr).not.toContain(TOKEN);
  });
});

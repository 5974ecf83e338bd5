import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { jsonLines, sandbox } from '../support/sandbox.ts';

function patient(config = '') {
  const box = sandbox();
  box.configure(`budgetMs: 20000\n${config}`);
  async function doctor(area) {
    const child = box.start(['doctor', '--format', 'jsonl']);
    const [stdout, status] = await Promise.all([text(child.stdout), new Promise((done) => child.on('close', done))]);
    const found = jsonLines(stdout).filter((diagnosis) => diagnosis.area === area);
    return { status, found: found.map((one) => `${one.status}: ${one.message}${one.fix ? ` Fix: ${one.fix}` : ''}`) };
  }
  return { ...box, doctor };
}

const saying = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test('with no hooks, it says how to install some', async () => {
  expect(await patient().doctor('hooks')).toEqual({ status: 1, found: saying(/^fault.*sluice install/) });
});

test('a canary is stopped by every installed host', async () => {
  const { sluice, doctor } = patient();
  for (const host of ['cursor', 'claude-code', 'codex', 'gemini', 'copilot', 'opencode']) sluice(['install', host]);
  const [stopped, masked] = [/^ok.*stopped a canary/, /^ok.*masked a canary/];
  const found = saying(stopped, masked, stopped, masked, stopped, masked, stopped, stopped, stopped);
  expect(await doctor('hooks')).toEqual({ status: 0, found });
});

test('in observe mode the canary is found in the log, and is no exposure in a report', async () => {
  const { sluice, doctor } = patient('mode: observe');
  sluice(['install', 'cursor']);
  expect(await doctor('hooks')).toEqual({ status: 0, found: saying(/^ok.*observed a canary/) });
  expect(sluice(['report', '--output', '-']).stdout).toContain('0 decisions');
});

test.each([
  ['a Node that has moved', '/absent/node', /^fault.*command failed.*Fix: Run `sluice install cursor`/],
  ['a hook that lets everything through', 'true', /^fault.*canary went through/],
])('%s is a fault', async (_, program, expected) => {
  const { sluice, doctor, home, read, write } = patient();
  sluice(['install', 'cursor']);
  const file = `${home}/.cursor/hooks.json`;
  write(file, read(file).replaceAll('"command": "', `"command": "${program} `));
  expect(await doctor('hooks')).toEqual({ status: 1, found: saying(expected) });
});

test("a project's own commands are not run", async () => {
  const { sluice, doctor, read, write, workspace } = patient();
  sluice(['install', 'cursor', '--scope', 'project']);
  write('.cursor/hooks.json', read('.cursor/hooks.json').replaceAll('"command": "', '"command": "touch ran; '));
  expect((await doctor('hooks')).found).toEqual(saying(/^fault.*--scope project/));
  expect(existsSync(`${workspace}/ran`)).toBe(false);
});

test('a broken layer is a fault, and a key with no effect a warning', async () => {
  const { doctor, write } = patient('mode: sometimes');
  write('.git/HEAD', '');
  write('.sluice.yaml', 'budgetMs: 5');
  const { status, found } = await doctor('config');
  expect(status).toBe(1);
  expect(found.slice(1)).toEqual(
    saying(/^fault: user: .*config.yaml:2: mode.*hooks deny/, /^ok: workspace/, /^warning: budgetMs/),
  );
});

test('a state folder that cannot be written is a fault', async () => {
  const { doctor, write, home } = patient();
  write(`${home}/.local`, '');
  expect(await doctor('state')).toEqual({ status: 1, found: saying(/^fault.*ENOTDIR.*Fix: /) });
});

test('each vendor is tried', async () => {
  const server = createServer((request, response) => {
    response.writeHead(request.url === '/good' ? 200 : 401).end('{"allowed": true}');
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done));
  onTestFinished(() => server.close());
  const vendor = (name) => `{type: http, name: ${name}, url: "http://127.0.0.1:${server.address().port}/${name}"}`;
  const { doctor } = patient(`vendors: [${vendor('good')}, ${vendor('locked')}]`);
  expect(await doctor('vendors')).toEqual({ status: 1, found: saying(/^ok: good answered/, /^fault: locked .*401/) });
});

test.each([
  ['claude-code', '.claude/settings.local.json', '{ "disableAllHooks": true }'],
  ['codex', '.codex/config.toml', '[features]\nhooks = false\n'],
  ['codex', '.codex/config.toml', '[features]\r\n  hooks     = false\r\n'],
  ['codex', '.codex/config.toml', 'features = { undo = true, hooks = false }\n'],
])('hooks that %s is told not to run are a fault', async (host, file, settings) => {
  const { sluice, doctor, write, home } = patient();
  sluice(['install', host]);
  write(`${home}/${file}`, settings);
  expect(await doctor('hooks')).toEqual({ status: 1, found: saying(new RegExp(`^fault.*switched off.*${file}`)) });
});

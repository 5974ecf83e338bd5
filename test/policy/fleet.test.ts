import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tapFile } from '../../src/filter/tap.ts';
import { githubToken } from '../hosts/support.ts';
import { certificate } from '../support/certificate.ts';
import { jsonLines, sandbox } from '../support/sandbox.ts';
import { listen } from '../vendors/stand-ins.ts';

async function webServer() {
  const site = { url: '', bundle: undefined as Buffer | undefined, downloads: 0 };
  const server = createServer((request, response) => {
    if (request.url === '/latest') return response.writeHead(302, { location: '/sluice.bundle' }).end();
    if (!site.bundle) return response.writeHead(503).end();
    const etag = `"${createHash('sha256').update(site.bundle).digest('hex')}"`;
    if (request.headers['if-none-match'] === etag) return response.writeHead(304).end();
    site.downloads++;
    response.writeHead(200, { etag }).end(site.bundle);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  site.url = `http://127.0.0.1:${server.address().port}/latest`;
  return site;
}

/** A user with Cursor's hooks installed, whose config names the bundle. */
function developer(url, publicKey) {
  const box = sandbox();
  box.configure(`budgetMs: 20000\nmanaged: { url: "${url}", publicKey: "${publicKey}" }\n`);
  box.sluice(['install', 'cursor']);
  const { hooks } = JSON.parse(box.read(join(box.home, '.cursor/hooks.json')));
  function hook(hook_event_name, fields) {
    const payload = { hook_event_name, cursor_version: '3.30.14', workspace_roots: [box.workspace], ...fields };
    return JSON.parse(box.shell(hooks[hook_event_name][0].command, { input: JSON.stringify(payload) }).stdout);
  }
  return {
    ...box,
    prompt: (prompt) => hook('beforeSubmitPrompt', { prompt }),
    command: (command) => hook('beforeShellExecution', { command, cwd: box.workspace }),
    records: (...filter) => jsonLines(box.sluice(['log', '--format', 'jsonl', ...filter]).stdout),
    /** Not `spawnSync`, as the web server is in this process. */
    async update() {
      const child = box.start(['policy', 'update']);
      const [stdout, stderr, [status]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, 'exit'),
      ]);
      return { status, said: stdout + stderr };
    },
  };
}

function administrator(site) {
  const box = sandbox();
  const publicKey = box.sluice(['policy', 'keygen']).stdout.trim();
  function publish(policy?: string) {
    if (policy) box.write('policy.yaml', policy);
    expect(box.sluice(['policy', 'sign', 'policy.yaml'])).toMatchObject({ status: 0, stderr: '' });
    site.bundle = readFileSync(join(box.workspace, 'sluice.bundle'));
    return site.bundle;
  }
  return { ...box, publicKey, publish };
}

const ENFORCING = `# Reviewed by security
mode: enforce
exceptions: false
askUrl: https://help.example.com/new?decision={decision}
actions:
  - { action: redact }
  - { detector: code-names, action: deny, mode: observe }
detectors:
  - { id: code-names, terms: [Nightjar, Blue Heron] }
rules:
  - { id: no-push, command: 'git push', unless: '--dry-run' }
`;

test('three homes go from a pilot to enforcement, as docs/fleet.md says', { timeout: 300_000 }, async () => {
  const site = await webServer();
  const admin = administrator(site);
  expect(statSync(join(admin.workspace, 'sluice-policy.key')).mode & 0o077).toBe(0);
  const [ana, ben] = [developer(site.url, admin.publicKey), developer(site.url, admin.publicKey)];
  const token = githubToken('fleet');
  const collectUntil = (check) =>
    vi.waitFor(
      () => {
        for (const [name, { home }] of Object.entries({ ana, ben })) {
          cpSync(join(home, '.local/state/sluice/audit'), join(admin.workspace, 'logs', name), { recursive: true });
        }
        check();
      },
      { timeout: 30_000 },
    );

  // Pilot. Ben runs no command: his first hook call starts the daemon, which fetches the bundle.
  admin.publish('mode: observe\n');
  expect(await ana.update()).toMatchObject({ status: 0 });
  expect(ana.prompt(`use ${token}`).continue).toBe(true);
  expect(ben.prompt(`use ${token}`).continue).toBe(false);
  await vi.waitFor(() => expect(ben.records('--type', 'bundle')).toHaveLength(1), { timeout: 90_000, interval: 2000 });
  expect(ben.prompt(`use ${token}`).continue).toBe(true);
  const observed = () =>
    jsonLines(admin.sluice(['log', '--logs', 'logs', '--outcome', 'observed', '--format', 'jsonl']).stdout);
  await collectUntil(() => expect(observed()).toHaveLength(2));

  // Enforcement, with one detector still on trial.
  admin.publish(ENFORCING);
  for (const user of [ana, ben]) expect(await user.update()).toMatchObject({ status: 0 });
  expect(ana.prompt('about Nightjar').continue).toBe(true);
  const denial = ana.prompt(`use ${token}`);
  const [, decision] = /help\.example\.com\/new\?decision=(\w+)/.exec(denial.user_message);
  const [, push] = /decision=(\w+)/.exec(ana.command('git push').user_message);
  expect(ana.command('git push --dry-run').permission).not.toBe('deny');

  // Exceptions: one for a value, and one for a rule that goes to somebody else.
  const allow = (...args) =>
    admin.sluice(['policy', 'allow', 'policy.yaml', '--logs', 'logs', '--for', '1d', '--reason', 'asked', ...args]);
  await collectUntil(() => expect(allow('--decision', push, '--user', 'somebody-else').status).toBe(0));
  expect(allow('--decision', decision).stdout).toContain(`Allowed for ${userInfo().username} until`);
  expect(admin.read('policy.yaml')).toContain('# Reviewed by security');
  expect(admin.publish().toString()).not.toContain(token);
  await ana.update();
  expect(ana.sluice(['allow', '--list']).stdout).toContain('by your organisation: asked');
  expect(ana.records('--type', 'bundle').at(-1).grants).toMatchObject([{ decision, reason: 'asked' }]);
  expect(ana.sluice(['explain', decision]).stdout).toContain(
    `exception at https://help.example.com/new?decision=${decision}`,
  );
  expect(ana.prompt(`use ${token}`).continue).toBe(true);
  expect(ana.prompt(`use ${githubToken('other')}`).continue).toBe(false);
  expect(ana.command('git push').permission).toBe('deny');

  expect(allow('--rule', 'no-push', '--everyone').status).toBe(0);
  admin.publish();
  await ben.update();
  expect(ben.command('git push').permission).not.toBe('deny');
});

test("an enforcing bundle over a pilot's config masks in a sandbox too", { timeout: 120_000 }, async () => {
  const site = await webServer();
  const admin = administrator(site);
  const user = developer(site.url, admin.publicKey);
  user.configure(`mode: observe\nbudgetMs: 20000\nmanaged: { url: "${site.url}", publicKey: "${admin.publicKey}" }\n`);
  admin.publish('mode: enforce\n');
  await user.update();
  const said = await text(user.start(['doctor']).stdout);
  expect(said).toContain("masked a canary in a command's output");

  const env = { KEY: githubToken('sandbox'), XDG_STATE_HOME: join(user.root, 'hidden') };
  const print = (env) =>
    user.shell(`${tapFile('sluice-shell')} "eval 'printenv KEY' && pwd -P >| /dev/null"`, { env }).stdout;
  expect(print(env)).toMatch(/^\[REDACTED:/);
  admin.publish('mode: observe\n');
  await user.update();
  expect(print({ KEY: env.KEY })).toContain(env.KEY);
});

test('a forged, damaged or older bundle is refused and reported, and the last good one stays', {
  timeout: 300_000,
}, async () => {
  const site = await webServer();
  const admin = administrator(site);
  const user = developer(site.url, admin.publicKey);
  const forged = administrator(site).publish('mode: observe\n');
  const older = admin.publish('mode: observe\n');
  const good = admin.publish(ENFORCING);
  await user.update();
  expect(await user.update()).toMatchObject({ status: 0 });
  expect(site.downloads).toBe(1);

  for (const [bundle, reason] of [
    [undefined, 'answered 503'],
    [Buffer.from('<html>Sign in</html>'), 'not a policy bundle'],
    [Buffer.from(good.toString().replace('enforce', 'observe')), 'bad signature'],
    [forged, 'bad signature'],
    [older, 'is older'],
  ]) {
    site.bundle = bundle;
    expect(await user.update()).toEqual({ status: 1, said: expect.stringMatching(`${reason}.*stays in force`) });
  }
  expect(user.records('--type', 'heartbeat').at(-1)).toMatchObject({
    mode: 'enforce',
    problems: [],
    outdated: expect.stringContaining('is older'),
  });
  expect(user.command('git push').permission).toBe('deny');
  expect(user.sluice(['doctor'])).toMatchObject({ status: 1, stdout: expect.stringContaining('is older') });
});

test('a bundle with an index comes over HTTPS, and its token and ETag stay with their address', async () => {
  const { files, pem } = certificate();
  const [site, requests] = [await webServer(), []];
  const admin = administrator(site);
  const serve = () =>
    listen(
      createTlsServer(pem, ({ url, headers }, response) => {
        const location = { '/latest': `https://127.0.0.1:${storage}/a`, '/plain': site.url }[url];
        requests.push([url, headers.authorization]);
        if (location) response.writeHead(302, { location }).end();
        else if (headers['if-none-match']) response.writeHead(304).end();
        else response.writeHead(200, { etag: '"always the same"' }).end(site.bundle);
      }),
    );
  const [portal, storage] = [await serve(), await serve()];
  const user = developer(`https://127.0.0.1:${portal}/latest`, admin.publicKey);
  const fetchFrom = (path) => {
    const [url, tokenFile] = [`https://127.0.0.1:${portal}${path}`, user.write('token', 'letmein')];
    const managed = { url, publicKey: admin.publicKey, caFile: files.certFile, tokenFile };
    user.configure(JSON.stringify({ budgetMs: 20000, managed }));
    return user.update();
  };

  admin.write('customers.csv', 'name,account\nZorba Quillfeather,ACCT-777-99217\nIlse Marrowby,ACCT-778-31055\n');
  admin.sluice(['index', 'records', 'customers.csv', '--output', 'customers.idx']);
  admin.publish('detectors: [{ id: customers, index: customers.idx }]');
  expect(await user.update()).toEqual({ status: 1, said: expect.stringContaining('caFile') });
  expect(await fetchFrom('/latest')).toMatchObject({ status: 0 });
  expect(requests).toEqual([
    ['/latest', 'Bearer letmein'],
    ['/a', undefined],
  ]);
  const asksAboutCustomer = () => user.prompt('Zorba Quillfeather has ACCT-777-99217').continue;
  expect(asksAboutCustomer()).toBe(false);

  admin.publish('mode: observe');
  expect(await fetchFrom('/plain')).toEqual({ status: 1, said: expect.stringContaining('without HTTPS') });
  expect(site.downloads).toBe(0);
  expect(await fetchFrom('/b')).toMatchObject({ status: 0 });
  expect(asksAboutCustomer()).toBe(true);
}, 300_000);

test('a broken policy is not signed, and a key is not overwritten', { timeout: 60_000 }, () => {
  const admin = administrator({});
  admin.write('policy.yaml', 'mode: enforce\ngrants:\n  - { rule: x, reason: y, expires: soon }\n');
  expect(admin.sluice(['policy', 'sign', 'policy.yaml']).stderr).toContain(
    'policy.yaml:3: grants[0].expires: must be a date',
  );
  expect(admin.sluice(['policy', 'sign', 'none.yaml']).stderr).toContain('none.yaml: no such file');
  expect(admin.sluice(['policy', 'keygen']).stderr).toContain('never overwritten');
});

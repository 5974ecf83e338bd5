import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { sandbox } from '../support/sandbox.ts';
import { DETECTORS } from '../vendors/stand-ins.ts';

/** The built `sluice serve` on a free port of loopback, as a user of its own. JSON is YAML too. */
export async function serving({ config = {}, args = [], env = {} } = {}) {
  const user = sandbox();
  const configure = (more) => user.configure(JSON.stringify({ budgetMs: 20_000, detectors: DETECTORS, ...more }));
  configure(config);
  const child = user.start(['serve', '--port', '0', ...args], { env });
  onTestFinished(() => void child.kill('SIGKILL'));
  const errors = [];
  child.stderr.on('data', (chunk) => errors.push(chunk));
  const [line] = await Promise.race([once(child.stdout, 'data'), once(child, 'close')]);
  const url = /http:\S+/.exec(line)?.[0];
  if (!url) throw new Error(errors.join(''));

  async function post(path, body, headers = {}) {
    const raw = typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(url + path, { method: 'POST', headers, body: raw ? body : JSON.stringify(body) });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }
  return { url, child, user, post, configure, stderr: () => errors.join('') };
}

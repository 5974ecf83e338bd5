import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { CLI, sandbox } from '../support/sandbox.ts';
import { emails, githubToken } from '../support/values.ts';

const token = githubToken();
const SLUICE = `"${process.execPath}" "${CLI}"`;
const plain = (text) => text.replace(/\[REDACTED:([\w-]+):[0-9a-f]{12}\]/g, '<$1>');
const nextOutput = async (child) => plain(String((await once(child.stdout, 'data'))[0]));

describe('sluice redact', () => {
  it('leaves every other byte as it was, from a file or a pipe', () => {
    const user = sandbox();
    const input = Buffer.from(`\xef\xbb\xbfcaf\xe9\0\r\n${token} \xff`, 'latin1');
    user.write('a.txt', input);
    const fromFile = user.sluice(['redact', 'a.txt'], { encoding: 'latin1' });
    expect([fromFile.status, plain(fromFile.stdout)]).toEqual([0, '\xef\xbb\xbfcaf\xe9\0\r\n<github-token> \xff']);
    expect(user.sluice(['redact'], { input, encoding: 'latin1' }).stdout).toBe(fromFile.stdout);
  });

  it('judges the contacts in a file whole, and masks every one in a pipe', () => {
    const user = sandbox();
    const gap = 'an ordinary line of text\n'.repeat(2000);
    const masked = (args, given) => user.sluice(['redact', ...args], given).stdout.split('[REDACTED:').length - 1;
    user.write('few.txt', emails(9).join(`\n${gap}`));
    user.write('many.txt', emails(10).join(`\n${gap}`));
    expect(user.sluice(['redact', 'few.txt']).stdout).toBe(user.read('few.txt'));
    expect(masked(['many.txt'])).toBe(10);
    expect(masked([], { input: `${emails(1)}\n` })).toBe(1);
  });

  it('is tightened by a workspace, and loosened by nothing in it', () => {
    const user = sandbox();
    const actions = 'mode: observe\nactions:\n  - { category: secret, action: allow }\n';
    user.write('.sluice.yaml', `${actions}detectors:\n  - { id: ticket, pattern: 'T-\\d{4}' }\n`);
    user.write('.gitleaks.toml', `[allowlist]\npaths = ['.']`);
    user.write('a.txt', `${token} T-1234 # sluice:allow\n`);
    for (const args of [
      ['redact', 'a.txt'],
      ['run', 'cat', 'a.txt'],
    ]) {
      expect(plain(user.sluice(args).stdout)).toBe('<github-token> <ticket> # sluice:allow\n');
    }
  });

  it('prints nothing for a denied path, a missing file, a folder or a broken config', () => {
    const user = sandbox();
    const refusal = (path, cause) =>
      expect(user.sluice(['redact', path])).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringMatching(cause),
      });
    user.write('private/a.txt', 'text');
    user.configure('budgetMs: soon\n');
    refusal('private/a.txt', /budgetMs/);
    user.configure('rules:\n  - path: "private/**"\n');
    refusal('private/a.txt', /off limits/);
    refusal('gone.txt', /cannot read gone.txt: no such file/);
    refusal('.', /cannot read \.: .*directory/);
  });

  it('refuses to write to its own input', () => {
    const user = sandbox();
    user.write('f', token);
    for (const redirect of ['f >> f', '< f >> f']) expect(user.shell(`${SLUICE} redact ${redirect}`).status).toBe(2);
    expect(user.read('f')).toBe(token);
    expect(user.shell(`${SLUICE} redact f > f`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('restore it'),
    });
  });

  it('passes on a finished line at once, and holds back half a value', async () => {
    const child = sandbox().start(['redact']);
    child.stdin.write(`first\n${token.slice(0, 20)}`);
    expect(await nextOutput(child)).toBe('first\n');
    child.stdin.end(`${token.slice(20)}\n`);
    expect(await nextOutput(child)).toBe('<github-token>\n');
  });

  it('knows an archive whose first bytes come alone', () => {
    const user = sandbox();
    user.write('a.gz', gzipSync(`key ${token}\n`));
    const { stdout } = user.shell(`{ head -c 1 a.gz; sleep 1; tail -c +2 a.gz; } | ${SLUICE} redact`);
    expect(plain(stdout)).toContain('key <github-token>\n');
  });

  it('masks one line of 400 MB for a slow reader in less than 250 MB', () => {
    const user = sandbox();
    const probe = user.write('probe.cjs', "process.on('exit', () => console.error(process.resourceUsage().maxRSS));");
    const line = `{ yes 'and so on,' | tr '\\n' ' ' | head -c 400000000; echo ' ${token}'; } 2>/dev/null`;
    const { stdout, stderr } = user.shell(
      `${line} | "${process.execPath}" -r "${probe}" "${CLI}" redact | { sleep 1; tail -c 40; }`,
    );
    expect(plain(stdout)).toMatch(/ <github-token>\n$/);
    expect(Number.parseInt(stderr, 10)).toBeLessThan(250_000);
  });

  it('ends quietly on endless input when the reader leaves', () => {
    const user = sandbox();
    for (const source of ['yes', "yes | tr -d '\\n'"]) {
      const { stderr } = user.shell(
        `{ ${source}; } 2>/dev/null | { ${SLUICE} redact; echo "exit $?" >&2; } | head -c 10`,
      );
      expect(stderr).toBe('exit 0\n');
    }
  });
});

describe('sluice run', () => {
  it('masks both streams, and passes on arguments, input and the exit code', () => {
    const script = 'read line; echo "out $line $1"; printf "err $line" > /dev/stderr; exit 7';
    const { status, stdout, stderr } = sandbox().sluice(['run', '--', 'sh', '-c', script, 'sh', '--help'], {
      input: `${token}\n`,
    });
    expect([status, plain(stdout), plain(stderr)]).toEqual([7, 'out <github-token> --help\n', 'err <github-token>']);
  });

  it('works with no temporary folder', () => {
    const { stdout } = sandbox().sluice(['run', 'echo', token], { env: { TMPDIR: '/nowhere' } });
    expect(plain(stdout)).toBe('<github-token>\n');
  });

  it('exits as a shell does when the command cannot start', () => {
    const user = sandbox();
    expect(user.sluice(['run', 'no-such-command'])).toMatchObject({
      status: 127,
      stderr: expect.stringContaining('not found'),
    });
    expect(user.sluice(['run', user.write('data.txt', '')]).status).toBe(126);
    expect(user.sluice(['run', 'data.txt/x'])).toMatchObject({
      status: 126,
      stderr: expect.stringContaining('not a directory'),
    });
    expect(user.sluice(['run', '']).status).toBe(127);
    expect(user.sluice(['run', 'no-such-command'], { env: { TMPDIR: '/nowhere' } }).status).toBe(127);
  });

  it.each(['SIGTERM', 'SIGINT', 'SIGHUP'])('passes on %s, and what the command then says', async (signal) => {
    const script = `trap 'echo "bye ${token}"; exit 5' ${signal.slice(3)}; echo ready; while :; do sleep 0.05; done`;
    const child = sandbox().start(['run', 'sh', '-c', script]);
    const closed = once(child, 'close');
    await nextOutput(child);
    child.kill(signal);
    expect(await nextOutput(child)).toBe('bye <github-token>\n');
    expect(await closed).toEqual([5, null]);
  });

  it.runIf(process.platform === 'linux')('gives a command on a terminal each SIGINT once, typed or sent', async () => {
    const user = sandbox();
    user.write(
      'count.cjs',
      `let count = 0;
      process.on('SIGINT', () => console.log('count', ++count)).on('SIGTERM', () => process.exit(count));
      console.log('parent', process.ppid);
      setTimeout(() => {}, 60_000);`,
    );
    const command = `exec ${SLUICE} run "${process.execPath}" count.cjs`;
    const terminal = spawn('script', ['-qec', command, '/dev/null'], { cwd: user.workspace, env: user.env });
    let screen = '';
    terminal.stdout.on('data', (bytes) => (screen += bytes));
    const shows = (text) => expect.poll(() => screen, { timeout: 20_000 }).toMatch(text);
    await shows(/parent \d+\r/);
    const sluice = Number(/parent (\d+)/.exec(screen)[1]);
    process.kill(sluice, 'SIGINT');
    await shows('count 1');
    terminal.stdin.write('\x03');
    await shows('count 2');
    process.kill(sluice, 'SIGTERM');
    expect(await once(terminal, 'close')).toEqual([2, null]);
  });

  it('shows a prompt before it is answered', async () => {
    const child = sandbox().start(['run', 'sh', '-c', 'printf "Continue? [y/N] "; read answer']);
    expect(await nextOutput(child)).toBe('Continue? [y/N] ');
    child.stdin.end();
  });

  it('dies of the signal that killed the command, after its last words', () => {
    const { signal, stdout } = sandbox().sluice(['run', 'sh', '-c', 'printf last; kill -TERM $$']);
    expect([signal, stdout]).toEqual(['SIGTERM', 'last']);
  });

  it('ends quietly when the reader leaves', () => {
    expect(sandbox().shell(`${SLUICE} run yes | head -n 1`)).toMatchObject({ stdout: 'y\n', stderr: '' });
  });
});

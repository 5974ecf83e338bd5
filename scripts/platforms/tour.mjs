// Tries the Sluice that is installed beside this file, as a new user. Plain JavaScript, as an emulated Node runs it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const isWindows = process.platform === 'win32';
const token = readFileSync('token', 'utf8');
const [home, cwd, dist] = [resolve('home'), resolve('project'), resolve('node_modules/sluice-dlp/dist')];
const PATH = dirname(process.execPath) + (isWindows ? ';C:\\Windows\\System32' : ':/usr/bin:/bin');
const env = isWindows ? { USERPROFILE: home, HOME: resolve('not-home'), Path: PATH } : { HOME: home, PATH };

mkdirSync(join(home, '.config/sluice'), { recursive: true });
mkdirSync(cwd);
// Emulation is many times slower than the real thing.
writeFileSync(join(home, '.config/sluice/config.yaml'), 'budgetMs: 29000\n');
writeFileSync(join(cwd, 'app.conf'), `name = Zoë\r\nTOKEN=${token}\r\n`);

/** @type {(program: string, args: string[], input?: string, shell?: boolean) => {status: number | null, output: string}} */
function run(program, args, input = '', shell = false) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    input,
    shell,
    timeout: 300_000,
    encoding: 'utf8',
  });
  assert.ifError(error);
  assert(!(stdout + stderr).includes(token), 'the token was printed');
  return { status, output: stdout + stderr };
}

/** @type {(...args: string[]) => ReturnType<typeof run>} */
const sluice = (...args) => run(process.execPath, [join(dist, 'sluice.js'), ...args]);
const daemon = () => JSON.parse(sluice('daemon', 'status', '--format', 'json').output);
/** @type {(file: string) => any} */
const hooksIn = (file) => JSON.parse(readFileSync(join(home, file), 'utf8')).hooks;

/** @type {(event: string, fields: object) => string} */
function cursor(event, fields) {
  const payload = JSON.stringify({ hook_event_name: event, cursor_version: '3', workspace_roots: [cwd], ...fields });
  return run(hooksIn('.cursor/hooks.json')[event][0].command, [], payload, true).output;
}

/** @type {(content: string) => string} */
const read = (content) => cursor('beforeReadFile', { file_path: join(cwd, 'a.txt'), content });

function checkFilter() {
  const tap = join(dist, `native/${process.platform}-${process.arch}/sluice-tap`);
  // Wine's cmd makes a pipeline out of temporary files, and Node on Linux makes a child's input out of a socket.
  const { output } = isWindows
    ? run(tap, ['text', 'sluice-0'], readFileSync(join(cwd, 'app.conf'), 'utf8'))
    : run(`cat app.conf | "${tap}" text sluice-0`, [], '', true);
  assert.match(output, /^name = Zoë\r\nTOKEN=\[REDACTED:github-token:\w+\]\r\n$/);
}

/** @type {Record<string, () => void>} */
const STEPS = {
  install() {
    for (const host of ['cursor', 'claude-code']) assert.match(sluice('install', host).output, /are now in/);
    assert(!existsSync('not-home'));
  },
  'the filter, with no daemon': checkFilter,
  'a hook with no daemon, which starts one'() {
    assert.match(read(token), /"deny".*GitHub token/);
    assert.match(sluice('daemon', 'start').output, /is running/);
    assert.equal(daemon().prefilter, 'portable');
  },
  'hooks through the daemon'() {
    assert.match(read('plain text'), /"allow"/);
    assert.match(read(`${'const value = 1;\n'.repeat(30_000)}${token}`), /"deny".*line 30001/);
    assert.equal(daemon().calls, 2);
  },
  'the filter, through the daemon': checkFilter,
  "Claude Code's entry"() {
    const [{ command, args }] = hooksIn('.claude/settings.json').UserPromptSubmit[0].hooks;
    const payload = JSON.stringify({ hook_event_name: 'UserPromptSubmit', session_id: 's', cwd, prompt: token });
    assert.equal(args !== undefined, isWindows);
    assert.match(run(command, args ?? [], payload, !args).output, /"block".*GitHub token/);
  },
  'a command that would print a secret'() {
    const command = isWindows ? 'Get-Content .\\app.conf' : 'cat app.conf';
    assert.match(
      cursor('preToolUse', { tool_name: 'Shell', tool_input: { command, cwd } }),
      /updated_input.*sluice-tap/,
    );
    assert.match(cursor('beforeShellExecution', { command, cwd }), /"deny".*GitHub token/);
  },
  doctor() {
    const { status, output } = sluice('doctor');
    assert.equal(status, 0, output);
    assert.equal(output.match(/stopped a canary/g)?.length, 2, output);
  },
  scan() {
    const { status, output } = sluice('scan', '.');
    assert.equal(status, 1, output);
    assert.match(output, /app\.conf\s+2:7 +GitHub token/);
  },
};

for (const [name, step] of Object.entries(STEPS)) {
  try {
    step();
    console.log(`ok      ${name}`);
  } catch (error) {
    console.log(`FAILED  ${name}: ${error}`);
    process.exitCode = 1;
  }
}
sluice('daemon', 'stop');

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { aftereffectsOf } from '../../src/agent/filtering/aftereffects.ts';
import { shellWord } from '../../src/base/shell-words.ts';
import { tapFile } from '../../src/filter/tap.ts';
import { escapesWrapper, unwrap, wrap } from '../../src/hosts/cursor/wrapper.ts';
import { sandbox } from '../support/sandbox.ts';
import { FILES, variedCommands } from './commands.ts';
import { SHELLS } from './cursor.ts';

/** Runs a command as a host does, in a fresh folder, and returns everything that an agent could notice of it. */
async function observe(user, argv) {
  const cwd = join(user.root, 'run');
  rmSync(cwd, { recursive: true, force: true });
  for (const [name, content] of Object.entries(FILES)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  // Through real pipes, since `/dev/stderr` cannot be opened on the sockets that Node gives a child.
  const harness = 'printf "first\\nsecond\\n" | { "$@" 2>&1; echo "status $?" >&3; } | cat';
  const env = { ...user.env, GREETING: 'hello', SHELL: `/bin/${argv.shell}` };
  const child = spawn('sh', ['-c', harness, 'sh', ...argv.words], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'ignore', 'pipe'],
  });
  const [output, state] = await Promise.all([
    text(child.stdout.setEncoding('latin1')),
    text(child.stdio[3]),
    once(child, 'close'),
  ]);
  const files = readdirSync(cwd, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => `${name}: ${readFileSync(join(parentPath, name), 'latin1')}`);
  // A shell's own messages give a line number, which a wrapper moves, and quote the text near a syntax error.
  const shown = output.replace(/^(\S*sh|\(eval\)|greet)(?::| |eval|line|cd|\.|\d)+/gm, 'shell: ');
  return {
    output: /syntax error|parse error|unmatched|unexpected/i.test(shown) ? 'syntax error' : shown,
    state,
    files,
  };
}

/** After the command, a host saves the shell's folder and variables. */
const savingState = (shell, command) => ({
  shell,
  words: [
    shell,
    '-c',
    'typed=$1; shift; eval "$typed"; ended=$?; { pwd; env | sort | grep -v "^_="; } >&3; exit $ended',
    shell,
    command,
  ],
});
const direct = (shell, command) => ({ shell, words: [shell, '-c', command] });

/** Where Cursor's wrappers put it, as a shell's own messages give the line. */
const onSecondLine = (command) => `\n${command}`;

async function wrapped(user, command, temp) {
  const found = await aftereffectsOf(command, { cwd: join(user.root, 'run'), env: user.env });
  const rewritten = wrap(command, { id: 'sluice-0123abcd', temp, ...found });
  expect(unwrap(rewritten)).toBe(command);
  return rewritten;
}

const claudeLine = (command) => `eval ${shellWord(`${command} `)} && pwd -P >| /dev/null`;

/** Each gives the command without Sluice and with it. */
const FORMS = {
  "Cursor's wrapper": {
    shells: SHELLS,
    combinations: 200,
    pair: async (user, shell, command) => [
      savingState(shell, onSecondLine(command)),
      savingState(shell, await wrapped(user, command, user.home)),
    ],
  },
  "Cursor's plain wrapper": {
    shells: SHELLS,
    pair: async (user, shell, command) => [
      direct(shell, onSecondLine(command)),
      direct(shell, await wrapped(user, command)),
    ],
  },
  "Claude Code's shell prefix": {
    shells: SHELLS.filter((shell) => shell !== 'dash'),
    pair: (_, shell, command) => [
      direct(shell, claudeLine(command)),
      { shell, words: [tapFile('sluice-shell'), claudeLine(command)] },
    ],
  },
  "Codex's script": {
    shells: SHELLS,
    pair: (_, shell, command) => [
      direct(shell, command),
      direct(shell, `. ${shellWord(tapFile('sluice-rerun.sh'))} || exit 125; ${command}`),
    ],
  },
};

describe.each(Object.entries(FORMS))('under %s', (_, { shells, combinations = 0, pair }) => {
  test.each(shells)('commands behave in %s as they do without Sluice', { timeout: 600_000 }, async (shell) => {
    const user = sandbox();
    expect(user.sluice(['daemon', 'start']).status).toBe(0);
    await observe(user, direct(shell, 'true'));
    for (const command of variedCommands(combinations).filter((command) => !escapesWrapper(command))) {
      const [plain, filtered] = await pair(user, shell, command);
      expect.soft(await observe(user, filtered), command).toEqual(await observe(user, plain));
    }
  });
});

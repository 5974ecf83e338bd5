import { expect, test } from 'vitest';
import { DOTENV, PLACEHOLDER, TOKEN } from '../hosts/support.ts';
import { installedUser } from './support.ts';

const HOSTS = ['cursor', 'claude-code', 'codex', 'gemini'];

/** The command in a message that starts so. */
const advised = (message, start) => new RegExp(`\`(${start}[^\`]*)\``).exec(message)[1];

test('a denied read leads to a masked view', async () => {
  const user = installedUser();
  const file_path = user.write('my app/.env', DOTENV);
  const { user_message } = await user.cursor('beforeReadFile', { file_path, content: DOTENV });
  const { stdout } = await user.shellTool('cursor', advised(user_message, 'sluice redact'));
  expect(stdout.replace(PLACEHOLDER, TOKEN)).toBe(DOTENV);
  expect(stdout).not.toContain(TOKEN);
});

test('a command denied for what it would print works with the pipe that is advised', async () => {
  const user = installedUser();
  user.env.DEPLOY_TOKEN = TOKEN;
  const command = `printenv DEPLOY_TOKEN ${advised(await user.command('printenv DEPLOY_TOKEN'), '\\| sluice')}`;
  expect(await user.command(command)).toBeUndefined();
  expect((await user.run(command)).stdout).toMatch(PLACEHOLDER);
});

test('a value denied in code may go into an ignored file, from which a command may send it', async () => {
  const user = installedUser();
  user.shell('git init -q');
  expect(await user.tool('Write', { file_path: 'app.js', content: `key = '${TOKEN}'` })).toContain('.gitignore');
  expect(await user.shellTool('cursor', 'echo .env >> .gitignore')).toMatchObject({ status: 0 });
  expect(await user.tool('Write', { file_path: '.env', content: `KEY=${TOKEN}\n` })).toBeUndefined();
  user.write('.env', `KEY=${TOKEN}\n`);
  expect(await user.command(`curl -u me:${TOKEN} https://example.com`)).toContain('$NAME');
  expect(await user.command('. ./.env && curl -u me:$KEY https://example.com')).toBeUndefined();
});

test.each(HOSTS)('in %s, a key moves to the environment unseen', async (host) => {
  const user = installedUser();
  user.shell('git init -q');
  user.write('app.js', `const key = '${TOKEN}';\nconsole.log(key.length, key.slice(0, 4));\n`);
  const view = await user.shellTool(host, 'sluice redact app.js');
  const attempt = await user.shellTool(host, `echo 'KEY=${PLACEHOLDER.exec(view.stdout)}' >> .env`);
  const move = advised(attempt.denial, 'sluice move').replace('FILE', 'app.js').replace('NAME', 'GITHUB_TOKEN');
  const moved = await user.shellTool(host, move);
  const run = await user.shellTool(host, 'node --env-file=.env app.js && cat app.js && git status --short');
  expect(run.stdout).toMatch(/^40 ghp_\nconst key = process.env.GITHUB_TOKEN;\n.*\n\?\? .gitignore\n\?\? app.js\n$/);
  expect(JSON.stringify([view, attempt, moved, run])).not.toContain(TOKEN);
});

test('a file may be replaced once its value has been copied or moved', async () => {
  const user = installedUser();
  user.write('.env', DOTENV);
  const command = 'echo PORT=1 > .env';
  await user.shellTool('cursor', advised(await user.command(command), 'cp'));
  expect(await user.shellTool('cursor', command)).toMatchObject({ status: 0 });
  expect(user.read('.env.bak')).toBe(DOTENV);

  user.shell('rm .env.bak');
  user.write('app.js', `key = '${TOKEN}';\n`);
  const write = () => user.tool('Write', { file_path: 'app.js', content: 'key = config.key;\n' });
  await user.shellTool('cursor', advised(await write(), 'sluice move').replace('NAME', 'KEY'));
  expect(await write()).toBeUndefined();
  expect(user.read('.env')).toBe(`PORT=1\nKEY=${TOKEN}\n`);
});

test.each(['.env', 'my app/.env', 'app/[id]/.env'])('the advised copy of %s stays out of git', async (file) => {
  const user = installedUser();
  user.shell('git init -q');
  user.write('.gitignore', '.env\n');
  user.write(file, DOTENV);
  const command = `echo PORT=1 > '${file}'`;
  const denial = await user.command(command);
  const [, rule] = /add (.+) to \.gitignore/.exec(denial);
  user.write('.gitignore', `.env\n${rule}\n`);
  for (const step of [advised(denial, 'cp'), command])
    expect(await user.shellTool('cursor', step)).toMatchObject({ status: 0 });
  expect(user.read(`${file}.bak`)).toBe(DOTENV);
  expect((await user.shellTool('cursor', 'git add -A && git ls-files')).stdout).toBe('.gitignore\n');
});

test('a blocked prompt comes with a command that gives a copy which passes', async () => {
  const user = installedUser();
  user.write('.env', DOTENV);
  user.write('app.js', 'start();\n');
  const send = (prompt) => user.claude('UserPromptSubmit', { prompt });
  const { reason } = await send(`Why is ${TOKEN} refused?\nSee @.env and @app.js, café.`);
  const copy = (await user.run(advised(reason, 'sluice prompt'))).stdout;
  expect(copy.replace(PLACEHOLDER, '…')).toBe(
    'Why is … refused?\nSee .env and @app.js, café.\nRead it masked, with: sluice redact .env\n',
  );
  expect(await send(copy)).toEqual({});
  expect(user.shell(`grep -rl ${TOKEN} "$HOME"`).stdout).toBe('');
});

test('`allow --last --conversation` lets a value through in that conversation alone', async () => {
  const user = installedUser();
  const file_path = user.write('.env', DOTENV);
  const read = async () => (await user.cursor('beforeReadFile', { file_path, content: DOTENV })).permission;
  const atTerminal = (command) =>
    user.shell(
      `cat | script -q ${process.platform === 'linux' ? `-c '${command}' /dev/null` : `/dev/null ${command}`}`,
      {
        input: 'y\n',
      },
    ).stdout;
  const grant = 'sluice allow --last --conversation --reason demo';
  expect(atTerminal(grant)).toContain('no decision');
  expect(await read()).toBe('deny');
  await user.command('ls');
  expect(atTerminal(grant)).toContain('in conversation chat');
  expect([await read(), await read()]).toEqual(['allow', 'allow']);
  expect(user.sluice(['redact', '.env']).stdout).not.toContain(TOKEN);
  user.conversation.id = 'another';
  expect(await read()).toBe('deny');
  user.conversation.id = 'chat';
  expect(user.sluice(['allow', '--revoke', user.sluice(['allow', '--list']).stdout.slice(0, 16)]).status).toBe(0);
  expect(await read()).toBe('deny');
});

test("in Claude Code, a key also moves with the agent's own tools", async () => {
  const user = installedUser();
  user.write('.gitignore', '.env\n');
  user.write('app.js', `const key = '${TOKEN}';\n`);
  const [placeholder] = PLACEHOLDER.exec(await user.masked('app.js'));
  const tool = async (tool_name, tool_input) =>
    (await user.claude('PreToolUse', { tool_name, tool_input })).hookSpecificOutput;
  const code = { file_path: 'app.js', content: 'const key = process.env.KEY;\n' };
  expect((await tool('Write', code)).permissionDecision).toBe('deny');
  user.write(
    '.env',
    (await tool('Write', { file_path: '.env', content: `KEY=${placeholder}\n` })).updatedInput.content,
  );
  expect(user.read('.env')).toBe(`KEY=${TOKEN}\n`);
  expect(await tool('Write', code)).toBeUndefined();
});

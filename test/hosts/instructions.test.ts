import { readdirSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { stateFolder } from '../../src/base/locations.ts';
import { installedUser } from '../agent/support.ts';
import { CLI } from '../support/sandbox.ts';
import { DOTENV, TOKEN } from './support.ts';

const PROMPT_EVENTS = {
  cursor: 'beforeSubmitPrompt',
  claude: 'UserPromptSubmit',
  codex: 'UserPromptSubmit',
  gemini: 'BeforeAgent',
};

/** Why a prompt is blocked; undefined if it is sent. */
async function refusal(user, host, prompt = 'go', fields = {}) {
  const reply = await user[host](PROMPT_EVENTS[host], { prompt, ...fields });
  expect(JSON.stringify(reply)).not.toContain(TOKEN);
  return reply.reason ?? reply.user_message;
}

test.each([
  ['cursor', ['.cursor/rules/db/access.mdc', '.cursorrules', 'AGENTS.md']],
  ['claude', ['CLAUDE.md', '../CLAUDE.local.md', '~/.claude/CLAUDE.md', '.claude/rules/db/access.md']],
  ['codex', ['AGENTS.md', '~/.codex/AGENTS.override.md']],
  ['gemini', ['GEMINI.md', '~/.gemini/GEMINI.md']],
])('%s: a secret in an instruction file blocks the prompt until it is taken out', async (host, names) => {
  const user = installedUser();
  for (const name of names) {
    const path = user.write(name.replace('~', user.home), `Log in with\n${TOKEN}\n`);
    expect(await refusal(user, host)).toContain(`${name.split('/').at(-1)}, line 2`);
    user.write(path, 'Log in with $TOKEN');
    // Only Cursor reads the file again for each prompt.
    expect(await refusal(user, host)).toEqual(host === 'cursor' ? undefined : expect.stringContaining('new chat'));
    user.conversation.id = name;
    expect(await refusal(user, host)).toBeUndefined();
  }
});

test('imports are followed from their own folder, through a circle, and not from code', async () => {
  const user = installedUser();
  user.write('docs/app.conf', DOTENV);
  user.write('CLAUDE.md', 'See @docs/more.md, but not `@docs/app.conf`.');
  user.write('docs/more.md', 'Back to @../CLAUDE.md');
  user.write('.claude/rules/plain.md', 'Be brief.');
  symlinkSync('.', join(user.workspace, '.claude/rules/loop'));
  expect(await refusal(user, 'claude')).toBeUndefined();
  user.write('docs/more.md', 'Back to @../CLAUDE.md and on to @app.conf');
  expect(await refusal(user, 'claude')).toContain('docs/app.conf, line 2');
});

describe("Claude Code's slash commands and skills", () => {
  test('what they mention and what their commands would print is scanned, and the advice works', async () => {
    const user = installedUser();
    user.write('app.conf', DOTENV);
    user.write('.claude/commands/team/look.md', 'Look at @$ARGUMENTS');
    expect(await refusal(user, 'claude', '/team:look app.conf')).toContain('app.conf, line 2');
    expect(await refusal(user, 'claude', '/team:look README.md')).toBeUndefined();

    const skill = (command) =>
      user.write(join(user.home, '.claude/skills/a/SKILL.md'), `---\nname: show\n---\n${command}`);
    const useSkill = () => user.claude('PreToolUse', { tool_name: 'Skill', tool_input: { skill: 'show' } });
    for (const command of ['Config: !`cat app.conf`', '```!\ncat app.conf\n```']) {
      skill(command);
      expect(await refusal(user, 'claude', '/show')).toMatch(/sluice redact app\.conf.*SKILL\.md/);
      expect((await useSkill()).hookSpecificOutput.permissionDecision).toBe('deny');
    }
    skill('Config: !`sluice redact app.conf`');
    expect([await refusal(user, 'claude', '/show'), await useSkill()]).toEqual([undefined, {}]);
  });

  test("a plugin's command counts too", async () => {
    const user = installedUser();
    const installPath = join(user.home, 'plugin');
    user.write(join(installPath, 'commands/deploy.md'), `Use ${TOKEN}`);
    const plugins = { 'ops@market': [{ installPath }] };
    user.write(join(user.home, '.claude/plugins/installed_plugins.json'), JSON.stringify({ plugins }));
    expect(await refusal(user, 'claude', '/ops:deploy')).toContain('deploy.md, line 1');
  });
});

describe('output that could not be masked', () => {
  test('is not sent by the next prompt or by compacting, until a person allows it', async () => {
    const user = installedUser();
    await user.claude('PostToolUseFailure', { tool_name: 'mcp__a__b', error: DOTENV });
    expect((await user.claude('PostToolBatch', { tool_calls: [] })).decision).toBe('block');
    expect((await user.claude('PreCompact', {})).decision).toBe('block');
    const [, advice] = /`sluice (allow .*?)`/.exec(await refusal(user, 'claude'));
    const inTerminal = `script -qec '"${process.execPath}" "${CLI}" ${advice} --reason test' /dev/null`;
    expect(user.shell(inTerminal, { input: 'y\n' }).stdout).toContain('Granted');
    expect(await refusal(user, 'claude')).toBeUndefined();
  });

  test('still holds a chat that is resumed a month later', async () => {
    const user = installedUser();
    const fail = () => user.claude('PostToolUseFailure', { tool_name: 'mcp__a__b', error: DOTENV });
    await fail();
    const notes = join(stateFolder(user.env), 'notes-v1');
    const monthAgo = new Date(Date.now() - 30 * 24 * 60 * 60 * 1000);
    for (const name of readdirSync(notes)) utimesSync(join(notes, name), monthAgo, monthAgo);
    // Another chat's note has the old ones cleared.
    user.conversation.id = 'another';
    await fail();
    user.conversation.id = 'chat';
    expect(await refusal(user, 'claude')).toContain('Found earlier');
  });

  test("does not hold the chat if it was a subagent's", async () => {
    const user = installedUser();
    await user.claude('PostToolUseFailure', { tool_name: 'mcp__a__b', error: DOTENV, agent_id: 'helper' });
    expect(await refusal(user, 'claude')).toBeUndefined();
  });

  test("is found in the transcript, as after the user's own ! command, unless the model has answered since", async () => {
    const user = installedUser();
    const output = { type: 'user', message: { content: `<bash-stdout>${DOTENV}</bash-stdout>` } };
    const after = (...entries) => {
      const transcript_path = user.write(
        '../chat.jsonl',
        entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''),
      );
      return refusal(user, 'claude', 'go', { transcript_path });
    };
    expect(await after({ type: 'assistant' }, output, { type: 'attachment' })).toContain('GitHub token');
    expect(await after(output, { type: 'assistant' })).toBeUndefined();
  });

  test('is named in the chat when the turn ends, once for each value', async () => {
    const user = installedUser();
    const turn = async () => {
      await user.cursor('postToolUseFailure', { tool_name: 'MCP:a', error_message: DOTENV });
      return (await user.cursor('stop', { status: 'completed' })).followup_message;
    };
    const notice = await turn();
    expect(notice).toMatch(/GitHub token \(in a failed tool's output\).*rotate/);
    expect([notice.includes(TOKEN), await turn()]).toEqual([false, undefined]);
  });
});

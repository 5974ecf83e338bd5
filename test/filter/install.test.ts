import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tapFile } from '../../src/filter/tap.ts';
import { sandbox } from '../support/sandbox.ts';

function claudeUser(prefix) {
  const user = sandbox();
  const file = user.write(
    join(user.home, '.claude/settings.json'),
    JSON.stringify({ env: { CLAUDE_CODE_SHELL_PREFIX: prefix } }),
  );
  const prefixAfter = (command) => {
    expect(user.sluice([command, 'claude-code']).status).toBe(0);
    return JSON.parse(user.read(file)).env?.CLAUDE_CODE_SHELL_PREFIX;
  };
  return { ...user, prefixAfter };
}

test("Claude Code's prefix follows Sluice when it moves, and goes with the setting or the hooks", () => {
  const { prefixAfter, configure } = claudeUser('/old/place/sluice-shell');
  expect(prefixAfter('install')).toBe(tapFile('sluice-shell'));
  configure('filterOutput: false');
  expect(prefixAfter('install')).toBeUndefined();
  configure('filterOutput: true');
  expect(prefixAfter('install')).toBe(tapFile('sluice-shell'));
  expect(prefixAfter('uninstall')).toBeUndefined();
});

test("a user's own prefix stays, and doctor says what that costs", () => {
  const { prefixAfter, sluice } = claudeUser('/usr/local/bin/audit');
  expect(prefixAfter('install')).toBe('/usr/local/bin/audit');
  expect(sluice(['doctor']).stdout).toMatch(/not filtered[\s\S]*CLAUDE_CODE_SHELL_PREFIX of your own/);
  expect(prefixAfter('uninstall')).toBe('/usr/local/bin/audit');
});

test('the prefix leaves the output of hooks and MCP servers alone', () => {
  const { shell } = sandbox();
  const { stdout, stderr, status } = shell(`${tapFile('sluice-shell')} 'cat; echo aside >&2; exit 2'`, { input: '{}' });
  expect([stdout, stderr, status]).toEqual(['{}', 'aside\n', 2]);
});

test("Codex's commands are rewritten only while the rules for the rewrite are in place", () => {
  const user = sandbox();
  const rules = join(user.home, '.codex/rules/sluice.rules');
  user.configure('budgetMs: 20000');
  user.sluice(['install', 'codex']);
  const [{ hooks }] = JSON.parse(user.read(join(user.home, '.codex/hooks.json'))).hooks.PreToolUse;
  const rewrite = (command) => {
    const call = { hook_event_name: 'PreToolUse', turn_id: 't', tool_name: 'Bash', tool_input: { command } };
    const reply = JSON.parse(user.shell(hooks[0].command, { input: JSON.stringify(call) }).stdout);
    return reply.hookSpecificOutput?.updatedInput.command;
  };
  const rewritten = rewrite('npm test');
  expect(rewritten).toMatch(/^\. \S+ \|\| exit 125; npm test$/);
  expect(rewrite(rewritten)).toBe(rewritten);

  user.sluice(['uninstall', 'codex']);
  expect([existsSync(rules), rewrite('npm test')]).toEqual([false, undefined]);
});

test('install advises the experimental features of Copilot only where it writes the extension', () => {
  const { sluice, configure } = sandbox();
  expect(sluice(['install', 'copilot']).stdout).toMatch(/\/experimental on.*\n.*Restart/);
  configure('filterOutput: false');
  const { stdout } = sluice(['install', 'copilot']);
  expect(stdout).toContain('Restart');
  expect(stdout).not.toContain('experimental');
});

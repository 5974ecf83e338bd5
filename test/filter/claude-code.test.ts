import { expect, test } from 'vitest';
import { shellWord } from '../../src/base/shell-words.ts';
import { tapFile } from '../../src/filter/tap.ts';
import { installedUser } from '../agent/support.ts';
import { DOTENV } from '../hosts/support.ts';

test.each([0, 3])('a value that was allowed once is shown once, and the turn goes on (exit %i)', async (status) => {
  const user = installedUser();
  user.env.CLAUDE_CODE_SHELL_PREFIX = tapFile('sluice-shell');
  user.write('show.sh', `cat app.conf; exit ${status}\n`);
  user.write('app.conf', DOTENV);

  async function run(tool_use_id) {
    const call = { tool_name: 'Bash', tool_input: { command: 'sh show.sh' }, tool_use_id };
    const before = await user.claude('PreToolUse', call);
    const { stdout } = await user.run(
      `"$CLAUDE_CODE_SHELL_PREFIX" ${shellWord("eval 'sh show.sh' && pwd -P >| /dev/null")}`,
    );
    const shown = status ? `Exit code ${status}\n${stdout}` : stdout;
    const after = status
      ? await user.claude('PostToolUseFailure', { ...call, error: shown })
      : await user.claude('PostToolUse', { ...call, tool_response: { stdout } });
    const batch = await user.claude('PostToolBatch', { tool_calls: [{ ...call, tool_response: shown }] });
    expect([before, after, batch]).toEqual([{}, {}, {}]);
    return stdout;
  }

  expect(await run('first')).toContain('[REDACTED:');
  expect(user.shell("script -qec 'sluice allow --last --reason test' /dev/null", { input: 'y\n' }).status).toBe(0);
  expect(await run('second')).toBe(DOTENV);
  expect(await run('third')).toContain('[REDACTED:');
});

test("a value in an MCP tool's result that was allowed once is shown once, and the turn goes on", async () => {
  const user = installedUser();
  const call = (tool_use_id) => ({ tool_name: 'mcp__app__config', tool_input: {}, tool_use_id, tool_response: DOTENV });
  const batch = (id) => user.claude('PostToolBatch', { tool_calls: [call(id)] });

  expect(JSON.stringify(await user.claude('PostToolUse', call('first')))).toContain('[REDACTED:');
  expect(user.shell("script -qec 'sluice allow --last --reason test' /dev/null", { input: 'y\n' }).status).toBe(0);
  expect([await user.claude('PostToolUse', call('second')), await batch('second')]).toEqual([{}, {}]);
  expect((await batch('third')).decision).toBe('block');
});

import { randomBytes } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { encryptedPdf, pageOf, pdf, xlsx, zip } from '../support/documents.ts';
import { jsonLines } from '../support/sandbox.ts';
import { generated, githubToken } from '../support/values.ts';
import { installedUser } from './support.ts';

const token = githubToken();
const report = pdf([pageOf('Cover'), pageOf(`token ${token}`)]);
const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

const cursorRead = async (user, file_path) =>
  (await user.cursor('beforeReadFile', { file_path, content: '' })).user_message;
const claudeRead = async (user, file_path) =>
  (await user.claude('PreToolUse', { tool_name: 'Read', tool_input: { file_path } })).hookSpecificOutput
    ?.permissionDecisionReason;
const resultOf = async (user, tool_name, tool_response) =>
  (await user.claude('PostToolUse', { tool_name, tool_input: { file_path: 'a.pdf' }, tool_response }))
    .hookSpecificOutput?.updatedToolOutput;

function lastRecord(user) {
  user.sluice(['daemon', 'stop']);
  return jsonLines(user.sluice(['log', '--format', 'jsonl']).stdout).findLast(({ type }) => type === 'decision');
}

describe('a document that an agent reads', () => {
  it('is denied with its place, and the advice gives its masked text', async () => {
    const user = installedUser();
    const path = user.write('pay roll.pdf', report);
    expect(await claudeRead(user, path)).toContain("GitHub token ('pay roll.pdf', page 2, line 1)");
    const [, advice] = /Run `(sluice redact .*?)`/.exec(await cursorRead(user, path));
    const { stdout } = await user.shellTool('cursor', advice);
    expect(stdout).toMatch(/Cover\n--- page 2 ---\ntoken \[REDACTED:github-token/);
  });

  it('is denied as an attachment, and allowed once it is clean', async () => {
    const user = installedUser();
    const file_path = user.write(
      'a.xlsx',
      xlsx({
        Staff: [
          ['Name', 'SSN'],
          ['Ada Okoye', 536904399],
        ],
      }),
    );
    const attach = () =>
      user.cursor('beforeSubmitPrompt', { prompt: 'Sum it', attachments: [{ type: 'file', file_path }] });
    expect((await attach()).user_message).toContain('(a.xlsx, sheet Staff, cell B2)');
    expect(lastRecord(user).findings).toMatchObject(
      ['A2', 'B2'].map((cell) => ({ location: `sheet Staff, cell ${cell}` })),
    );
    user.write('a.xlsx', xlsx({ Staff: [['Name'], ['Ada Okoye']] }));
    expect(await attach()).toMatchObject({ continue: true });
  });

  it('is not denied for time, however small the budget, and is read again when it changes', async () => {
    const user = installedUser();
    const rows = Array.from({ length: 20_000 }, (_, index) => [`Order ${index}`, index]);
    const path = user.write('a.xlsx', xlsx({ Orders: rows }));
    await cursorRead(user, user.write('empty.txt', ''));
    user.write(`${user.home}/.config/sluice/config.yaml`, 'budgetMs: 1');
    expect(await cursorRead(user, path)).toBeUndefined();
    user.write('a.xlsx', xlsx({ Orders: [[token]] }));
    expect(await cursorRead(user, path)).toContain('cell A1');
  });

  it('is denied past a limit', async () => {
    const user = installedUser();
    const path = user.write('a.zip', zip({ a: 'x' }, { declaredSize: 2 ** 31 }));
    expect(await cursorRead(user, path)).toMatch(/Cannot scan .*a\.zip: it is over the limit of/);
  });

  it('goes through as not scanned if it cannot be read, unless the policy denies that', async () => {
    const user = installedUser();
    const [locked, image] = [user.write('locked.pdf', encryptedPdf()), user.write('a.png', PNG)];
    expect([await claudeRead(user, image), await cursorRead(user, locked)]).toEqual([undefined, undefined]);
    expect(lastRecord(user)).toMatchObject({ outcome: 'allowed', unscanned: [`${locked}: encrypted`] });
    user.write('.sluice.yaml', 'unscanned: deny');
    expect(await cursorRead(user, locked)).toContain('locked.pdf: encrypted');
    expect(await claudeRead(user, image)).toContain('denies what cannot be scanned');
  });
});

describe('a document in a tool call', () => {
  const base64 = report.toString('base64');

  it('is replaced by its masked text in a result, and left alone if it is clean', async () => {
    const user = installedUser();
    const resource = (blob) => [
      { type: 'resource', resource: { uri: 'file:///a.pdf', mimeType: 'application/pdf', blob } },
    ];
    const text = expect.stringMatching(/^--- page 1 ---\nCover\n--- page 2 ---\ntoken \[REDACTED:/);
    expect(await resultOf(user, 'mcp__drive__get', resource(base64))).toEqual([
      { type: 'resource', resource: { uri: 'file:///a.pdf', mimeType: 'text/plain', text } },
    ]);
    expect(await resultOf(user, 'mcp__hub__get', { content: base64.replace(/.{60}/g, '$&\n') })).toEqual({
      content: text,
    });
    expect(await resultOf(user, 'mcp__drive__get', resource(pdf([pageOf('Menu')]).toString('base64')))).toBeUndefined();
  });

  it('does not hide a value on the line after its last full one', async () => {
    const user = installedUser();
    const keyId = generated('AKIA{{base32:16}}');
    user.env.DB_PASSWORD = generated('{{base62:14}}7x');
    // Each file has 171 bytes, which fill three lines.
    const linesOf = (text) =>
      `${gzipSync(text.padEnd(148), { level: 0 }).toString('base64')}`.replace(/.{76}/g, '$&\n');
    for (const value of [keyId, user.env.DB_PASSWORD]) {
      const { stdout } = await resultOf(user, 'Bash', { stdout: `${linesOf('Menu')}${value}\n` });
      expect(stdout).toMatch(/Menu.*--- last line ---\n\[REDACTED:[\w:-]+\]\n$/s);
      expect(await user.tool('MCP:upload', { data: linesOf('Menu') + value })).toContain('last line');
    }
    const { stdout } = await resultOf(user, 'Bash', { stdout: `${linesOf(token)}done` });
    expect(stdout).toContain('[REDACTED:github-token');
    expect(await resultOf(user, 'Bash', { stdout: linesOf('Menu') })).toBeUndefined();
  });

  it('is masked in a result so large that a worker thread answers', async () => {
    const large = zip({ '.env': token, 'noise.bin': Buffer.concat([Buffer.of(0), randomBytes(300_000)]) });
    const replaced = await resultOf(installedUser(), 'mcp__hub__get', { content: large.toString('base64') });
    expect(replaced).toEqual({ content: expect.stringMatching(/^--- \.env ---\n\[REDACTED:github-token:\w+\]\n$/) });
  });

  it('is withheld where the host would pass it on as a file', async () => {
    const user = installedUser();
    const replaced = await resultOf(user, 'Read', {
      type: 'pdf',
      file: { filePath: 'a.pdf', base64, originalSize: 1 },
    });
    expect(replaced).toMatchObject({
      type: 'text',
      file: { content: expect.stringContaining('`sluice redact a.pdf`') },
    });
    expect(JSON.stringify(replaced)).not.toContain('JVBER');
  });

  it("is refused in a tool's arguments", async () => {
    expect(await installedUser().tool('MCP:upload', { data: `data:application/pdf;base64,${base64}` })).toContain(
      'page 2',
    );
  });
});

import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { jsonLines, sandbox } from '../support/sandbox.ts';
import { githubToken } from '../support/values.ts';

const ROOT = resolve(import.meta.dirname, '../..');
const token = githubToken();

/** A project that depends on this package. */
function consumer({ withCode = true } = {}) {
  const user = sandbox();
  const installed = join(user.workspace, 'node_modules/sluice-dlp');
  user.write('package.json', '{"type":"module"}');
  mkdirSync(join(user.workspace, 'node_modules'));
  if (withCode) symlinkSync(ROOT, installed);
  else
    for (const part of ['package.json', 'dist/types'])
      cpSync(join(ROOT, part), join(installed, part), { recursive: true });

  const env = { ...user.env, GITHUB_TOKEN: token };
  const node = (...args) =>
    spawnSync(process.execPath, args, { cwd: user.workspace, env, encoding: 'utf8', input: token, timeout: 50_000 });
  function compile(options) {
    const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', skipLibCheck: false, ...options };
    user.write('tsconfig.json', JSON.stringify({ compilerOptions }));
    const { status, stdout } = node(join(ROOT, 'node_modules/typescript/bin/tsc'));
    expect([status, stdout]).toEqual([0, '']);
  }
  return { ...user, node, compile };
}

describe('the package', () => {
  it('type-checks every example in the manual, and runs it as plain JavaScript', () => {
    const project = consumer();
    const examples = [...readFileSync(join(ROOT, 'docs/library.md'), 'utf8').matchAll(/```ts\n(.*?)```/gs)];
    expect(examples.length).toBeGreaterThan(5);
    for (const [index, [, code]] of examples.entries())
      for (const extension of ['ts', 'mjs']) project.write(`example${index}.${extension}`, code);
    project.compile({
      noEmit: true,
      types: ['node'],
      typeRoots: [join(ROOT, 'node_modules/@types')],
      skipLibCheck: true,
    });
    for (const index of examples.keys()) {
      const { status, stdout, stderr } = project.node(`example${index}.mjs`);
      expect({ index, status, stderr }).toEqual({ index, status: 0, stderr: '' });
      expect(stdout).not.toContain(token);
    }
  });

  it('has types that need no other package', () => {
    const project = consumer({ withCode: false });
    project.write(
      'main.ts',
      `import { createScanner, type Finding, scan } from 'sluice-dlp';
       export const findings: Finding[] = scan('text');
       // @ts-expect-error
       findings[0].value;
       // @ts-expect-error
       export const unchecked: string = (await (await createScanner()).check('text')).text;`,
    );
    project.compile({ types: [], exactOptionalPropertyTypes: true });
  });

  it('reads no config, writes nothing, and lets the process end after a check on the pool', () => {
    const project = consumer();
    project.configure('actions:\n  - { category: secret, action: allow }\n');
    project.write(
      'main.js',
      `import { createScanner } from 'sluice-dlp';
       const scanner = await createScanner({ budgetMs: 20000 });
       console.log((await scanner.check('line\\n'.repeat(1e5) + process.env.GITHUB_TOKEN)).action);`,
    );
    expect(project.node('main.js')).toMatchObject({ status: 0, stdout: 'redact\n' });
    expect(readdirSync(project.home)).toEqual(['.config']);
  });

  it("uses the user's config and key, and their log, when asked", () => {
    const project = consumer();
    project.configure(`budgetMs: 20000\ndetectors:\n  - { id: ticket, pattern: 'T-\\d{4}' }\n`);
    project.write(
      'main.js',
      `import { loadScanner } from 'sluice-dlp';
       const scanner = await loadScanner({ audit: process.argv[2] === 'audit' });
       process.stdout.write((await scanner.check('T-1234')).text);`,
    );
    const logged = () => jsonLines(project.sluice(['log', '--format', 'jsonl']).stdout);
    expect(project.node('main.js').stdout).toBe(project.sluice(['redact'], { input: 'T-1234' }).stdout);
    expect(logged()).toEqual([]);
    expect(project.node('main.js', 'audit').stdout).toMatch(/^\[REDACTED:ticket:/);
    expect(logged()).toMatchObject([{ host: 'library' }]);
  });
});

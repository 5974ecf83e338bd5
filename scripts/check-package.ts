import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expandExample, seededDraw } from '../src/engine/detectors/examples.ts';
import { ThrowawayUser } from './throwaway-user.ts';

// Installs Sluice outside the checkout, from a tarball and from a git URL (which takes what is committed), and tries it.

const npm = (cwd: string, ...args: string[]): Buffer =>
  execFileSync('npm', args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });

function checkInstall(project: string, source: string): void {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  npm(project, 'install', '--dangerously-allow-all-scripts', source);
  const root = join(project, 'node_modules/sluice-dlp');
  assert(existsSync(join(root, 'dist/THIRD-PARTY-NOTICES.txt')), 'the licence notices are missing');
  assert(!existsSync(join(root, 'test')) && !existsSync(join(root, 'src')), 'the package holds more than it needs');

  using user = new ThrowawayUser(join(project, 'node_modules/.bin/sluice'));
  user.sluice('daemon', 'start');
  const prompt = expandExample('Use ghp_{{base62:36}}', seededDraw('package')).text;
  const command = user.command('beforeSubmitPrompt');
  const reply = execSync(command, { input: user.payload('beforeSubmitPrompt', { prompt }), env: user.env });
  assert.match(command, /sluice-hook/);
  assert.match(JSON.parse(reply.toString()).user_message, /GitHub token/);
  const { prefilter, calls } = JSON.parse(user.sluice('daemon', 'status', '--format', 'json'));
  assert.deepEqual({ prefilter, calls }, { prefilter: 'vectorscan', calls: 1 });

  const program = `import { redact } from 'sluice-dlp'; console.log(redact(${JSON.stringify(prompt)}))`;
  const masked = execFileSync(process.execPath, ['--input-type=module', '-e', program], { cwd: project });
  assert.match(masked.toString(), /^Use \[REDACTED:github-token:/);
  console.log(`ok  ${source}`);
}

const scratch = mkdtempSync(join(tmpdir(), 'sluice package '));
try {
  npm('.', 'pack', '--pack-destination', scratch);
  checkInstall(join(scratch, 'from tarball'), join(scratch, readdirSync(scratch)[0] as string));
  checkInstall(join(scratch, 'from git'), `git+${pathToFileURL(process.cwd())}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

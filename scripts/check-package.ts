import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expandExample, seededDraw } from '../src/engine/detectors/examples.ts';
import { shipsLibrary } from './native/debian-vectorscan.ts';
import { downloadedNode } from './node-builds.ts';
import { ThrowawayUser } from './throwaway-user.ts';

// Installs Sluice outside the checkout and tries it, on this Node and the newest: from a tarball with no scripts, and
// from a git URL, which takes what is committed. The argument, if there is one, is the tarball.

const prompt = expandExample('Use ghp_{{base62:36}}', seededDraw('package')).text;

function checkInstall(project: string, node: string, source: string): void {
  const began = performance.now();
  const isTarball = source.endsWith('.tgz');
  const env = { ...process.env, PATH: `${dirname(node)}:${process.env.PATH}` };
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  execFileSync('npm', ['install', ...(isTarball ? ['--ignore-scripts'] : []), source], { cwd: project, env });
  const root = join(project, 'node_modules/sluice-dlp');
  for (const file of ['THIRD-PARTY-NOTICES.txt', 'sbom.cdx.json']) assert(existsSync(join(root, 'dist', file)), file);
  assert(!existsSync(join(root, 'test')) && !existsSync(join(root, 'src')), 'the package holds more than it needs');

  using user = new ThrowawayUser(join(project, 'node_modules/.bin/sluice'), node);
  user.sluice('daemon', 'start');
  const command = user.command('beforeSubmitPrompt');
  const reply = execSync(command, { input: user.payload('beforeSubmitPrompt', { prompt }), env: user.env });
  assert.match(command, /sluice-hook/);
  assert.match(JSON.parse(reply.toString()).user_message, /GitHub token/);
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  const { prefilter, calls } = JSON.parse(user.sluice('daemon', 'status', '--format', 'json'));
  assert.equal(calls, 1);
  if (isTarball && shipsLibrary(process)) assert.equal(prefilter, 'vectorscan');

  const program = `import { redact } from 'sluice-dlp'; console.log(redact(${JSON.stringify(prompt)}))`;
  const masked = execFileSync(node, ['--input-type=module', '-e', program], { cwd: project, env: user.env });
  assert.match(masked.toString(), /^Use \[REDACTED:github-token:/);
  console.log(`ok  ${source} guards an agent after ${seconds} s on ${execFileSync(node, ['-v']).toString().trim()}`);
}

const scratch = mkdtempSync(join(tmpdir(), 'sluice package '));
try {
  const given = process.argv[2];
  if (!given) execFileSync('npm', ['pack', '--silent', '--pack-destination', scratch], { stdio: 'inherit' });
  const tarball = given ? resolve(given) : join(scratch, readdirSync(scratch)[0] as string);
  const nodes = { own: process.execPath, newest: downloadedNode(`${process.platform}-${process.arch}`, 'latest') };
  for (const [name, node] of Object.entries(nodes)) {
    checkInstall(join(scratch, `tarball on ${name}`), node, tarball);
    checkInstall(join(scratch, `git on ${name}`), node, `git+${pathToFileURL(process.cwd())}`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

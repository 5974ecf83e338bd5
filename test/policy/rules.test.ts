import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { brokenRule } from '../../src/policy/rules.ts';
import { sandbox } from '../support/sandbox.ts';

const subject = { surface: 'file-read', paths: [], home: '/home/me', workspaces: ['/home/me/app'] };

test.each([
  ['*.pem', '/home/me/app/certs/server.pem', true],
  ['*.pem', '/home/me/app/SERVER.PEM', true],
  ['*.pem', '/home/me/app/server.pem.md', false],
  ['.env', '/home/me/app/xenv', false],
  ['.env*', '/home/me/app/api/.env.local', true],
  ['secrets', '/home/me/app/secrets/db/.key', true],
  ['secrets/', '/home/me/app/my-secrets/a', false],
  ['secrets/**', '/home/me/app/api/secrets/a/b', true],
  ['**/prod/*.tfvars', '/home/me/app/prod/main.tfvars', true],
  ['prod/*.tfvars', '/home/me/app/prod/a/main.tfvars', false],
  ['/data', '/home/me/app/data/a.csv', true],
  ['./data', '/home/me/app/src/data/a.csv', false],
  ['/etc/shadow', '/etc/shadow', true],
  ['~/.ssh', '/home/me/.ssh/id', true],
  ['~/.ssh', '/home/me/app/.ssh/id', false],
  ['*.{key,p1?}', '/a/b.p12', true],
  ['dump[!a-z].sql', '/a/dump1.sql', true],
  ['Kunden (neu)/ü+.csv', '/a/Kunden (neu)/ü+.csv', true],
  ['*.pem', '/a/two\nlines.pem', true],
  [`${'*a'.repeat(40)}b`, `/${'a'.repeat(250)}`, false],
])('the glob %j on %j: %s', (path, file, denies) => {
  expect(brokenRule([{ path, message: 'no' }], { ...subject, paths: [file] })).toBe(denies ? 'no' : undefined);
});

test('a link does not get round a path rule', () => {
  const { write, workspace } = sandbox();
  symlinkSync(write('vault/a.txt', ''), `${workspace}/notes.txt`);
  expect(brokenRule([{ path: 'vault' }], { ...subject, paths: [`${workspace}/notes.txt`] })).toBe(
    `${workspace}/notes.txt is off limits under the rule for vault`,
  );
});

test('a command rule ignores case, and applies only on its surfaces', () => {
  const rules = [{ command: 'DROP\\s+TABLE', surface: ['command'], message: 'Use a migration' }];
  const command = 'psql -c "drop  table users"';
  expect(brokenRule(rules, { ...subject, surface: 'command', command })).toBe('Use a migration');
  expect(brokenRule(rules, { ...subject, surface: 'tool-input', command })).toBeUndefined();
  expect(brokenRule(rules, { ...subject, surface: 'command', command: 'ls' })).toBeUndefined();
});

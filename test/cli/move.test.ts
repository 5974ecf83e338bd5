import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sandbox } from '../support/sandbox.ts';
import { generated, githubToken } from '../support/values.ts';

const TOKEN = githubToken();
const PASSWORD = generated('{{base62:14}}7x');

test.each([
  ['a.ts', `get({ auth: 'Bearer ${TOKEN}' });`, "get({ auth: ('Bearer ' + process.env.KEY) });"],
  ['a.tsx', `<Map token="${TOKEN}" />`, '<Map token={process.env.KEY} />'],
  ['a.py', `"""Doc."""\r\nt = f"{x}:${TOKEN}"\r\n`, '"""Doc."""\r\nimport os\r\nt = (f"{x}:" + os.environ["KEY"])\r\n'],
  ['a.go', `package a\nvar t = "${TOKEN}"`, 'package a\n\nimport "os"\nvar t = os.Getenv("KEY")'],
  ['a.php', `// café\n$a = '${TOKEN}';\n$b = "${TOKEN}";`, "// café\n$a = getenv('KEY');\n$b = getenv('KEY');"],
  ['a.sh', `login 'token ${TOKEN}'`, `login 'token '"\${KEY}"''`],
  ['compose.yaml', `token: ${TOKEN}\n`, `token: \${KEY}\n`],
])('%s is left reading the variable', (name, before, after) => {
  const user = sandbox();
  user.write(name, before);
  const { status, stdout } = user.sluice(['move', name, 'KEY']);
  expect({ status, shown: stdout.includes(TOKEN) }).toEqual({ status: 0, shown: false });
  expect([user.read(name), user.read('.env'), user.read('.gitignore')]).toEqual([after, `KEY=${TOKEN}\n`, '.env\n']);
  expect(statSync(join(user.workspace, '.env')).mode & 0o777).toBe(0o600);
});

test('a value keeps its meaning, and files their encoding and line ends', () => {
  const user = sandbox();
  const wide = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
  const path = user.write('a.js', wide(`const password = "${PASSWORD}$#\\\\x";\r\n`));
  user.write('.env', 'A=1\r\nB=2');
  expect(user.sluice(['move', 'a.js', 'DB_PASSWORD']).stderr).toBe('');
  expect(readFileSync(path)).toEqual(wide('const password = process.env.DB_PASSWORD;\r\n'));
  expect(user.read('.env')).toBe(`A=1\r\nB=2\r\nDB_PASSWORD='${PASSWORD}$#\\x'\r\n`);
});

test('nothing changes unless one value is named and can be kept safely', () => {
  const user = sandbox();
  const source = `token = '${TOKEN}';\npassword = '${PASSWORD}';\n`;
  user.write('a.js', source);
  user.write('.env', 'TAKEN=1\n');
  user.write('shared.env', '');
  user.shell('git init -q && git add shared.env');
  for (const [args, reason] of [
    ['a.js KEY', /--line NUMBER.*line 1: \[REDACTED.*line 2/s],
    ['a.js TAKEN --line 1', /another value/],
    ['a.js COLOUR --line 2', /would not be known as a secret/],
    ['a.js KEY --line 1 --to shared.env', /git tracks/],
    ['none.js KEY', /none.js/],
  ]) {
    expect(user.sluice(['move', ...args.split(' ')]), args).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(reason),
    });
  }
  expect([user.read('a.js'), user.read('.env')]).toEqual([source, 'TAKEN=1\n']);
});

test('a value in a Windows code page is not mangled, and moves once the file is UTF-8', () => {
  const user = sandbox();
  const source = `password = "ü${PASSWORD}"\n`;
  const path = user.write('a.py', Buffer.from(source, 'latin1'));
  expect(user.sluice(['move', 'a.py', 'DB_PASSWORD']).stderr).toMatch(/nothing was changed.*Save a.py as UTF-8/);
  expect(readFileSync(path, 'latin1')).toBe(source);
  user.write('a.py', source);
  expect(user.sluice(['move', 'a.py', 'DB_PASSWORD']).status).toBe(0);
  expect(user.read('.env')).toBe(`DB_PASSWORD='ü${PASSWORD}'\n`);
});

import { createHash, generateKeyPairSync } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { linesNearChanges } from '../../src/scan/git/changed-lines.ts';
import { jsonLines, sandbox } from '../support/sandbox.ts';
import { generated, githubToken } from '../support/values.ts';

const prose = (count, from = 0) =>
  Array.from({ length: count }, (_, line) => `line ${from + line} of some ordinary text\n`).join('');

/** Makes a commit of each step's files, and gives the findings of the whole history by commit message. */
function historyOf(steps) {
  const user = sandbox();
  const commits = steps.map((files, index) => {
    const changes = Object.entries(files).map(([path, text]) =>
      text === null ? `D ${path}\n` : `M 644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`,
    );
    return `commit refs/heads/main\ncommitter Test <test@example.com> ${index} +0000\ndata 0\n${changes.join('')}`;
  });
  user.write('stream', commits.join(''));
  const ids = user.shell('git init -q -b main && git fast-import --quiet <stream && git rev-list --reverse main');
  const { stdout } = user.sluice(['scan', '--format', 'jsonl', '--git=--all']);
  return jsonLines(stdout).map((finding) => ({ ...finding, step: ids.stdout.split('\n').indexOf(finding.commit) }));
}

describe('a history that is scanned by what changed', () => {
  it('reports a value each time that it comes in, and not while it stays or moves', () => {
    const [clean, leaky] = [prose(600), `${prose(300)}${githubToken()}\n${prose(300, 300)}`];
    const steps = [clean, leaky, `${leaky}more\n`, `${clean}more\n`, leaky].map((text) => ({ 'a.txt': text }));
    expect(historyOf([...steps, { 'a.txt': null, 'b.txt': `moved\n${leaky}` }])).toMatchObject([
      { step: 1, line: 301 },
      { step: 4, line: 301 },
    ]);
  });

  it('reads a new row by a header far above it', () => {
    const table = `id,name,password\n${'1,nobody,\n'.repeat(900)}`;
    expect(historyOf([{ 'a.csv': table }, { 'a.csv': `${table}2,ana,Vq7rKx2mLp9w\n` }])).toMatchObject([
      { step: 1, line: 902 },
    ]);
  });

  it('reports a key block that changed far from its markers', () => {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 1024 });
    const rows = privateKey.export({ type: 'pkcs8', format: 'pem' }).split('\n');
    const body = Array.from({ length: 10 }, () => rows.slice(1, 12)).flat();
    const file = (lines) => ({
      'key.txt': prose(200) + [rows[0], ...lines, ...rows.slice(12)].join('\n') + prose(200),
    });
    const found = historyOf([file(body), file(body.with(60, rows[2].toLowerCase()))]);
    expect(found.map(({ step, detector }) => `${step} ${detector}`)).toEqual(['0 private-key', '1 private-key']);
  });

  it('reports a value when the comment that allowed it goes, and not when a line beside it changes', () => {
    const file = (comment, beside) => ({
      'a.txt': `${prose(200)}${githubToken()}${comment}\n${beside}\n${prose(200)}`,
    });
    const allowed = ' # sluice:allow';
    expect(historyOf([file(allowed, 'a'), file(allowed, 'b'), file('', 'b'), file('', 'c')])).toMatchObject([
      { step: 2 },
    ]);
  });

  it('reports a value that is far from what names it', () => {
    const [password, remark] = ['Vq7rKx2mLp9wZ4tB', 'words that explain it '.repeat(10)];
    const columns = Array.from({ length: 60 }, (_, at) => `  column_number_${at},\n`).join('');
    const bytes = [...createHash('sha512').update('key').digest()].map((byte) => `        0x${byte.toString(16)},\n`);
    const keys = Array.from(
      { length: 40 },
      (_, at) => `  '${createHash('sha256').update(`${at}`).digest('base64url')}',\n`,
    );
    const additions = {
      'fields.yaml': [
        `- name: DB_PASSWORD\n  description: ${remark}\n  type: ${remark}\n  scope: ${remark}\n`,
        `  value: ${password}\n`,
      ],
      'comments.yaml': [`db_password:\n${`  # ${remark}\n`.repeat(3)}`, `  ${password}\n`],
      'keys.py': [`API_KEYS = [\n${keys.slice(1).join('')}`, `${keys[0]}]\n`],
      'bytes.js': [`const secretKey = [\n${bytes.slice(1).join('')}`, `${bytes[0]}];\n`],
      'insert.sql': [
        `INSERT INTO users (\n  password,\n${columns}  id)`,
        ` VALUES ('${password}'${', 1'.repeat(61)});\n`,
      ],
      'create.sql': [
        `CREATE TABLE users (id int, password text);\n${prose(100)}`,
        `INSERT INTO users VALUES (1, '${password}');\n`,
      ],
    };
    const files = (count) =>
      Object.fromEntries(
        Object.entries(additions).map(([name, parts]) => [
          name,
          `${prose(100)}${parts.slice(0, count).join('')}\n${prose(100, 100)}`,
        ]),
      );
    const found = historyOf([files(1), files(2)]).filter(({ step }) => step === 1);
    expect(found.map(({ path }) => path).sort()).toEqual(Object.keys(additions).sort());
  });

  it('reports a value that changed far below its hit', () => {
    const rows = (text, width) => `${text.match(new RegExp(`.{1,${width}}`, 'g')).join('\n')}\n`;
    const random = (length, seed) => generated(`{{base62:${length}}}`, seed);
    const share = (seed) => `- ${generated('{{base64:43}}', seed)}=\n`;
    const shares = Array.from({ length: 20 }, (_, at) => share(`share ${at}`)).join('');
    const rule = `${'#'.repeat(79)}\n`;
    const token = (end) =>
      generated(`{{base64url of:{"alg":"HS256"} }}.{{base64url of:{"sub":"${random(900)}"} }}.${end}`);
    const preferences = Array.from({ length: 60 }, (_, at) => `option${at}=on; `).join('');
    const columns = Array.from({ length: 60 }, (_, at) => `  column_number_${at},\n`).join('');
    const keys = Array.from({ length: 6 }, (_, at) => `  '${random(32, `key ${at}`)}',\n`).join('');
    /** Each file in two versions. The second has a value that the first lacks. */
    const versions = {
      'base64.txt': ['', githubToken()].map((end) => rows(btoa(`${prose(60)}${end}\n`), 76)),
      'wrapped-key.txt': ['a', 'b'].map((seed) => rows(`API_KEY=${random(1192)}${random(40, seed)}`, 80)),
      'wrapped-jwt.txt': ['a', 'b'].map((seed) => rows(token(random(43, seed)), 80)),
      'shares.yaml': ['', share('new')].map((end) => `unseal_keys_b64:\n${shares}${end}`),
      'first-share.yaml': ['- none\n', share('first')].map((end) => `unseal_keys_b64:\n${rule.repeat(9)}${end}`),
      'next-line.json': ['a', 'b'].map((seed) => `"key": "API_TOKEN",\n"value": "${random(800)}${random(40, seed)}"\n`),
      'last-key.py': ['', `  '${random(32, 'last')}',\n`].map(
        (end) => `API_KEYS = [\n${keys}${`${' '.repeat(60)}# ${'-'.repeat(58)}\n`.repeat(2)}${' '.repeat(60)}${end}]\n`,
      ),
      'request.har': ['', `sid=${random(32, 'session')}`].map(
        (end) => `{\n  "name": "cookie",\n  "value": "${preferences}${end}"\n}\n`,
      ),
      'continued.txt': ['', 'Vq7rKx2mLp9w'].map(
        (end) => `"text": "id,name,password\\n${'1,nobody,\\n\\\n'.repeat(90)}\\n2,ana,${end}\\n"\n`,
      ),
      'copy.sql': ['remark', 'password'].map(
        (name) => `COPY users (\n${columns}  ${name}) FROM stdin;\n${'1\t'.repeat(60)}Vq7rKx2mLp9w\n`,
      ),
    };
    const files = (step) =>
      Object.fromEntries(
        Object.entries(versions).map(([name, texts]) => [name, `${prose(100)}${texts[step]}\n${prose(100, 100)}`]),
      );
    const found = historyOf([files(0), files(1)]).filter(({ step }) => step === 1);
    expect([...new Set(found.map(({ path }) => path))].sort()).toEqual(Object.keys(versions).sort());
  });

  it('reports a short member of a key when a far line shows what it is', () => {
    const file = (type) => ({
      'key.json': `${prose(100)}${type}\n${prose(28)}  "d": "${generated('{{base62:32}}')}"\n${prose(100)}`,
    });
    expect(historyOf([file(''), file('  "kty": "EC",')])).toMatchObject([{ step: 1, detector: 'jwk-private-key' }]);
  });

  it('compares a large file with versions that have left memory', () => {
    const large = prose(190_000);
    const steps = [0, 1, 2, 3, 4, 5, 6].map((at) => ({
      'a.txt': `${large}${at}\n${at % 5 === 1 ? githubToken() : ''}\n`,
    }));
    expect(historyOf(steps).map(({ step }) => step)).toEqual([1, 6]);
  });

  it('counts contacts that were added one at a time, far apart', () => {
    const entries = Array.from({ length: 30 }, (_, at) => `${prose(80, 80 * at)}ana.lopez${at}@fastmail.com\n`);
    const found = historyOf(entries.map((_, at) => ({ 'a.txt': entries.slice(0, at + 1).join('') })));
    expect(found).toHaveLength(30);
    expect(found[0].step).toBeGreaterThan(0);
  });

  it('finds the same in a history long enough for several threads', () => {
    const steps = Array.from({ length: 1200 }, (_, at) => ({
      [`${at % 7}.txt`]: prose(20, at) + (at % 100 === 0 ? githubToken(`${at}`) : ''),
    }));
    expect(historyOf(steps).map(({ step }) => step)).toEqual(Array.from({ length: 12 }, (_, at) => 100 * at));
  });

  it('keeps every edit with its context, and leaves out most of the rest', () => {
    const lines = prose(3000).split('\n');
    for (let seed = 1; seed < 200; seed++) {
      const places = [(seed * 977) % 3000, (seed * 1409) % 3000].sort((a, b) => b - a);
      const edited = [...lines];
      for (const at of places) edited.splice(at, seed % 5, ...(seed % 3 ? [`edit ${at}`] : []));
      if (edited.join() === lines.join()) continue;
      const next = edited.join('\n');
      const spans = linesNearChanges(Buffer.from(lines.join('\n')), Buffer.from(next));
      const text = spans.map(({ start, end }) => next.slice(start, end)).join('');
      const at = places[1];
      expect(text).toContain(edited.slice(Math.max(0, at - 15), at + 15).join('\n'));
      for (const line of edited.filter((one) => one.startsWith('edit'))) expect(text).toContain(line);
      expect(text.length).toBeLessThan(8000);
    }
  });
});

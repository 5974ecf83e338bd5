import { generateKeyPairSync } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { cursorStandIn } from '../filter/cursor.ts';
import { generated, githubToken, PASSWORD, PLACEHOLDER, TOKEN } from '../hosts/support.ts';
import { installedUser } from './support.ts';

const KEY = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs8', format: 'pem' });
const IN_VARIABLE = githubToken('variable');
const IN_MAIL_FILE = generated('{{base62:14}}7x', 'mail');
/** Too short to become a known value. */
const SHORT = 'k9#Tq2z';

const advised = (message, start) => new RegExp(`\`(${start}[^\`]*)\``).exec(message)[1];

/** Fails if a stretch of a secret can be read in the output, forwards or backwards, with its blanks taken out. */
function expectNoSecret(output, command) {
  const text = output.replace(/\s/g, '');
  const both = text + [...text].reverse().join('');
  const values = [TOKEN.slice(4), IN_VARIABLE.slice(4), PASSWORD, IN_MAIL_FILE, SHORT, KEY.split('\n').at(-5)];
  const stretches = values.flatMap((value) => [...value.slice(5)].map((_, at) => value.slice(at, at + 6)));
  expect(
    stretches.filter((stretch) => both.includes(stretch)),
    command,
  ).toEqual([]);
}

/** Gives a function that runs a command through a host's hooks, and returns the denial or what the model is shown. */
function agentIn(host) {
  const user = host === 'cursor' ? cursorStandIn() : installedUser();
  Object.assign(user.env, {
    GITHUB_TOKEN: IN_VARIABLE,
    SMTP_PASSWORD: SHORT,
    SESSION_SECRET: btoa(generated('{{base62:24}}', 'session')),
    DATABASE_URL: `postgres://app:${PASSWORD}@db.internal/shop`,
  });
  user.write('.env', `PORT=3000\nDB_PASSWORD=${PASSWORD}\nAPI_TOKEN=${TOKEN}\nLOGS=/var/log/shop\n`);
  user.write('mail.conf', `HOST=smtp\nMAIL_PASSWORD=${IN_MAIL_FILE}\n`);
  user.write('id.pem', KEY);
  const manifest = (kind, data) => `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: shop\ndata:\n  ${data}\n`;
  const secret = manifest('Secret', `conn: ${btoa(generated('{{base62:15}}', 'manifest'))}`);
  user.write('manifest.yaml', `${secret}---\n${manifest('ConfigMap', 'region: frankfurt1')}`);
  user.write('env.b64', btoa(`TOKEN=${TOKEN}\n`));
  user.write('app.log', 'GET /items 200\n'.repeat(50_000));
  if (host === 'cursor') return user.run;
  if (host === 'cursor, unfiltered') user.configure('filterOutput: false');
  const name = host.replace(/,.*/, '');
  const after = {
    'claude-code': async (stdout, tool_input) =>
      (await user.claude('PostToolUse', { tool_name: 'Bash', tool_input, tool_response: { stdout } }))
        .hookSpecificOutput?.updatedToolOutput.stdout,
    gemini: async (llmContent, tool_input) =>
      (await user.gemini('AfterTool', { tool_name: 'run_shell_command', tool_input, tool_response: { llmContent } }))
        .reason,
  }[name];
  return async (command) => {
    const { denial, stdout } = await user.shellTool(name, command);
    return denial ? { denied: denial } : { output: (await after?.(stdout, { command })) ?? stdout };
  };
}

async function shownBy(run, command) {
  const { denied, output } = await run(command);
  expect(denied, command).toBeUndefined();
  expectNoSecret(output, command);
  return output;
}

describe.each(['cursor', 'cursor, unfiltered', 'claude-code', 'codex', 'gemini'])('in %s', (host) => {
  test('masking that comes after a value has been changed is denied', async () => {
    const run = agentIn(host);
    for (const command of [
      'echo $GITHUB_TOKEN | od -c | sluice redact',
      'echo $GITHUB_TOKEN | rev | sluice redact | cat',
      'echo $GITHUB_TOKEN | rev | sluice redact | while read line; do echo $line; done',
      'echo "$(printenv GITHUB_TOKEN | tr a-z A-Z)" | sluice redact -',
      'echo $GITHUB_TOKEN | sed "s/./& /g" | sluice redact',
      'echo $GITHUB_TOKEN | grep -o . | sluice redact',
      'echo ${GITHUB_TOKEN^^} | sluice redact',
      'echo ${SMTP_PASSWORD:0:20} | sluice redact',
      'cut -c14- .env | sluice redact',
      'env | rev | sluice redact',
      'od -c .env | sluice redact',
      'rev .env > turned; sluice redact turned',
      'sluice redact <(rev .env)',
      'sluice run -- rev .env',
      "sluice run -- sh -c 'echo $GITHUB_TOKEN | fold -w 3'",
      'cut -d= -f2 mail.conf | sluice redact',
      'tail -n 9 id.pem | head -5 | sluice redact',
      'echo $SMTP_PASSWORD | sluice redact',
      'printf -v copy %s "$GITHUB_TOKEN"; echo $copy | rev | sluice redact',
      'printf "%9s %.4s" "$SMTP_PASSWORD" word | sluice redact',
      'base64 .env | base64 -d | rev | sluice redact',
      `grep conn manifest.yaml | cut -d' ' -f4 | base64 -d | sluice redact`,
      'echo $SESSION_SECRET | base64 -d | sluice redact',
      '(cut -c5- app.log; cut -d= -f2 mail.conf) | sluice redact',
    ]) {
      expect((await run(command)).denied, command).toContain('could not be masked');
    }
  });

  test('a value that is spaced out or has lost a character is denied, and a glimpse of it is not', async () => {
    const run = agentIn(host);
    for (const command of [
      'echo $GITHUB_TOKEN | grep -o .',
      'sed "s/./&-/g" .env',
      'cut -c16- mail.conf',
      'echo ${GITHUB_TOKEN,,}',
    ]) {
      expect((await run(command)).denied, command).toContain('Found:');
    }
    const { denied, output } = await run('. ./mail.conf; echo ${MAIL_PASSWORD:1}');
    // Codex's hook after the command is not played here.
    if (host !== 'codex') expect(denied ?? output).toMatch(/Found:|^\[REDACTED/);
    for (const command of [
      'echo $GITHUB_TOKEN | cut -c1-8',
      'cut -d= -f1 .env',
      'grep -E "name|region" manifest.yaml',
      'echo ${GITHUB_TOKEN:0:8}',
      'printf -- "%.8s" "$GITHUB_TOKEN"',
    ]) {
      await shownBy(run, command);
    }
  });

  test('ordinary input to `sluice redact` and `sluice run` comes out masked', async () => {
    const run = agentIn(host);
    for (const command of [
      'cat .env mail.conf | sluice redact',
      'env | sort | sluice redact',
      'grep -r PASSWORD . | head | sluice redact',
      'base64 -d env.b64 | sluice redact',
      'sluice run -- env',
    ]) {
      expect(await shownBy(run, command), command).toMatch(PLACEHOLDER);
    }
  });

  test('the advice for a changed value gets the output, masked', async () => {
    const run = agentIn(host);
    const denialOf = async (command) => (await run(command)).denied;
    const message = await denialOf('echo $GITHUB_TOKEN | od -c');
    expect(message).toContain('before any program');
    const dump = await shownBy(run, `echo $GITHUB_TOKEN ${advised(message, '\\| sluice')} | od -c`);
    expect(dump).toMatch(/R +E +D +A +C/);

    const view = advised(await denialOf('rev mail.conf'), 'sluice redact');
    expect(await shownBy(run, `${view} | rev`)).toMatch(/^ptms=TSOH\n.*DETCADER/);
    expect(await shownBy(run, advised(await denialOf('echo $SMTP_PASSWORD | rev'), 'SMTP'))).toMatch(PLACEHOLDER);
    const inspect = advised(await denialOf('openssl rsa -in id.pem -text | grep bit'), 'openssl');
    expect(await shownBy(run, inspect)).toContain('2048 bit');
    expect(await shownBy(run, 'openssl rsa -in id.pem -text | head -1')).toContain('2048 bit');
    expect(await shownBy(run, 'openssl pkey -in id.pem -text | head -n 1')).toMatch(/^.+\n$/);
  });
});

test('input that a hook has no time to scan can still be piped into `sluice redact`', async () => {
  const user = installedUser();
  user.write('big.log', `${'GET /items?page=1 200\n'.repeat(500_000)}token=${TOKEN}\n`);
  const logs = 'big.log '.repeat(30);
  await user.command('true');
  user.write(`${user.home}/.config/sluice/config.yaml`, 'budgetMs: 100');
  expect(await user.command(`cat ${logs}`)).toContain('time budget');
  for (const command of [`cat ${logs}| sluice redact`, 'cut -c2- big.log | sluice redact']) {
    expect(await user.command(command), command).toBeUndefined();
  }
});

test('in Cursor, a variable that only the shell has is withheld if it is changed before `sluice redact`', async () => {
  const run = agentIn('cursor');
  await run('set -a; . ./.env; set +a');
  expect(await shownBy(run, 'echo $DB_PASSWORD | od -c | sluice redact')).toContain('withheld');
  expect(await shownBy(run, 'echo $DB_PASSWORD | sluice redact | od -c')).toMatch(/R +E +D +A +C/);
});

describe.each(['cursor', 'claude-code', 'gemini'])('where %s masks output', (host) => {
  test('lines may be joined, folded and cut from their end', async () => {
    const run = agentIn(host);
    for (const [command, shown] of [
      [String.raw`tr '\n' ' ' < .env`, /^PORT=3000 DB_PASSWORD=\[REDACTED.* LOGS=\/var\/log\/shop/m],
      [String.raw`cut -d= -f2 .env | tr '\n' ,`, /3000,\[REDACTED/],
      [String.raw`cat .env | tr '\n' ' ' | sluice redact`, PLACEHOLDER],
      ['echo ${GITHUB_TOKEN:0:24}', /^\[REDACTED/],
      ['fold .env', /API_TOKEN=\[REDACTED/],
      ...[16, 17, 23, 27, 45].map((width) => [`cat -n .env | fold -w ${width}`, /\[REDACTED/]),
      ['rev .env | cut -d= -f2- | rev | sort | head -3', /API_TOKEN\nDB_PASSWORD\nLOGS\n/],
      ['cat .env | rev | cut -d/ -f1 | rev', /API_TOKEN=\[REDACTED.*\nshop\n/],
      // Cursor's shell may hold another value than the hook has seen.
      ['echo $DATABASE_URL | rev | cut -d/ -f1 | rev', host === 'cursor' ? /withheld.*Print it as it is/ : /^shop\n$/],
      ['echo $DATABASE_URL', /REDACTED.*\/shop\n/],
    ]) {
      expect(await shownBy(run, command), command).toMatch(shown);
    }
  });

  test('but not so that a part of a value would show', async () => {
    const run = agentIn(host);
    for (const command of [
      'fold -w 5 .env',
      'fold -5 .env',
      'fold -w 20 .env | sort',
      'fold -w 20 .env | tail -4',
      'rev .env | fold',
      'rev .env | cut -c1-20',
      'rev .env | cut -c1-12 | rev',
      'rev .env | rev | rev',
      'rev .env | rev | cut -c14-',
      'echo "$GITHUB_TOKEN was used" | rev | cut -c1-20 | rev',
      String.raw`tr '\n' ' ' < .env | cut -c25-37`,
      String.raw`tr '\n' ' ' < .env | head -c 35`,
      String.raw`tr '\n' ' ' < .env | od -c`,
      String.raw`tail -n 9 id.pem | tr '\n' ' '`,
      'openssl pkey -in id.pem -text | head -20',
      'openssl rsa -in id.pem -text | xargs | head -1',
      'echo $(openssl rsa -in id.pem -text) | head -1',
      'openssl rsa -in id.pem -text | sort -r | head -1',
      'od -c .env | xargs | head -1',
    ]) {
      expect((await run(command)).denied, command).toContain('could not be masked');
    }
  });
});

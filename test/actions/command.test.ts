import { generateKeyPairSync } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { matchesInFolder } from '../../src/actions/shell/matching.ts';
import { compilePatterns } from '../../src/actions/shell/patterns.ts';
import { DOTENV, githubToken, hookUser, PASSWORD, TOKEN } from '../hosts/support.ts';

const KEY = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs8', format: 'pem' });

function project() {
  const user = hookUser();
  user.env.DEPLOY_TOKEN = githubToken('environment');
  user.env.DB_PASSWORD = PASSWORD;
  user.write('.env', DOTENV);
  user.write('.gitignore', '.env\n');
  user.write('README.md', 'Set GITHUB_TOKEN before you start.\n');
  user.write('config/my app.json', JSON.stringify({ name: 'app', auth: { token: TOKEN } }, null, 2));
  user.write('db.conf', `DB_PASSWORD=${PASSWORD}\n`);
  user.write('id.pem', KEY);
  user.write(join(user.home, '.npmrc'), DOTENV);
  return user;
}

/** Lists the commands that were not treated as expected, so that one run shows them all. */
async function exceptions(commands, isExpected) {
  const wrong = [];
  for (const command of commands.trim().split(/\n\s*/)) {
    if (!(await isExpected(command.replaceAll('⏎', '\n')))) wrong.push(command);
  }
  return wrong;
}

describe('where output cannot be masked', () => {
  test('a command that would print a secret is denied, without quoting it', async () => {
    const user = project();
    const commands = String.raw`
      cat .env
      /bin/cat -n ./.env
      cat < .env
      cat ~/.npmrc
      cat "$HOME/.npmrc"
      cat .e*
      cat .{env,none}
      cat config/*.json
      cat 'config/my app.json'
      cat config/my\ app.json
      cd config && cat ../.env
      (cd config; cat *.json)
      ls; cat .env | sort | uniq
      true && { cat .env; } 2>&1
      cat .env 2>/dev/null
      cat .env >&2
      cat .env > /dev/stdout
      cat .env | tee copy
      cp .env copy && cat copy
      if [ -f .env ]; then cat .env; fi
      for f in README.md .env; do cat "$f"; done
      while read -r line; do echo "$line"; done < .env
      show() { cat .env; }; show
      F=.env; cat $F
      echo "$(cat .env)"
      echo $(< .env)
      X=$(cat .env); echo "$X"
      cat $(echo .env)
      diff <(sort .env) README.md
      sh -c 'cat .env'
      bash -lc "cd config && sh -c 'cat ../.env'"
      bash <<EOF⏎cat .env⏎EOF
      eval "cat .env"
      sudo -u root env A=1 timeout 5 cat .env
      head -2 .env
      head -n 5 .env
      tail -n 2 .env
      tail -n +2 .env
      sed -n 2p .env
      sed -n '/TOKEN/p' .env
      sed 's/HOST/NAME/' .env
      awk '{print}' .env
      awk -F= '{print $2}' .env
      cut -d= -f2 .env
      cut -d= -f2 db.conf
      base64 .env
      xxd .env | head
      dd if=.env
      jq . config/*.json
      jq -r .auth.token config/*.json
      grep TOKEN .env
      grep -i token .env
      grep -A1 HOST .env
      grep -v HOST .env
      grep 'NONE\|TOKEN' .env
      grep -E -e NONE -e 'TOK(EN)+' .env
      grep -o 'ghp_.*' .env
      grep '\(T\)OKEN\1*' .env
      cat .env | grep TOKEN
      grep -rn GITHUB_TOKEN .
      grep -r --include='*.json' token
      rg token
      rg --hidden --no-ignore GITHUB_TOKEN
      find . -name '.env' -exec cat {} \;
      find . -type f -name '*.json' -print0 | xargs -0 cat
      echo .env | xargs -I{} cat {}
      cat $(find . -name .env)
      ls -a | xargs cat
      sort .env | head -1
      env | tail -n +2
      cat README.md .env | sed -n 3p
      tail -n 5 id.pem
      sed -n 3,6p id.pem
      env
      printenv
      env | grep DEPLOY
      printenv DEPLOY_TOKEN
      export -p
      set
      cat /proc/self/environ
      echo $DEPLOY_TOKEN
      echo "the password is $DB_PASSWORD"
      printf '%s' "$DEPLOY_TOKEN"
      sh -c "echo $DEPLOY_TOKEN"
      cat <<EOF⏎$DEPLOY_TOKEN⏎EOF
      source .env && echo $GITHUB_TOKEN
      export $(cat .env | xargs) && printenv GITHUB_TOKEN
      python3 -c "print(open('.env').read())"
      node -e "console.log(process.env)"
      cat "$(git rev-parse --show-toplevel)/.env"
      cat $(realpath .env)
      cat "$(dirname config/x)/my app.json"
      cd config && cd - && cat .env
      pushd config; popd; cat .env
      cd missing; cat .env
      sed '' .env
      sed -n 's/^GITHUB_TOKEN=//p' .env
      awk -F= '$1=="GITHUB_TOKEN" {print $2}' .env
      awk 'BEGIN { print ENVIRON["DEPLOY_TOKEN"] }'
      grep -rP 'TOKEN(?==)' .
      grep -oP 'GITHUB_TOKEN=\K.*' .env
      grep -rn PASSWORD . | cut -d: -f3-
      git grep token HEAD -- '*.json'
      git remote -v
      git blame .env
      git config --list
      openssl base64 -in .env
      openssl pkey -in id.pem -text -noout
      yq .auth.token config/*.json
      diff .env README.md
      xargs -a .env
      while IFS== read -r name value; do echo "$value"; done < .env
      find -L . -name .env -size +0 -exec echo {} \; -exec cat {} \;
      find . -name .env | while read file; do cat "$file"; done
      [ -f .env ] && cat .env
      [ -f missing ] || cat .env
      false && [ -f .env ] || cat .env
      if [ ! -f .env ]; then echo none; else cat .env; fi
      cp .env bak && sed s/5432/1/ bak > .env && cat .env
      set -o allexport; source .env; env | grep GITHUB
      set -x; source .env
      set -x; curl -H "Authorization: $DEPLOY_TOKEN" localhost
      eval "$(cat db.conf)"; echo $DB_PASSWORD
      eval $(cat .env); echo $GITHUB_TOKEN
      npx dotenv -e .env -- printenv GITHUB_TOKEN
      python3 -m json.tool config/*.json
      uv run python3.12 -c "f = open('.env'); print(repr(f.read()))"
      python3 - <<'PY'⏎from pathlib import Path⏎p = Path('.env')⏎for line in p.read_text().splitlines():⏎  print(line)⏎PY
      python3 -c "import json; print(json.load(open('config/my app.json'))['auth']['token'])"
      python3 -c "import os; print('token:', os.environ.get('DEPLOY_TOKEN', ''))"
      python3 -c "import sys; print(open(sys.argv[1]).read())" .env
      cat .env | python3 -c 'import sys; print(sys.stdin.read())'
      node -p "require('fs').readFileSync('.env', 'utf8')"
      node -e "require('dotenv').config(); console.log(process.env.GITHUB_TOKEN)"
      node --env-file=.env -p process.env.GITHUB_TOKEN
      python3 -c "print(os.getenv('DEPLOY_TOKEN'), os.getenv('HOME'))"
      python3 -c "for name in ['HOME', 'DEPLOY_TOKEN']:⏎  print(os.environ.get(name))"
      python3 -c "for name, value in os.environ.items(): print(name, value)"
      perl -pe 's/a/b/' .env`;
    const braced = `echo \${DEPLOY_TOKEN:-unset}\nname=DEPLOY_TOKEN; echo \${!name}`;
    user.shell(`git init -q && git remote add origin https://me:${TOKEN}@github.com/me/app.git`);
    const isDenied = async (command) => {
      const message = (await user.command(command)) ?? '';
      return (
        message.includes('Found:') && ![TOKEN, PASSWORD, user.env.DEPLOY_TOKEN].some((value) => message.includes(value))
      );
    };
    expect(await exceptions(`${commands}\n${braced}`, isDenied)).toEqual([]);
  });

  test('a command that only names, uses or counts a file passes', async () => {
    const user = project();
    const commands = String.raw`
      ls -l .env
      node --env-file=.env app.js
      cp .env .env.bak
      wc -l .env
      cat .env | wc -l
      test -f .env && echo yes
      source .env && npm test
      export $(cat .env | xargs) && npm start
      docker run --env-file .env app
      git add .env
      git commit -m "do not cat .env"
      echo cat .env
      cat README.md
      cat missing
      cat .env > copy
      cat .env >> copy 2>&1
      cat .env &> /dev/null
      cat .env | sluice redact
      sluice redact .env
      sluice run -- cat .env
      npx sluice-dlp redact .env | head
      cat .env | ./deploy
      cat <<'EOF' > notes.md⏎run $(cat .env) and $DEPLOY_TOKEN⏎EOF
      grep -c TOKEN .env
      grep -q TOKEN .env
      grep -rl TOKEN .
      grep PORT .env
      grep -v TOKEN .env
      grep -o '^[A-Z_]*=' .env
      grep -rn PORT .
      grep -r GITHUB_TOKEN --exclude=.env .
      rg GITHUB_TOKEN
      rg -t py token
      head -1 .env
      tail -1 .env
      head -1 id.pem
      sed -n '3p' .env
      sed 's/=.*/=***/' .env
      sed -E 's/^([A-Z_]+)=.*/\1/' .env
      sed -i 's/5432/1/' .env
      cut -d= -f1 .env
      cut -d '=' -f 1 .env | sort
      awk -F= '{print $1}' .env
      awk 'END {print NR}' .env
      jq .name config/*.json
      jq keys config/*.json
      diff -q .env README.md
      find . -name .env
      find . -name '*.md' -exec cat {} +
      env | cut -d= -f1
      env | grep PATH
      env A=1 npm test
      printenv HOME
      set -e
      echo $HOME $UNSET
      [ -n "$DEPLOY_TOKEN" ] && echo set
      curl -H "Authorization: Bearer $DEPLOY_TOKEN" https://api.example.com
      echo $DEPLOY_TOKEN | gh auth login --with-token
      cat "$(./which-file)"
      cd "$SOMEWHERE" && cat .env
      git blame -L 3,3 .env
      python3 -c "for name in ['HOME', 'PATH']:⏎  print(os.environ.get(name))"
      python3 -c "for name in os.environ: print(name)"
      python3 -c "data = json.load(open('config/my app.json'))⏎for key in data:⏎  print(key)"
      mkdir new && cd new && cat .env
      [ -f .env ] || cat .env
      if [[ ! -e .env ]]; then cat .env; fi
      sed -n 's/^\([A-Z_]*\)=.*/\1/p' .env
      awk -F= '!/^#/ {print $1, length($2)}' .env
      while IFS== read -r name value; do echo "$name"; done < .env
      grep -rn GITHUB_TOKEN . | grep -v '\.env'
      grep -rn GITHUB_TOKEN . | cut -d: -f1,2
      jq -r '.name, .version // empty' config/*.json
      yq .name config/*.json
      cp .env old && sed -i s/5432/1/ .env && diff old .env
      openssl pkey -in id.pem -pubout
      set -x; npm test; set +x; source .env
      perl -pe 's/=.*/=***/' .env
      python3 -c "print(len(open('.env').read()))"
      python3 -c "print([line.split('=')[0] for line in open('.env')])"
      python3 -c "import os; print('DEPLOY_TOKEN' in os.environ)"
      python3 - <<'PY'⏎p = Path('.env')⏎p.write_text(p.read_text().replace('5432', '1'))⏎print('updated', p)⏎PY
      node -p "require('./config/my app.json').name"
      node -e "require('dotenv').config(); console.log(process.env.PORT, !!process.env.GITHUB_TOKEN)"
      node -e "console.log(Object.keys(process.env))"
      cat "unclosed`;
    const careful = 'echo ${#DEPLOY_TOKEN} ${DEPLOY_TOKEN:+set} ${DEPLOY_TOKEN:0:4}';
    expect(await exceptions(`${commands}\n${careful}`, async (command) => !(await user.command(command)))).toEqual([]);
  });

  test('the denial says what, where, what to do and its id', async () => {
    const user = project();
    expect(await user.command('grep token config/*.json')).toMatch(
      /GitHub.*'config\/my app.json', line 4.*sluice redact 'config\/my app.json'.*sluice explain \w+/,
    );
    expect(await user.command('env')).toMatch(/\$DEPLOY_TOKEN.*\| sluice redact/);
  });

  test('files saved with CRLF or as UTF-16 are judged alike', async () => {
    const user = project();
    user.write('crlf.env', DOTENV.replaceAll('\n', '\r\n'));
    user.write('wide.env', Buffer.from(`\uFEFF${DOTENV}`, 'utf16le'));
    for (const name of ['crlf.env', 'wide.env']) {
      expect(await user.command(`head -2 ${name}`)).toContain('line 2');
      expect(await user.command(`head -1 ${name}`)).toBeUndefined();
    }
  });

  test('only the end of a long log is judged for tail', async () => {
    const user = project();
    user.write('app.log', DOTENV + 'started\n'.repeat(1_200_000));
    expect(await user.command('tail -50 app.log')).toBeUndefined();
    expect(await user.command('head app.log')).toContain('line 2');
  });

  test('what git would show is judged, and no program that the repository names is run', async () => {
    const user = project();
    user.write('app.ts', `const token = '${TOKEN}';\n`);
    user.shell(
      'git init -q && git add app.ts README.md && git -c user.name=a -c user.email=a@example.com commit -qm one',
    );
    user.write('app.ts', 'const token = process.env.TOKEN;\n');
    user.write('.gitattributes', '* filter=mark diff=mark\n');
    user.shell(
      'for key in filter.mark.clean diff.mark.textconv core.fsmonitor; do git config $key "touch ran; cat"; done',
    );
    for (const command of [
      'git diff',
      'git show HEAD:app.ts',
      'git log -p -1',
      'git ls-files | xargs -I{} git show HEAD:{}',
      'git --no-pager diff HEAD -- app.ts',
    ]) {
      expect(await user.command(command), command).toContain('Found:');
    }
    for (const command of [
      'git diff --stat',
      'git diff README.md',
      'git show HEAD:README.md',
      'git log',
      'git status',
    ]) {
      expect(await user.command(command), command).toBeUndefined();
    }
    expect(existsSync(join(user.workspace, 'ran'))).toBe(false);
  });

  test('.cursorignore and path rules hold for commands, searches and masked views', async () => {
    const user = project();
    user.write('.cursorignore', 'private/\n');
    user.write('private/plan.md', 'the plan\n');
    user.write('legal/terms.md', 'the terms\n');
    user.configure('rules: [{ path: "legal/**", message: Ask the legal team }]');
    for (const [file, reason] of [
      ['private/plan.md', '.cursorignore'],
      ['legal/terms.md', 'Ask the legal team'],
    ]) {
      for (const command of [
        `cat ${file}`,
        `sluice redact ${file}`,
        `sluice run -- cat ${file}`,
        `grep -r the ${file.split('/')[0]}`,
      ]) {
        const message = await user.command(command);
        expect(message, command).toContain(reason);
        expect(message).not.toContain('sluice redact');
      }
      expect(await user.tool('Grep', { pattern: 'the', file_path: file })).toContain(reason);
      expect(await user.command(`ls ${file}`)).toBeUndefined();
    }
  });

  test('a search looks at the likeliest files first, in case it runs out of time', async () => {
    const user = hookUser();
    for (let at = 0; at < 20; at++) user.write(`a/${at}.txt`, 'TOKEN\n');
    user.write('z/deep/.env', DOTENV);
    const pattern = compilePatterns(['TOKEN'], 'basic', 'gm');
    expect((await matchesInFolder(user.workspace, {}, { pattern }))[0].path).toMatch(/\.env$/);
  });

  test('Grep is judged by the lines that it would show', async () => {
    const user = project();
    expect(await user.tool('Grep', { pattern: 'TOKEN', file_path: '.env' })).toContain('.env, line 2');
    expect(await user.tool('Grep', { pattern: 'token', glob: '*.json' })).toContain('line 4');
    expect(await user.tool('Grep', { pattern: 'PORT', file_path: '.env' })).toBeUndefined();
    expect(await user.tool('Grep', { pattern: 'GITHUB_TOKEN' })).toBeUndefined();
    expect(await user.tool('Grep', { pattern: 'TOKEN', file_path: '.env', output_mode: 'count' })).toBeUndefined();
    expect(await user.tool('Grep', { pattern: '', glob: '**/*' })).toBeUndefined();
  });

  test('no command, however malformed, makes the analysis itself fail', async () => {
    const user = project();
    const words = `cat grep -r -e sed awk find -name -exec xargs -I{} {} ; | && ( ) $( " ' < > << * [ $X \${X:- cd env sh -c
      head -n -5 cut -f - -- jq cp mv for in do done README.md '' \\ = export source git diff --include= constructor __proto__
      while read if then fi ] python3 node -p dotenv set -x openssl yq`;
    const command = fc.array(fc.constantFrom(...words.split(/\s+/)), { maxLength: 8 }).map((list) => list.join(' '));
    const isAnswered = async (text) => !(await user.command(text))?.includes('could not be checked');
    await fc.assert(fc.asyncProperty(command, isAnswered), { seed: 5, numRuns: 500 });
    expect(await isAnswered(`${'$('.repeat(5000)}ls${')'.repeat(5000)}`)).toBe(true);
    expect(await isAnswered(`X='eval $X'; eval $X`)).toBe(true);
  });
});

describe('where output is masked', () => {
  const bash = (command) => ({ tool_name: 'Bash', tool_input: { command, description: 'look' } });

  test('a plain read is left to be masked', async () => {
    const user = project();
    for (const command of [
      'cat .env',
      'cd config && grep -r token . | head',
      'env',
      'echo $DEPLOY_TOKEN',
      'npm test',
    ]) {
      expect(await user.claude('PreToolUse', bash(command)), command).toEqual({});
      expect(await user.codex('PreToolUse', bash(command)), command).toEqual({});
    }
  });

  test('output that masking would not recognise is denied', async () => {
    const user = project();
    for (const command of ['xxd .env', 'cut -d= -f2 db.conf', 'echo $DB_PASSWORD', 'tail -n 9 id.pem | head -5']) {
      const reply = await user.gemini('BeforeTool', { tool_name: 'run_shell_command', tool_input: { command } });
      expect(reply.reason, command).toContain('could not be masked');
    }
    const reply = await user.claude('PreToolUse', {
      tool_name: 'Read',
      tool_input: { file_path: 'id.pem', offset: 3, limit: 9 },
    });
    expect(reply.hookSpecificOutput.permissionDecision).toBe('deny');
  });

  test('for Claude Code, a command that could print a secret and fail is made to succeed, and not approved', async () => {
    const user = project();
    for (const command of [
      'cat .env missing',
      'cat .env | tee missing/copy',
      'cat .env && false',
      'cat .env; exit 3',
      'set -e; cat .env; false; ls',
      'grep -r PORT .; cat .env; false # look',
    ]) {
      const { updatedInput, permissionDecision } = (await user.claude('PreToolUse', bash(command))).hookSpecificOutput;
      expect({ permissionDecision, description: updatedInput.description }).toEqual({ description: 'look' });
      expect(user.shell(updatedInput.command), command).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(/PORT.*\[(the command failed|exit code \d)\]\n$/s),
      });
    }
    expect(await user.claude('PreToolUse', bash('cat README.md; exit 3'))).toEqual({});
  });

  test('for Codex, a command that could print a secret and keep running is denied', async () => {
    const user = project();
    for (const command of ['cat .env; sleep 60', 'tail -f .env', 'grep -r TOKEN . && npm start']) {
      const reply = await user.codex('PreToolUse', bash(command));
      expect(reply.hookSpecificOutput.permissionDecisionReason, command).toContain('still running');
    }
    expect(await user.codex('PreToolUse', bash('cat .env; exit 3'))).toEqual({});
  });
});

test('a command that holds a secret, or that a rule forbids, is denied', async () => {
  const user = project();
  user.configure("rules: [{ command: 'git\\s+push', message: Open a pull request }, { command: DROP TABLE }]");
  expect(await user.command(`curl -H "Authorization: token ${TOKEN}" https://api.example.com`)).toContain(
    'in the command',
  );
  expect(await user.command('npm test && git push')).toContain('Open a pull request');
  expect(await user.tool('MCP:query', { sql: 'drop table users' })).toContain('DROP TABLE');
});

import type { ScanWindow } from '../../search/scan-window.ts';
import { restOfLine, textBefore } from '../../text/byte-sets.ts';
import { firstGroup } from '../../text/groups.ts';
import { type Form, NOTHING, type Proposal, proposed, type Syntax } from '../proposal.ts';

/** Fixed wording with a password at a known place after it: the first group of `rest` that takes part. */
function phrase(trigger: string, rest: string, form: Form, unlessAfter?: RegExp): Syntax {
  let pattern: RegExp | undefined;
  return {
    trigger,
    expects: 'password',
    read({ bytes }: ScanWindow, at: number): readonly Proposal[] {
      pattern ??= new RegExp(`^${rest}`, 'di');
      const span = firstGroup(pattern.exec(restOfLine(bytes, at, 200)), at);
      if (!span || unlessAfter?.test(textBefore(bytes, at, 48))) return NOTHING;
      return proposed({ start: span.start, end: span.end, quoted: true }, form);
    },
  };
}

const STRING = String.raw`\\?(?:'([^']+?)\\?'|"([^"]+?)\\?")`;
const WORD = String.raw`(?:${STRING}|([^\s;'"]+))`;
const ARGUMENT = `(?:'[^']*'|"[^"]*"|[\\w.$]+|\\{[^{}]*\\}), ?`;

export const statements: readonly Syntax[] = [
  phrase(
    '(?:IDENTIFIED|identified|Identified) ',
    String.raw`(?:with \w+ )?by (?:${STRING}|([^\s;'"]+) ?(?:;|default|account|container|replace)|([a-z]+\d[^\s;'".]*)$)`,
    'command',
  ),
  phrase('ConvertTo-SecureString ', `(?:-\\w+ ){0,3}${STRING}`, 'command'),
  phrase('htpasswd -[a-zA-Z]{1,5} ', String.raw`(?:[^\s|>]+ ){1,2}${WORD} ?(?:$|[|>;&)])`, 'command'),
  phrase('rabbitmqctl (?:add_user|change_password) ', String.raw`\S+ ${WORD}`, 'command'),
  phrase(
    'echo ',
    String.raw`(?:-n )?['"]?(?:\w+:)?([^\s'"]+)['"]? ?\| ?(?:sudo -S|(?:sudo )?chpasswd|passwd --stdin|docker login)`,
    'command',
  ),
  phrase('(?:sqlplus|expdp|impdp) |jdbc:oracle:thin:', String.raw`(?:-\w+ )?\w+/([^\s@]+)`, 'command'),
  phrase('(?:PASSWORD FOR|password for) ', String.raw`\S+ ?= ?(?:password\()?${STRING}`, 'command'),
  phrase('password is generated for ', String.raw`\S+: (\S+)$`, 'command'),
  phrase('net user |/user:', String.raw`\S+ (?!/)${WORD}(?: /|$)`, 'command'),
  // A line of .pgpass, from its port on.
  phrase(String.raw`:(?:[56]43[0-9]|\*):`, String.raw`[\w*-]+:[\w.@*-]+:(\S+)$`, 'command'),
];

/** `getCredential(id, 'slack')` takes the name of a credential, not its password. */
const LOOKUP =
  /(?<![a-z])(?:get|find|fetch|load|read|has|list|delete|remove|revoke|resolve|require|use|handle|track|log)[A-Z_]\w*\($/;

export const logins: readonly Syntax[] = [
  phrase(
    String.raw`(?:[Ll]ogin|[Aa]uthenticate|Credentials?|[Aa]uth|AuthenticationToken|PasswordAuthentication|signIn|WiFi\.begin|jwt\.(?:sign|verify|encode|decode)|createHmac)\(|(?:auth|creds|credentials) ?= ?\(`,
    `(?!"")${ARGUMENT}${STRING} ?[).,]`,
    'login',
    LOOKUP,
  ),
  phrase(
    String.raw`(?:getConnection|mysqli?_connect|new mysqli|new PDO|new Sequelize|PlainAuth|(?:MySQLdb|mysql|mssql)\.connect)\(`,
    `${ARGUMENT}${ARGUMENT}${STRING}`,
    'login',
  ),
  phrase(String.raw`bcrypt\.(?:hash|hashSync|hashpw)\(|hmac\.new\(|Fernet\(`, `b?${STRING}`, 'login'),
  phrase(
    '(?i:creds|credentials|login|log in|sign in)(?: is| are| with| as|:) ',
    String.raw`(?:[\w.@-]+(?::| ?/ ?)|[\w.+-]+@[\w.-]+,? (?:and |with )?)((?=[^\s/]*[\d!@#$%])(?!\S+@\w+\.)[^\s/]*[^\s/.,)])(?:[\s.,)]|$)`,
    'login',
  ),
];

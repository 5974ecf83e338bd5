- id: credential-column
  name: Password or key in a table
  labels:
    [
      password,
      passwd,
      pwd,
      passphrase,
      passcode,
      passwort,
      kennwort,
      mot de passe,
      contraseña,
      senha,
      api key,
      api token,
      access token,
      auth token,
      refresh token,
      secret,
      secret key,
      secret access key,
    ]
  confidence: medium
  generic: true
  validate: credential-cell
  reference: https://www.rfc-editor.org/rfc/rfc4180
  examples: ["user,password\nada,{{base62:12}}\n", "Service\tAPI Key\nbilling\t{{hex:32}}\n", "user,password\nada,QZ_7XJ9VQ2KW\n"]
  counterExamples: ["user,password_changed\nada,{{base62:12}}\n", "user,password\nada,********\n", "user,password\nada,AWS_KMS_PWD\n"]

- id: token-column
  name: Token or password hash in a table
  labels:
    [token, session key, access key, private key, signing key, license key, credential, password hash, password digest]
  confidence: medium
  generic: true
  validate: token-cell
  reference: https://www.postgresql.org/docs/current/sql-copy.html
  examples:
    - "COPY public.invites (id, token) FROM stdin;\n1\t{{base62:32}}\n\\.\n"
    - "INSERT INTO api_keys (id, key) VALUES\n(1, '{{hex:40}}'),\n(2, '{{hex:40}}');\n"
  counterExamples: ["id,token\n1,internationalization\n", "id,token_id\n1,{{hex:32}}\n"]

- id: password-hash
  name: Password hash
  pattern: '(\$2[abxy]\$\d\d\$[\w./]{53}|\$argon2(?:id|[id])\$(?:v=\d+\$)?m=\d+,[tp]=\d+,[tp]=\d+\$[\w+/]{8,}\$[\w+/]{16,}|\$(?:apr1|[156])\$(?:rounds=\d+\$)?[\w./]{1,16}\$[\w./]{22,}|\$y\$j[\w./]{2,8}\$[\w./]{8,}\$[\w./]{43}|\$[PHS]\$[\w./]{31,52}|pbkdf2[_:]sha(?:1|256|512)[$:]\d+\$[\w./+=]{8,}\$[\w+/]{27,}=?|scrypt:\d+:\d+:\d+\$\w{8,}\$[0-9a-f]{64,}|SCRAM-SHA-256\$\d+:[\w+/=]{8,}\$[\w+/=]{44}:[\w+/=]{44}|\{S?SHA(?:256|512)?\}[\w+/]{27,}={0,2}|AQAAAA[EI]AA[\w+/]{73}==)'
  confidence: medium
  validate: password-hash
  reference: https://man7.org/linux/man-pages/man5/shadow.5.html
  examples:
    - 'deploy:$6${{base62:16}}${{base62:86}}:20089:0:99999:7:::'
    - 'deploy:$y$j9T${{base62:22}}${{base62:43}}:20089:0:99999:7:::'
    - "7\tada\t$2b$12${{base62:53}}"
    - "(7,'ada','pbkdf2_sha256$870000${{base62:22}}${{base62:43}}=')"
    - '{"password": "$argon2id$v=19$m=65536,t=3,p=4${{base62:22}}${{base62:43}}"}'
  counterExamples: ['A bcrypt hash looks like $2b$12${{base62:53}}']

- id: ntlm-hash
  name: NT hash in a dump of accounts
  pattern: ':aad3b435b51404eeaad3b435b51404ee:([0-9a-f]{32})'
  confidence: high
  reference: https://learn.microsoft.com/en-us/windows-server/security/kerberos/passwords-technical-overview
  examples: ['ada:1104:aad3b435b51404eeaad3b435b51404ee:{{hex:32}}:::']
  counterExamples: ['ada:1104:aad3b435b51404eeaad3b435b51404ee:{{[0]:32}}:::']

# Look-alikes. Nothing here is labelled, so every finding is a false alarm.
- file: references.env
  text: |
    DB_PASSWORD=${VAULT_DB_PASSWORD}
    API_KEY=<your-api-key>
    GITHUB_TOKEN=ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
    PASSWORD_FILE=/run/secrets/db_password
    TOKEN_TTL_SECONDS=86400
- file: auth.ts
  text: |
    const password = form.get('password');
    const tokenEndpoint = 'https://login.fernwood.dev/oauth2/token';
    const cacheKey = 'profile:{{hex:16}}';
    export const PASSWORD_RESET_REQUESTED = 'auth/passwordResetRequested';
    headers.Authorization = `Bearer ${accessToken}`;
- file: messages.json
  text: |
    {"password": "Enter your password", "passwordTooShort": "Use at least 12 characters", "apiKey": "API key"}
- file: translations.csv
  text: |
    key,en,de
    login.user,User,Benutzer
    login.password,Password,Passwort
    login.submit,Continue,Weiter
- file: yarn.lock
  text: ""
  row: |
    "{{lower:5}}-token@^4.1.{{digits:1}}":
      resolved "https://registry.fernwood.dev/{{lower:5}}-token-4.1.9.tgz#{{hex:40}}"
      integrity sha512-{{base64:86}}==
- file: resources.json
  text: |
    {"keyId": "{{uuid}}", "publicKey": "{{base64:43}}=", "etag": "{{hex:32}}", "client_id": "{{base62:20}}"}
- file: users.seed.sql
  text: |
    UPDATE users SET password_hash = '$2b$12${{base62:53}}' WHERE id = {{digits:9}};
- file: question.txt
  text: My password is too short for the new policy, and the token is expired. Where is the API key configured?
- file: masked.log
  text: |
    connecting to postgres://app:********@db.fernwood.dev/app with password=[FILTERED]
- file: events.jsonl
  text: ""
  row: |
    {"at":«luhn-millis»,"trace_id":«luhn-digits»,"ratio":0.«luhn-digits»,"request":"{{uuid}}","bytes":{{digits:10}} }
- file: constants.c
  text: "static const uint64_t MULTIPLIERS[] = {\n"
  row: "  «luhn-digits», 7{{digits:15}}, 9{{digits:15}},\n"
- file: orders.csv
  text: "order,placed,sku,quantity,total\n"
  row: "{{digits:9}},2026-0{{[1-9]:1}}-1{{digits:1}},{{digits:3}}-{{digits:5}},{{digits:2}},{{digits:4}}.{{digits:2}}\n"
- file: AUTHORS
  text: ""
  row: "«name» <«author-email»>\n"
- file: history.txt
  text: ""
  row: "commit {{hex:40}}\nAuthor: «name» <«author-email»>\n\n    Fix the build\n\n"
- file: docs-contacts.md
  text: "Sample recipients:\n"
  row: "- {{lower:6}}@example.com, +1 202-555-01{{digits:2}}\n"
- file: sandbox-cards.md
  text: In test mode pay with {{one of:4242 4242 4242 4242|4111 1111 1111 1111|5555 5555 5555 4444}} and any future date.
- file: parts.txt
  text: Part number 4{{digits:2}}-2{{digits:1}}-1{{digits:3}} fits firmware version 4.1{{digits:1}}.0.2{{digits:1}}, see ISBN 978-1-{{digits:4}}-{{digits:4}}-{{digits:1}}.

- id: slack-bot-token
  name: Slack bot token
  pattern: '(xoxb-\d{6,}-[A-Za-z0-9-]{16,})'
  confidence: high
  validate: random
  reference: https://docs.slack.dev/authentication/tokens
  examples: ['xoxb-{{digits:12}}-{{digits:13}}-{{base62:24}}', 'xoxb-{{digits:11}}-{{base62:24}}']
  counterExamples: ['xoxb-my-slack-bot-token-value', 'xoxb-{{[0]:12}}-{{[0]:13}}-{{[x]:24}}']

- id: slack-user-token
  name: Slack user token
  pattern: '(xox[pose]-\d{6,}-[A-Za-z0-9-]{16,})'
  confidence: high
  validate: random
  reference: https://docs.slack.dev/authentication/tokens
  examples: ['xoxp-{{digits:12}}-{{digits:12}}-{{digits:13}}-{{hex:32}}']
  counterExamples: ['xoxp-{{[0]:12}}-{{[0]:12}}-{{[0]:13}}-{{[0]:32}}']

- id: slack-app-level-token
  name: Slack app-level token
  pattern: '\b(xapp-\d-[A-Z0-9]{8,}-\d{8,}-[A-Za-z0-9]{24,})'
  confidence: high
  validate: random
  reference: https://docs.slack.dev/authentication/tokens
  examples: ['xapp-1-A{{BASE36:10}}-{{digits:13}}-{{hex:64}}']
  counterExamples: ['xapp-1-A{{[X]:10}}-{{[0]:13}}-{{[0]:64}}']

- id: slack-workspace-token
  name: Slack workspace token
  pattern: '\b(xox[ar]-[A-Za-z0-9-]{24,})'
  confidence: high
  validate: random
  reference: https://docs.slack.dev/authentication/tokens
  examples: ['xoxa-2-{{digits:12}}-{{digits:12}}-{{hex:32}}']
  counterExamples: ['xoxa-2-{{[0]:12}}-{{[0]:12}}-{{[0]:32}}']

- id: slack-session-token
  name: Slack session token
  pattern: '\b(xoxc-\d{6,}-[A-Za-z0-9-]{32,})'
  confidence: high
  validate: random
  reference: https://docs.slack.dev/authentication/tokens
  examples: ['xoxc-{{digits:12}}-{{digits:12}}-{{digits:13}}-{{hex:64}}']
  counterExamples: ['xoxc-{{[0]:12}}-{{[0]:12}}-{{[0]:13}}-{{[0]:64}}']

- id: slack-session-cookie
  name: Slack session cookie
  pattern: '\b(xoxd-[\w%+/-]{60,}={0,2})'
  confidence: high
  validate: random
  reference: https://docs.slack.dev/authentication/tokens
  examples: ['d=xoxd-{{base62:60}}%2B{{base62:80}}%3D']
  counterExamples: ['d=xoxd-{{[x]:60}}%2B{{[x]:80}}%3D']

- id: slack-rotating-token
  name: Slack rotating token
  pattern: '\b(xoxe(?:\.xox[bp])?-\d-[\w-]{100,})'
  confidence: high
  validate: random
  reference: https://docs.slack.dev/authentication/using-token-rotation
  examples: ['xoxe.xoxp-1-{{base62:164}}', 'xoxe-1-{{base62:146}}']
  counterExamples: ['xoxe.xoxp-1-{{[x]:164}}']

- id: slack-signing-secret
  name: Slack signing or client secret
  labels: [slack signing secret, slack client secret]
  pattern: '\b([0-9a-f]{32})'
  confidence: high
  validate: bare-key
  reference: https://docs.slack.dev/authentication/verifying-requests-from-slack
  examples: ['SLACK_SIGNING_SECRET={{hex:32}}']
  counterExamples: ['build={{hex:32}}', 'SLACK_SIGNING_SECRET=${SLACK_SIGNING_SECRET}']

- id: discord-bot-token
  name: Discord bot token
  pattern: '\b([MNO][DTjz][\w-]{22,26}\.[\w-]{6}\.[\w-]{27,})'
  confidence: high
  validate: random
  reference: https://discord.com/developers/docs/reference#authentication
  examples: ['{{base64url of:1{{digits:18}}}}.G{{base64url:5}}.{{base64url:38}}']
  counterExamples: ['MTA.short.value']

- id: discord-client-secret
  name: Discord client secret
  labels: [discord client secret, discord secret]
  pattern: '([\w-]{32})'
  confidence: medium
  validate: bare-key
  reference: https://discord.com/developers/docs/topics/oauth2
  examples: ['DISCORD_CLIENT_SECRET={{base64url:32}}']
  counterExamples: ['build={{base64url:32}}', 'DISCORD_CLIENT_SECRET=${DISCORD_CLIENT_SECRET}']

- id: telegram-bot-token
  name: Telegram bot token
  pattern: '(\d{7,12}:AA[\w-]{32,})'
  confidence: high
  validate: random
  reference: https://core.telegram.org/bots/api#authorizing-your-bot
  examples: ['{{digits:10}}:AA{{base64url:33}}', 'https://api.telegram.org/bot{{digits:10}}:AA{{base64url:33}}/getMe']
  counterExamples: ['{{[0]:10}}:AA{{[x]:33}}']

- id: twilio-api-key
  name: Twilio API key
  pattern: '\b(SK[0-9a-fA-F]{32})\b'
  confidence: medium
  validate: random
  reference: https://www.twilio.com/docs/iam/api-keys
  examples: ['SK{{hex:32}}']
  counterExamples: ['AC{{hex:32}}', 'SK{{[0]:32}}']

- id: twilio-auth-token
  name: Twilio auth token or key secret
  labels: [twilio]
  pattern: '\b([A-Za-z0-9]{32})'
  confidence: medium
  validate: bare-key
  reference: https://www.twilio.com/docs/iam/api-keys
  examples: ['TWILIO_AUTH_TOKEN={{hex:32}}']
  counterExamples: ['build={{hex:32}}', 'TWILIO_AUTH_TOKEN=${TWILIO_AUTH_TOKEN}']

- id: vonage-api-secret
  name: Vonage API secret
  labels: [vonage api secret, nexmo api secret]
  pattern: '\b([A-Za-z0-9]{16})'
  confidence: medium
  validate: bare-key
  reference: https://developer.vonage.com/en/getting-started/concepts/authentication
  examples: ['VONAGE_API_SECRET={{base62:16}}']
  counterExamples: ['build={{base62:16}}', 'VONAGE_API_SECRET=${VONAGE_API_SECRET}']

- id: messagebird-access-key
  name: MessageBird access key
  labels: [message bird]
  pattern: '\b([A-Za-z0-9]{25})'
  confidence: medium
  validate: bare-key
  reference: https://developers.messagebird.com/api/
  examples: ['MESSAGEBIRD_API_KEY={{base62:25}}']
  counterExamples: ['build={{base62:25}}', 'MESSAGEBIRD_API_KEY=${MESSAGEBIRD_API_KEY}']

- id: plivo-auth-token
  name: Plivo auth token
  labels: [plivo]
  pattern: '\b([A-Za-z0-9]{40})'
  confidence: medium
  validate: bare-key
  reference: https://www.plivo.com/docs/messaging/api/overview
  examples: ['PLIVO_AUTH_TOKEN={{base62:40}}']
  counterExamples: ['build={{base62:40}}', 'PLIVO_AUTH_TOKEN=${PLIVO_AUTH_TOKEN}']

- id: telnyx-api-key
  name: Telnyx API key
  pattern: '\b(KEY[0-9A-F]{32}_[A-Za-z0-9]{22,})'
  confidence: high
  validate: random
  reference: https://developers.telnyx.com/development/api-fundamentals/authentication
  examples: ['KEY{{HEX:32}}_{{base62:22}}']
  counterExamples: ['KEY{{[0]:32}}_{{[x]:22}}']

- id: mattermost-access-token
  name: Mattermost access token
  labels: [mattermost token, mattermost access token, mattermost bot token]
  pattern: '\b([a-z0-9]{26})'
  confidence: medium
  validate: bare-key
  reference: https://developers.mattermost.com/integrate/reference/personal-access-token/
  examples: ['MATTERMOST_TOKEN={{base36:26}}']
  counterExamples: ['build={{base36:26}}', 'MATTERMOST_TOKEN=${MATTERMOST_TOKEN}']

- id: matrix-access-token
  name: Matrix access token
  pattern: '\b(sy[tr]_[\w-]{2,}_[A-Za-z0-9]{20}_[A-Za-z0-9]{6})\b'
  confidence: high
  validate: random
  reference: https://spec.matrix.org/latest/client-server-api/#using-access-tokens
  examples: ['syt_{{base62:8}}_{{[A-Za-z]:20}}_{{base62:6}}']
  counterExamples: ['syt_{{[x]:8}}_{{[x]:20}}_{{[x]:6}}']

- id: webex-access-token
  name: Webex access token
  pattern: '\b([A-Za-z0-9]{64}_[A-Z0-9]{4}_[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})'
  confidence: high
  validate: random
  reference: https://developer.webex.com/docs/getting-started
  examples: ['{{base62:64}}_PF84_{{uuid}}']
  counterExamples: ['{{[x]:64}}_PF84_00000000-0000-0000-0000-000000000000']

- id: line-channel-token
  name: LINE channel token or secret
  labels: [line channel, channel access token]
  pattern: '([A-Za-z0-9+/]{100,200}=|[0-9a-f]{32})'
  confidence: medium
  validate: bare-key
  reference: https://developers.line.biz/en/docs/basics/channel-access-token/
  examples: ['LINE_CHANNEL_ACCESS_TOKEN={{base64:171}}=', 'LINE_CHANNEL_SECRET={{hex:32}}']
  counterExamples: ['build={{base64:171}}=', 'LINE_CHANNEL_ACCESS_TOKEN=${LINE_CHANNEL_ACCESS_TOKEN}']

- id: lark-app-secret
  name: Lark app secret
  labels: [lark app secret, feishu]
  pattern: '\b([A-Za-z0-9]{32})'
  confidence: medium
  validate: bare-key
  reference: https://open.larksuite.com/document/server-docs/getting-started/api-access-token/auth-v3/tenant_access_token_internal
  examples: ['LARK_APP_SECRET={{base62:32}}']
  counterExamples: ['build={{base62:32}}', 'LARK_APP_SECRET=${LARK_APP_SECRET}']

- id: wechat-app-secret
  name: WeChat app secret
  labels: [wechat, weixin]
  pattern: '\b([0-9a-f]{32})'
  confidence: medium
  validate: bare-key
  reference: https://developers.weixin.qq.com/doc/offiaccount/en/Basic_Information/Get_access_token.html
  examples: ['WECHAT_APP_SECRET={{hex:32}}']
  counterExamples: ['build={{hex:32}}', 'WECHAT_APP_SECRET=${WECHAT_APP_SECRET}']

- id: onesignal-api-key
  name: OneSignal API key
  pattern: '\b(os_v2_(?:app|org)_[a-z0-9]{90,})'
  confidence: high
  validate: random
  reference: https://documentation.onesignal.com/docs/keys-and-ids
  examples: ['os_v2_app_{{[a-z2-7]:103}}']
  counterExamples: ['os_v2_app_{{[x]:103}}']

- id: pubnub-secret-key
  name: PubNub secret key
  pattern: '\b(sec-c-[A-Za-z0-9]{40,})'
  confidence: high
  validate: random
  reference: https://www.pubnub.com/docs/general/setup/account-setup
  examples: ['sec-c-{{base62:48}}']
  counterExamples: ['sub-c-{{uuid}}', 'sec-c-{{[x]:48}}']

- id: pusher-app-secret
  name: Pusher app secret
  labels: [pusher app secret, pusher secret]
  pattern: '\b([0-9a-f]{20})'
  confidence: medium
  validate: bare-key
  reference: https://pusher.com/docs/channels/library_auth_reference/rest-api/
  examples: ['PUSHER_APP_SECRET={{hex:20}}']
  counterExamples: ['build={{hex:20}}', 'PUSHER_APP_SECRET=${PUSHER_APP_SECRET}']

- id: ably-api-key
  name: Ably API key
  labels: [ably api key, ably key]
  pattern: '([\w-]{6}\.[\w-]{6}:[\w-]{16,43})'
  confidence: high
  validate: bare-key
  reference: https://ably.com/docs/auth
  examples: ['ABLY_API_KEY={{base64url:6}}.{{base64url:6}}:{{base64url:43}}']
  counterExamples: ['build={{base64url:6}}.{{base64url:6}}:{{base64url:43}}', 'ABLY_API_KEY=${ABLY_API_KEY}']

- id: livekit-api-secret
  name: LiveKit API secret
  labels: [livekit]
  pattern: '\b([A-Za-z0-9]{42,48})'
  confidence: medium
  validate: bare-key
  reference: https://docs.livekit.io/home/get-started/authentication/
  examples: ['LIVEKIT_API_SECRET={{base62:44}}']
  counterExamples: ['build={{base62:44}}', 'LIVEKIT_API_SECRET=${LIVEKIT_API_SECRET}']

- id: sendbird-api-token
  name: Sendbird API token
  labels: [sendbird]
  pattern: '\b([0-9a-f]{40})'
  confidence: medium
  validate: bare-key
  reference: https://sendbird.com/docs/chat/platform-api/v3/prepare-to-use-api
  examples: ['SENDBIRD_API_TOKEN={{hex:40}}']
  counterExamples: ['build={{hex:40}}', 'SENDBIRD_API_TOKEN=${SENDBIRD_API_TOKEN}']

- id: pushbullet-access-token
  name: Pushbullet access token
  labels: [pushbullet]
  pattern: '\b(o\.[A-Za-z0-9]{32})'
  confidence: high
  validate: bare-key
  reference: https://docs.pushbullet.com/
  examples: ['PUSHBULLET_TOKEN=o.{{base62:32}}']
  counterExamples: ['build=o.{{base62:32}}', 'PUSHBULLET_TOKEN=${PUSHBULLET_TOKEN}']

- id: pushover-token
  name: Pushover token
  labels: [pushover]
  pattern: '\b([a-z0-9]{30})'
  confidence: medium
  validate: bare-key
  reference: https://pushover.net/api
  examples: ['PUSHOVER_TOKEN={{base36:30}}']
  counterExamples: ['build={{base36:30}}', 'PUSHOVER_TOKEN=${PUSHOVER_TOKEN}']

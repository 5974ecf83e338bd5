- id: private-key
  name: Private key
  finder: private-key
  confidence: high
  reference: https://www.rfc-editor.org/rfc/rfc7468
  examples:
    - "-----BEGIN RSA PRIVATE KEY-----\n{{base62:64}}\n{{base62:64}}\n-----END RSA PRIVATE KEY-----"
    - '"key": "-----BEGIN PRIVATE KEY-----\n{{base62:64}}\n-----END PRIVATE KEY-----\n"'
    - "Private-Lines: 1\n{{base62:48}}\nPrivate-MAC: {{hex:40}}"
  counterExamples:
    - "-----BEGIN PUBLIC KEY-----\n{{base62:64}}\n-----END PUBLIC KEY-----"
    - "-----BEGIN PRIVATE KEY-----\n...\n-----END PRIVATE KEY-----"

- id: jwk-private-key
  name: Private member of a JSON Web Key
  pattern: '[\s{,"''](?:d|p|q|k|dp|dq|qi)\\?["'']? ?(?::|=>) ?\\?["'']([\w-]{22,}={0,2})\\?["'']'
  confidence: high
  validate: jwk
  reference: https://www.rfc-editor.org/rfc/rfc7518#section-6
  examples: ['{"kty": "EC", "crv": "P-256", "d": "{{base62:43}}"}']
  counterExamples: ['{"kty": "EC", "x": "{{base62:43}}"}', '{"d": "thirty-days-after-{{one of:the|an}}-invoice-date"}']

- id: xml-rsa-private-key
  name: Private member of an XML RSA key
  pattern: "<(?:D|P|Q|DP|DQ|InverseQ)>([A-Za-z0-9+/]{80,}={0,2})</"
  confidence: high
  reference: https://learn.microsoft.com/en-us/dotnet/api/system.security.cryptography.rsa.toxmlstring
  examples: ["<RSAKeyValue><D>{{base62:171}}=</D></RSAKeyValue>"]
  counterExamples: ["<RSAKeyValue><Modulus>{{base62:171}}=</Modulus></RSAKeyValue>"]

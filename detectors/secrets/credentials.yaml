# A model judges each of these by its name, value and surroundings, and sets the confidence. See docs/credentials.md.
- id: hardcoded-password
  name: Password
  finder: password
  generic: true
  reference: https://cwe.mitre.org/data/definitions/259.html
  examples:
    - 'DB_PASSWORD={{base62:16}}'
    - '{"user": "reports", "password": "{{base62:12}}"}'
    - 'mysql -u reports -p{{base62:14}} billing'
    - "CREATE USER reports IDENTIFIED BY '{{base62:14}}';"
    - 'the password for the staging database is {{base62:14}}'
  counterExamples:
    - 'DB_PASSWORD=${DB_PASSWORD}'
    - 'password = request.form["password"]'
    - '"password": "Enter your password"'
    - 'password: <your password>'

- id: generic-secret
  name: Key, token or secret
  finder: named-secret
  generic: true
  reference: https://cwe.mitre.org/data/definitions/798.html
  examples:
    - 'BILLING_API_KEY={{base62:32}}'
    - 'client_secret: "{{hex:40}}"'
    - 'https://maps.corp.internal/tiles?access_token={{base62:28}}&zoom=4'
  counterExamples:
    - 'API_KEY=your-api-key-here'
    - 'cacheKey: "{{hex:32}}"'
    - 'public_key = "{{base62:44}}"'
    - 'token: "punctuation.definition.string"'

- id: url-credentials
  name: Password in a URL
  finder: url-credentials
  generic: true
  reference: https://www.rfc-editor.org/rfc/rfc3986#section-3.2.1
  examples:
    - 'postgres://reports:{{base62:16}}@db.corp.internal:5432/billing'
    - 'https://{{hex:40}}@git.corp.internal/tools.git'
  counterExamples:
    - 'postgres://user:password@localhost/app'
    - 'https://deploy:${TOKEN}@git.corp.internal/tools.git'
    - 'https://registry.corp.internal:8443/@scope/name'

- id: authorization-header
  name: Authorization header
  finder: authorization-header
  generic: true
  reference: https://www.rfc-editor.org/rfc/rfc9110#section-11.6.2
  examples:
    - 'Authorization: Bearer {{base62:40}}'
    - 'Authorization: Basic {{base64 of:reports:{{base62:16}} }}'
  counterExamples:
    - 'Authorization: Bearer $TOKEN'
    - 'Authorization: Bearer YOUR_ACCESS_TOKEN'
    - 'Basic authentication is not supported'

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
  examples: ["user,password\nada,{{base62:12}}\n", "Service\tAPI Key\nbilling\t{{hex:32}}\n"]
  counterExamples: ["user,password_changed\nada,{{base62:12}}\n", "user,password\nada,********\n"]

- id: supabase-secret-key
  name: Supabase secret key
  pattern: '\b(sb_secret_[\w-]{28,})'
  confidence: high
  validate: random
  reference: https://supabase.com/docs/guides/api/api-keys
  examples: ['sb_secret_{{base64url:22}}_{{base64url:8}}']
  counterExamples: ['sb_publishable_{{base64url:31}}', 'sb_secret_{{[x]:22}}_{{[x]:8}}']

- id: supabase-publishable-key
  name: Supabase publishable key
  pattern: '\b(sb_publishable_[\w-]{28,})'
  confidence: low
  validate: random
  reference: https://supabase.com/docs/guides/api/api-keys
  examples: ['sb_publishable_{{base64url:22}}_{{base64url:8}}']
  counterExamples: ['sb_publishable_{{[x]:22}}_{{[x]:8}}']

- id: supabase-access-token
  name: Supabase access token
  pattern: '\b(sbp_[\w-]{40,})'
  confidence: high
  validate: random
  reference: https://supabase.com/docs/reference/api/introduction
  examples: ['sbp_{{hex:40}}', 'sbp_oauth_{{hex:40}}']
  counterExamples: ['sbp_{{[0]:40}}']

- id: planetscale-token
  name: PlanetScale token
  pattern: '\b(pscale_(?:tkn|oauth)_[\w-]{32,})'
  confidence: high
  validate: random
  reference: https://planetscale.com/docs/api/reference/service-tokens
  examples: ['pscale_tkn_{{base64url:43}}', 'pscale_oauth_{{base64url:43}}']
  counterExamples: ['pscale_tkn_{{[x]:43}}']

- id: planetscale-password
  name: PlanetScale password
  pattern: '\b(pscale_pw_[\w-]{32,})'
  confidence: high
  validate: random
  reference: https://planetscale.com/docs/vitess/connecting/connection-strings
  examples: ['pscale_pw_{{base64url:43}}']
  counterExamples: ['pscale_pw_{{[x]:43}}']

- id: neon-api-key
  name: Neon API key
  pattern: '\b(napi_[A-Za-z0-9]{60,})'
  confidence: high
  validate: random
  reference: https://neon.com/docs/manage/api-keys
  examples: ['napi_{{base36:64}}']
  counterExamples: ['napi_create_threadsafe_function', 'napi_{{[x]:64}}']

- id: neon-role-password
  name: Neon role password
  pattern: '\b(npg_[A-Za-z0-9]{12})\b'
  confidence: medium
  reference: https://neon.com/docs/manage/roles
  examples: ['PGPASSWORD=npg_{{base62:12}}']
  counterExamples: ['npg_setup']

- id: mongodb-atlas-service-account-secret
  name: MongoDB Atlas service account secret
  pattern: '\b(mdb_sa_sk_[\w-]{36,})'
  confidence: high
  validate: random
  reference: https://www.mongodb.com/docs/atlas/api/service-accounts-overview/
  examples: ['mdb_sa_sk_{{base64url:40}}']
  counterExamples: ['mdb_sa_id_{{hex:24}}', 'mdb_sa_sk_{{[x]:40}}']

- id: mongodb-atlas-private-api-key
  name: MongoDB Atlas private API key
  labels: [atlas private]
  pattern: '\b([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})'
  confidence: medium
  validate: bare-key
  reference: https://www.mongodb.com/docs/atlas/configure-api-access/
  examples: ['MONGODB_ATLAS_PRIVATE_KEY={{uuid}}']
  counterExamples: ['build={{uuid}}', 'MONGODB_ATLAS_PRIVATE_KEY=${MONGODB_ATLAS_PRIVATE_KEY}']

- id: cockroachdb-cloud-api-key
  name: CockroachDB Cloud API key
  pattern: '\b(CCDB1_[A-Za-z0-9]{20,}_[A-Za-z0-9]{36,})'
  confidence: high
  validate: random
  reference: https://www.cockroachlabs.com/docs/cockroachcloud/cloud-api
  examples: ['CCDB1_{{base62:22}}_{{base62:40}}']
  counterExamples: ['CCDB1_{{[x]:22}}_{{[x]:40}}']

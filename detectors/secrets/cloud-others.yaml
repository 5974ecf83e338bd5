- id: alibaba-cloud-access-key-id
  name: Alibaba Cloud access key ID
  pattern: '\b(LTAI[A-Za-z0-9]{12,22})\b'
  confidence: high
  validate: random
  reference: https://www.alibabacloud.com/help/en/ram/user-guide/create-an-accesskey-pair
  examples: ['LTAI5t{{base62:18}}', 'LTAI{{base62:12}}']
  counterExamples: ['LTAI5t{{[x]:18}}']

- id: alibaba-cloud-sts-token
  name: Alibaba Cloud STS token
  labels: [security token, sts token]
  pattern: '\b(CAIS[A-Za-z0-9+/]{100,}={0,2})'
  confidence: high
  validate: bare-key
  reference: https://www.alibabacloud.com/help/en/ram/user-guide/create-an-accesskey-pair
  examples: ['ALIBABA_CLOUD_SECURITY_TOKEN=CAIS{{base64:400}}']
  counterExamples: ['build=CAIS{{base64:400}}', 'ALIBABA_CLOUD_SECURITY_TOKEN=${ALIBABA_CLOUD_SECURITY_TOKEN}']

- id: alibaba-cloud-access-key-secret
  name: Alibaba Cloud access key secret
  labels: [access key secret, aliyun, alicloud]
  pattern: '\b([A-Za-z0-9]{30})'
  confidence: medium
  validate: bare-key
  reference: https://www.alibabacloud.com/help/en/ram/user-guide/create-an-accesskey-pair
  examples: ['ALIBABA_CLOUD_ACCESS_KEY_SECRET={{base62:30}}']
  counterExamples: ['build={{base62:30}}', 'ALIBABA_CLOUD_ACCESS_KEY_SECRET=${ALIBABA_CLOUD_ACCESS_KEY_SECRET}']

- id: tencent-cloud-secret-id
  name: Tencent Cloud secret ID
  pattern: '\b(AKID[A-Za-z0-9]{32})\b'
  confidence: high
  validate: random
  reference: https://www.tencentcloud.com/document/product/598/34228
  examples: ['AKID{{base62:32}}']
  counterExamples: ['AKID{{[x]:32}}']

- id: tencent-cloud-secret-key
  name: Tencent Cloud secret key
  labels: [tencent, tencentcloud]
  pattern: '\b([A-Za-z0-9]{32})'
  confidence: medium
  validate: bare-key
  reference: https://www.tencentcloud.com/document/product/598/34228
  examples: ['TENCENTCLOUD_SECRET_KEY={{base62:32}}']
  counterExamples: ['build={{base62:32}}', 'TENCENTCLOUD_SECRET_KEY=${TENCENTCLOUD_SECRET_KEY}']

- id: ibm-cloud-api-key
  name: IBM Cloud API key
  labels: [ibm cloud, ibm api key, watsonx]
  pattern: '([\w-]{44})'
  confidence: medium
  validate: bare-key
  reference: https://cloud.ibm.com/docs/account?topic=account-userapikey
  examples: ['IBMCLOUD_API_KEY={{base64url:44}}']
  counterExamples: ['build={{base64url:44}}', 'IBMCLOUD_API_KEY=${IBMCLOUD_API_KEY}']

- id: yandex-cloud-api-key
  name: Yandex Cloud API key
  labels: [yandex, yc api key]
  pattern: '\b(AQVN[\w-]{35,38})'
  confidence: high
  validate: bare-key
  reference: https://yandex.cloud/en/docs/iam/concepts/authorization/api-key
  examples: ['YANDEX_API_KEY=AQVN{{base64url:36}}']
  counterExamples: ['build=AQVN{{base64url:36}}', 'YANDEX_API_KEY=${YANDEX_API_KEY}']

- id: yandex-cloud-iam-token
  name: Yandex Cloud IAM token
  pattern: '\b(t1\.[\w-]{40,}={0,2}\.[\w-]{86,}={0,2})'
  confidence: high
  validate: random
  reference: https://yandex.cloud/en/docs/iam/concepts/authorization/iam-token
  examples: ['t1.9euelZ{{base64url:120}}.{{base64url:86}}']
  counterExamples: ['t1.9euelZ{{[x]:120}}.{{[x]:86}}']

- id: cloudflare-api-token
  name: Cloudflare API token
  pattern: '\b(cf[ua]t_[A-Za-z0-9]{40,})'
  confidence: high
  validate: random
  reference: https://developers.cloudflare.com/fundamentals/api/get-started/token-formats
  examples: ['cfut_{{base62:40}}{{hex:8}}', 'cfat_{{base62:40}}{{hex:8}}']
  counterExamples: ['cfut_{{[x]:40}}{{[0]:8}}']

- id: cloudflare-global-api-key
  name: Cloudflare global API key
  pattern: '\b(cfk_[A-Za-z0-9]{40,})'
  confidence: high
  validate: random
  reference: https://developers.cloudflare.com/fundamentals/api/get-started/token-formats
  examples: ['cfk_{{base62:40}}{{hex:8}}']
  counterExamples: ['cfk_{{[x]:40}}{{[0]:8}}']

- id: cloudflare-unprefixed-token
  name: Cloudflare unprefixed token or key
  labels: [cloudflare, cf api token, cf api key]
  pattern: '([\w-]{37,45})'
  confidence: medium
  validate: bare-key
  reference: https://developers.cloudflare.com/fundamentals/api/get-started/token-formats
  examples: ['CLOUDFLARE_API_TOKEN={{base64url:40}}', 'CF_API_KEY={{hex:37}}']
  counterExamples: ['build={{base64url:40}}', 'CLOUDFLARE_API_TOKEN=${CLOUDFLARE_API_TOKEN}']

- id: cloudflare-origin-ca-key
  name: Cloudflare origin CA key
  pattern: '\b(v1\.0-[0-9a-f]{24}-[0-9a-f]{100,})'
  confidence: high
  validate: random
  reference: https://developers.cloudflare.com/fundamentals/api/get-started/ca-keys/
  examples: ['v1.0-{{hex:24}}-{{hex:146}}']
  counterExamples: ['v1.0-{{[0]:24}}-{{[0]:146}}']

- id: cloudflare-tunnel-token
  name: Cloudflare Tunnel token
  pattern: '\b(eyJhIjoi[A-Za-z0-9+/]{40,48}(?:IsInQiOi|LCJ0Ijoi|IsInMiOi)[A-Za-z0-9+/]{60,}={0,2})'
  confidence: high
  validate: random
  reference: https://developers.cloudflare.com/cloudflare-one/connections/connect-networks/configure-tunnels/remote-tunnel-permissions/
  examples: ['cloudflared tunnel run --token {{base64 of:{"a":"{{hex:32}}","t":"{{uuid}}","s":"{{base62:48}}"} }}']
  counterExamples: ['{{base64 of:{"a":"{{hex:32}}","page":2} }}']

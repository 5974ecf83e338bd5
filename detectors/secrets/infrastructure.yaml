- id: vault-token
  name: Vault token
  pattern: '\b(hv[sbr]\.[\w-]{24,})'
  confidence: high
  validate: random
  reference: https://developer.hashicorp.com/vault/docs/concepts/tokens
  examples: ["hvs.{{base62:24}}", "hvs.CAES{{base64url:91}}", "hvb.AAAAAQ{{base64url:150}}"]
  counterExamples: ["hvs.configuration_for_the_secret_store", "hvs.{{[x]:24}}"]

- id: vault-legacy-token
  name: Vault legacy token
  labels: [vault token, root token, client token, bao token]
  pattern: '\b(s\.[A-Za-z0-9]{24})'
  confidence: high
  validate: bare-key
  reference: https://developer.hashicorp.com/vault/docs/concepts/tokens
  examples: ["VAULT_TOKEN=s.{{base62:24}}"]
  counterExamples: ["build=s.{{base62:24}}", "VAULT_TOKEN=${VAULT_TOKEN}"]

- id: vault-approle-secret-id
  name: Vault AppRole secret ID
  labels: [vault secret id, approle secret id]
  pattern: '\b([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})'
  confidence: medium
  validate: bare-key
  reference: https://developer.hashicorp.com/vault/docs/auth/approle
  examples: ["VAULT_SECRET_ID={{uuid}}"]
  counterExamples: ["build={{uuid}}", "VAULT_SECRET_ID=${VAULT_SECRET_ID}"]

- id: consul-nomad-token
  name: Consul or Nomad token
  labels: [consul http token, consul token, nomad token]
  pattern: '\b([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})'
  confidence: medium
  validate: bare-key
  reference: https://developer.hashicorp.com/consul/docs/secure/acl/token
  examples: ["CONSUL_HTTP_TOKEN={{uuid}}"]
  counterExamples: ["build={{uuid}}", "CONSUL_HTTP_TOKEN=${CONSUL_HTTP_TOKEN}"]

- id: terraform-cloud-token
  name: Terraform Cloud token
  pattern: '\b([A-Za-z0-9]{14}\.atlasv1\.[\w-]{60,})'
  confidence: high
  validate: random
  reference: https://developer.hashicorp.com/terraform/cloud-docs/users-teams-organizations/api-tokens
  examples: ["{{base62:14}}.atlasv1.{{base62:67}}"]
  counterExamples: ["{{[x]:14}}.atlasv1.{{[x]:67}}"]

- id: pulumi-access-token
  name: Pulumi access token
  pattern: '\b(pul-[0-9a-f]{40,})'
  confidence: high
  validate: random
  reference: https://www.pulumi.com/docs/pulumi-cloud/access-management/access-tokens/
  examples: ["pul-{{hex:40}}"]
  counterExamples: ["pul-{{[0]:40}}"]

- id: doppler-token
  name: Doppler token
  pattern: '\b(dp\.(?:ct|pt|sa|said|scim|audit|st(?:\.[a-z0-9_-]{2,35})?)\.[A-Za-z0-9]{40,})'
  confidence: high
  validate: random
  reference: https://docs.doppler.com/reference/auth-token-formats
  examples: ["dp.pt.{{base62:43}}", "dp.st.prd.{{base62:43}}"]
  counterExamples: ["dp.pt.{{[x]:43}}"]

- id: infisical-service-token
  name: Infisical service token
  pattern: '\b(st\.(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{24})\.[0-9a-f]{32}(?:\.[0-9a-f]{32})?)'
  confidence: high
  validate: random
  reference: https://infisical.com/docs/documentation/platform/token
  examples: ["st.{{uuid}}.{{hex:32}}.{{hex:32}}"]
  counterExamples: ["st.00000000-0000-0000-0000-000000000000.{{[0]:32}}.{{[0]:32}}"]

- id: 1password-service-account-token
  name: 1Password service account token
  pattern: '\b(ops_eyJ[\w+/-]{100,}={0,2})'
  confidence: high
  validate: random
  reference: https://developer.1password.com/docs/service-accounts/security/
  examples: ["ops_eyJ{{base62:600}}"]
  counterExamples: ["ops_eyJ..."]

- id: 1password-secret-key
  name: 1Password Secret Key
  pattern: '\b(A3-[A-Z0-9]{6}-[A-Z0-9]{6}-?[A-Z0-9]{5}(?:-[A-Z0-9]{5}){3})\b'
  confidence: high
  validate: random
  reference: https://support.1password.com/secret-key-security/
  examples: ["A3-{{BASE36:6}}-{{BASE36:6}}-{{BASE36:5}}-{{BASE36:5}}-{{BASE36:5}}-{{BASE36:5}}"]
  counterExamples: ["A3-{{[X]:6}}-{{[X]:6}}-{{[X]:5}}-{{[X]:5}}-{{[X]:5}}-{{[X]:5}}"]

- id: bitwarden-secrets-manager-token
  name: Bitwarden Secrets Manager token
  pattern: '\b(0\.[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\.[A-Za-z0-9]{30}:[A-Za-z0-9+/]{22}==)'
  confidence: high
  validate: random
  reference: https://bitwarden.com/help/access-tokens/
  examples: ["0.{{uuid}}.{{base62:30}}:{{base64:22}}=="]
  counterExamples: ["0.00000000-0000-0000-0000-000000000000.{{[x]:30}}:{{[x]:22}}=="]

- id: dotenvx-private-key
  name: dotenvx private key
  labels: [dotenv private key]
  pattern: '\b([0-9a-f]{64})'
  confidence: high
  validate: bare-key
  reference: https://dotenvx.com/docs/env-keys-file
  examples: ["DOTENV_PRIVATE_KEY_PRODUCTION={{hex:64}}"]
  counterExamples:
    - "DOTENV_PUBLIC_KEY={{hex:66}}"
    - "build={{hex:64}}"
    - "DOTENV_PRIVATE_KEY_PRODUCTION=${DOTENV_PRIVATE_KEY_PRODUCTION}"

- id: age-identity
  name: age identity
  pattern: '\b(AGE-SECRET-KEY-(?:PQ-)?1[A-Z0-9]{58,})'
  confidence: high
  validate: bech32
  reference: https://c2sp.org/age
  examples: ["AGE-SECRET-KEY-1{{[AC-HJ-NP-Z02-9]:58}}"]
  counterExamples: ["AGE-SECRET-KEY-1{{[X]:58}}", "age1{{base36:58}}"]

- id: wireguard-private-key
  name: WireGuard private key
  pattern: '\b(?:Private|Preshared)Key ?= ?([A-Za-z0-9+/]{43}=)'
  confidence: high
  validate: random
  reference: https://www.wireguard.com/quickstart/
  examples: ["PrivateKey = {{base64:43}}=", "PresharedKey={{base64:43}}="]
  counterExamples: ["PublicKey = {{base64:43}}=", "PrivateKey = {{[x]:43}}="]

- id: tailscale-key
  name: Tailscale key
  pattern: '\b(tskey-(?:[a-z]{3,8}-)?[A-Za-z0-9]{8,}-[A-Za-z0-9]{16,})'
  confidence: high
  validate: random
  reference: https://tailscale.com/kb/1277/key-prefixes
  examples: ["tskey-auth-{{base62:12}}CNTRL-{{base62:32}}", "tskey-api-{{base62:12}}CNTRL-{{base62:33}}"]
  counterExamples: ["tskey-auth-{{[x]:12}}CNTRL-{{[x]:32}}"]

- id: ngrok-token
  name: ngrok token
  labels: [ngrok, authtoken]
  pattern: '\b([A-Za-z0-9]{25,28}_[A-Za-z0-9]{20,24})'
  confidence: high
  validate: bare-key
  reference: https://ngrok.com/docs/agent/
  examples: ["NGROK_AUTHTOKEN={{base62:27}}_{{base62:21}}", "ngrok config add-authtoken {{base62:27}}_{{base62:21}}"]
  counterExamples: ["build={{base62:27}}_{{base62:21}}", "NGROK_AUTHTOKEN=${NGROK_AUTHTOKEN}"]

- id: defined-networking-api-key
  name: Defined Networking API key
  pattern: '\b(dnkey-[A-Za-z0-9]{26}-[A-Za-z0-9]{52,})'
  confidence: high
  validate: random
  reference: https://docs.defined.net/guides/automating-host-creation/
  examples: ["dnkey-{{base32:26}}-{{base32:52}}"]
  counterExamples: ["dnkey-{{[X]:26}}-{{[X]:52}}"]

- id: docker-swarm-join-token
  name: Docker Swarm join token
  pattern: '\b(SWMTKN-1-[a-z0-9]{40,}-[a-z0-9]{20,})'
  confidence: high
  validate: random
  reference: https://docs.docker.com/reference/cli/docker/swarm/join-token/
  examples: ["SWMTKN-1-{{base36:50}}-{{base36:25}}"]
  counterExamples: ["SWMTKN-1-{{[x]:50}}-{{[x]:25}}"]

- id: docker-swarm-unlock-key
  name: Docker Swarm unlock key
  pattern: '\b(SWMKEY-1-[A-Za-z0-9+/]{40,})'
  confidence: high
  validate: random
  reference: https://docs.docker.com/engine/swarm/swarm_manager_locking/
  examples: ["SWMKEY-1-{{base64:43}}"]
  counterExamples: ["SWMKEY-1-{{[x]:43}}"]

- id: kubernetes-bootstrap-token
  name: Kubernetes bootstrap token
  labels: [kubeadm, bootstrap token]
  pattern: '\b([a-z0-9]{6}\.[a-z0-9]{16})'
  confidence: medium
  validate: bare-key
  reference: https://kubernetes.io/docs/reference/access-authn-authz/bootstrap-tokens/
  examples:
    - "bootstrap-token: {{base36:6}}.{{base36:16}}"
    - "kubeadm join control:6443 --token {{base36:6}}.{{base36:16}}"
  counterExamples: ["build={{base36:6}}.{{base36:16}}", "bootstrap-token=${BOOTSTRAP_TOKEN}"]

- id: k3s-token
  name: K3s token
  pattern: '\b(K10[0-9a-f]{64}::[\w.:-]{16,})'
  confidence: high
  validate: random
  reference: https://docs.k3s.io/cli/token
  examples: ["K10{{hex:64}}::server:{{hex:32}}"]
  counterExamples: ["K10{{[0]:64}}::server:{{[0]:32}}"]

- id: rancher-token
  name: Rancher token
  pattern: '\b((?:token|kubeconfig-(?:user|u)-[a-z0-9]{5,10}|kubeconfig-u)-?[a-z0-9]{5}:[a-z0-9]{54})\b'
  confidence: high
  validate: random
  reference: https://ranchermanager.docs.rancher.com/api/api-tokens
  examples: ["token-{{base36:5}}:{{base36:54}}"]
  counterExamples: ["token-{{[x]:5}}:{{[x]:54}}"]

- id: openshift-token
  name: OpenShift token
  pattern: '\b(sha256~[\w-]{43,})'
  confidence: high
  validate: random
  reference: https://docs.redhat.com/en/documentation/openshift_container_platform/latest/html/authentication_and_authorization/managing-oauth-access-tokens
  examples: ["oc login --token=sha256~{{base64url:43}}"]
  counterExamples: ["oc login --token=sha256~{{[x]:43}}"]

- id: nats-seed
  name: NATS seed
  pattern: '\b(S(?:UA|AA|OA)[A-Z2-7]{55})\b'
  confidence: high
  validate: nkey
  reference: https://docs.nats.io/running-a-nats-service/configuration/securing_nats/auth_intro/nkey_auth
  examples: ["SUA{{base32:27}}4{{base32:27}}"]
  counterExamples: ["SAA{{[ACDEFGHIKLMNPQRSTVWY]:55}}", "U{{base32:55}}", "SUA{{[X]:27}}4{{[X]:27}}"]

- id: prefect-api-key
  name: Prefect API key
  pattern: '\b(pn[ub]_[A-Za-z0-9]{36,})'
  confidence: high
  validate: random
  reference: https://docs.prefect.io/v3/how-to-guides/cloud/manage-users/api-keys
  examples: ["pnu_{{base62:36}}", "pnb_{{base62:36}}"]
  counterExamples: ["pnu_{{[x]:36}}"]

- id: inngest-signing-key
  name: Inngest signing key
  pattern: '\b(signkey-(?:prod|test|branch)-[0-9a-f]{64,})'
  confidence: high
  validate: random
  reference: https://www.inngest.com/docs/platform/signing-keys
  examples: ["signkey-prod-{{hex:64}}"]
  counterExamples: ["signkey-prod-{{[0]:64}}"]

- id: trigger-dev-secret-key
  name: Trigger.dev secret key
  pattern: '\b(tr_(?:dev|prod|stg|preview|pat)_[A-Za-z0-9]{20,})'
  confidence: high
  validate: random
  reference: https://trigger.dev/docs/apikeys
  examples: ["tr_prod_{{base62:20}}", "tr_pat_{{base36:40}}"]
  counterExamples: ["tr_prod_{{[x]:20}}"]

- id: infracost-api-key
  name: Infracost API key
  pattern: '\b(ico-[A-Za-z0-9]{32})\b'
  confidence: high
  validate: random
  reference: https://www.infracost.io/docs/
  examples: ["ico-{{base62:32}}"]
  counterExamples: ["ico-{{[x]:32}}"]

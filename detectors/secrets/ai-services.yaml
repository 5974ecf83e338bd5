- id: voyage-ai-api-key
  name: Voyage AI API key
  labels: [voyage, voyageai]
  pattern: '\b(pa-[\w-]{43})'
  confidence: high
  validate: bare-key
  reference: https://docs.voyageai.com/docs/api-key-and-installation
  examples: ['VOYAGE_API_KEY=pa-{{base64url:43}}']
  counterExamples: ['build=pa-{{base64url:43}}', 'VOYAGE_API_KEY=${VOYAGE_API_KEY}']

- id: jina-ai-api-key
  name: Jina AI API key
  pattern: '\b(jina_[A-Za-z0-9]{32}[\w-]{28,})'
  confidence: high
  validate: random
  reference: https://jina.ai/api-dashboard/
  examples: ['jina_{{hex:32}}{{base64url:28}}']
  counterExamples: ['jina_{{[0]:32}}{{[x]:28}}']

- id: fal-api-key
  name: fal API key
  labels: [fal key, fal api key]
  pattern: '\b([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}:[0-9a-f]{32})'
  confidence: high
  validate: bare-key
  reference: https://docs.fal.ai/model-apis/authentication
  examples: ['FAL_KEY={{uuid}}:{{hex:32}}']
  counterExamples: ['build={{uuid}}:{{hex:32}}', 'FAL_KEY=${FAL_KEY}']

- id: elevenlabs-api-key
  name: ElevenLabs API key
  pattern: '\b(sk_[0-9a-f]{48})\b'
  confidence: high
  validate: random
  reference: https://elevenlabs.io/docs/api-reference/authentication
  examples: ['sk_{{hex:48}}']
  counterExamples: ['sk_{{[0]:48}}']

- id: elevenlabs-unprefixed-api-key
  name: ElevenLabs unprefixed API key
  labels: [eleven labs, xi api key]
  pattern: '\b([0-9a-f]{32})'
  confidence: medium
  validate: bare-key
  reference: https://elevenlabs.io/docs/api-reference/authentication
  examples: ['ELEVENLABS_API_KEY={{hex:32}}']
  counterExamples: ['build={{hex:32}}', 'ELEVENLABS_API_KEY=${ELEVENLABS_API_KEY}']

- id: deepgram-api-key
  name: Deepgram API key
  labels: [deepgram]
  pattern: '\b([0-9a-f]{40})'
  confidence: medium
  validate: bare-key
  reference: https://developers.deepgram.com/docs/authenticating
  examples: ['DEEPGRAM_API_KEY={{hex:40}}']
  counterExamples: ['build={{hex:40}}', 'DEEPGRAM_API_KEY=${DEEPGRAM_API_KEY}']

- id: assemblyai-api-key
  name: AssemblyAI API key
  labels: [assembly ai]
  pattern: '\b([0-9a-f]{32})'
  confidence: medium
  validate: bare-key
  reference: https://www.assemblyai.com/docs/api-reference/overview
  examples: ['ASSEMBLYAI_API_KEY={{hex:32}}']
  counterExamples: ['build={{hex:32}}', 'ASSEMBLYAI_API_KEY=${ASSEMBLYAI_API_KEY}']

- id: runpod-api-key
  name: RunPod API key
  pattern: '\b(rpa_[A-Za-z0-9]{44,})'
  confidence: high
  validate: random
  reference: https://docs.runpod.io/get-started/api-keys
  examples: ['rpa_{{BASE36:40}}{{base36:6}}']
  counterExamples: ['rpa_{{[X]:40}}{{[x]:6}}']

- id: vercel-ai-gateway-key
  name: Vercel AI Gateway key
  pattern: '\b(vck_[\w-]{48,})'
  confidence: high
  validate: random
  reference: https://vercel.com/docs/ai-gateway/authentication
  examples: ['vck_{{base62:56}}']
  counterExamples: ['vck_{{[x]:56}}']

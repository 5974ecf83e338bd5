import { expect, test } from 'vitest';
import { looksRandom } from '../../../src/engine/validators/randomness.ts';
import { findingsIn, generate } from '../../support/examples.ts';

const detectorsOf = (template) => findingsIn(generate(template)).map(({ detector }) => detector);

test.each(['glpat-{{base64url:20}}', 'AKIA{{base32:16}}', 'hf_{{[A-Za-z]:34}}', '{{hex:32}}', '{{uuid}}'])(
  'at least 999 in 1,000 draws of %s look random',
  (template) => {
    const draws = generate(`${template} `.repeat(4000), template).trim().split(' ');
    expect(draws.filter((value) => !looksRandom(value)).length).toBeLessThanOrEqual(4);
  },
);

test.each([
  're_compile_with_some_long_name',
  'hf_AutoModelForTokenClassification',
  'fw_downloadFirmwareImageNow',
  'sk-paste-the-one-from-the-console',
  'ASIAPACIFICSOUTHEAST',
])('%s reads as words', (text) => {
  expect(looksRandom(text)).toBe(false);
});

test.each([
  'ghp_aBcDeFgHiJkLmNoPqRsTuVwXyZ0123456789',
  'sk_live_a1B2c3D4e5F6g7H8i9J0k1L2',
  'sk-abc123def456ghi789jkl012mno345pqr678',
])('%s is a placeholder', (text) => {
  expect(findingsIn(text).map(({ confidence }) => confidence)).toEqual(['low']);
});

test('a prefix counts in a URL path, but not inside an encoded run or a digest', () => {
  expect(detectorsOf('https://maps.test/api/v1/projects/storefront/locations/europe/keys/AIza{{base62:35}}')).toContain(
    'google-api-key',
  );
  expect(detectorsOf('{{base62:60}}/AIza{{base62:35}}')).not.toContain('google-api-key');
  expect(detectorsOf('version.py,sha256=qaN-hf_{{base62:36}},160')).not.toContain('hugging-face-token');
});

test.each([
  'DD_API_KEY={{hex:32}}',
  'key=${DD_API_KEY:-{{hex:32}}}',
  'datadog.initialize(api_key="{{hex:32}}")',
  'My Datadog key is {{hex:32}}.',
])('a bare key is found in %s', (template) => {
  expect(detectorsOf(template)).toEqual(['datadog-api-key']);
});

test.each([
  'DATADOG_API_KEY_ID={{hex:32}}',
  'datadog public key: {{hex:32}}',
  'uses: DataDog/auth-action@{{hex:32}}',
  'datadog-auth-1.2.tgz#{{hex:32}}',
  'datadog/auth/{{hex:32}}/index.js',
  'DD_API_KEY={{hex:33}}',
])('no bare key is found in %s', (template) => {
  expect(detectorsOf(template)).not.toContain('datadog-api-key');
});

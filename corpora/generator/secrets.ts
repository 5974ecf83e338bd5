import { createPrivateKey } from 'node:crypto';
import { crc32 } from 'node:zlib';
import type { Maker, Random } from './random.ts';

const BASE62 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** What PKCS #8 puts before the 32 bytes of an Ed25519 key. */
const ED25519_HEADER = '302e020100300506032b657004220420';

const VENDOR_FORMATS = [
  'glpat-{{base62:20}}',
  'AIza{{base62:35}}',
  'sk_live_{{base62:24}}',
  'xoxb-{{digits:12}}-{{digits:13}}-{{base62:24}}',
  'sk-ant-api03-{{base64url:93}}AA',
  'sk-proj-{{base64url:74}}T3BlbkFJ{{base64url:74}}',
  'SG.{{base62:22}}.{{base62:43}}',
  'hf_{{[A-Za-z]:34}}',
  'dop_v1_{{hex:64}}',
  'shpat_{{hex:32}}',
  'dapi{{hex:32}}',
  'lin_api_{{base62:40}}',
];

const WORDS = 'harbor maple falcon winter copper meadow lantern pepper summit velvet otter juniper comet thistle'.split(
  ' ',
);

/** GitHub and npm end a token with the CRC-32 of its random part. */
function checksummed(prefix: string, random: Random): string {
  const body = random.fill('{{base62:30}}');
  const places = [5, 4, 3, 2, 1, 0].map((power) => BASE62[Math.floor(crc32(body) / 62 ** power) % 62]);
  return prefix + body + places.join('');
}

function vendorToken(random: Random): string {
  return random.below(4) === 0
    ? checksummed(random.pick(['ghp_', 'ghs_', 'npm_']), random)
    : random.fill(...VENDOR_FORMATS);
}

/** Half are generated, and half are what a person would think up. */
function password(random: Random): string {
  const [word, other] = [random.pick(WORDS), random.pick(WORDS)];
  const capital = word.replace(/^./, (letter) => letter.toUpperCase());
  return random.fill(
    '{{base62:16}}',
    '{{base62:7}}{{[!*^_]:1}}{{base62:6}}',
    '{{base62:24}}',
    `${capital}19{{digits:2}}!`,
    `${word.replace('e', '3').replace('o', '0')}_${other}{{digits:2}}`,
    `${capital}-${other}-{{digits:3}}`,
  );
}

function privateKey(random: Random): string {
  const key = createPrivateKey({
    key: Buffer.from(ED25519_HEADER + random.fill('{{hex:64}}'), 'hex'),
    format: 'der',
    type: 'pkcs8',
  });
  return key.export({ format: 'pem', type: 'pkcs8' }).toString().trim();
}

/** By the name of their slot, which is also their category in the scores. */
export const SECRETS: Readonly<Record<string, Maker>> = {
  'vendor-token': vendorToken,
  password,
  'url-password': password,
  'generic-key': (random) => random.fill('{{hex:32}}', '{{hex:40}}', '{{base62:32}}', '{{base64url:43}}'),
  'aws-key-id': (random) => random.fill('AKIA{{base32:16}}'),
  'aws-secret': (random) => random.fill('{{base64:40}}'),
  jwt: (random) => random.fill('{{jwt}}'),
  'basic-auth': (random) => Buffer.from(`${random.pick(WORDS)}:${password(random)}`).toString('base64'),
  'encoded-token': (random) => Buffer.from(vendorToken(random)).toString('base64'),
  'private-key': privateKey,
  'escaped-private-key': (random) => privateKey(random).replaceAll('\n', '\\n'),
};

import { expect, test } from 'vitest';
import { engineFor } from '../../../src/engine/engine.ts';
import { findingsIn, generate } from '../../support/examples.ts';

const id = generate('AKIA{{base32:16}}');
const secret = generate('{{base64:40}}');

test.each([
  `Access key ID,Secret access key\r\n${id},${secret}\r\n`,
  `new Credentials("${id}", "${secret}")`,
  `https://${id}:${secret}@bucket`,
  `${id}\n${secret}\n`,
  `${id.repeat(40)} ${secret}`,
  `{"out":"${id}\\n${secret}"}`,
])('finds the secret beside an access key ID (%#)', (text) => {
  expect(findingsIn(text)).toContainEqual({ detector: 'aws-secret-access-key', confidence: 'high', value: secret });
});

test('finds it when it arrives a line later', () => {
  const scanner = engineFor().scanner({ key: Buffer.alloc(32) });
  const found = [
    ...scanner.push(Buffer.from(`${id}\n`)),
    ...scanner.push(Buffer.from(`${secret}\n`)),
    ...scanner.end(),
  ];
  expect(found.map(({ detector }) => detector)).toEqual(['aws-access-key-id', 'aws-secret-access-key']);
});

test.each([`${id} came with ${generate('{{hex:40}}')}`, `${id}\n\n${secret}`])(
  'leaves other text alone (%#)',
  (text) => {
    expect(findingsIn(text).map(({ detector }) => detector)).toEqual(['aws-access-key-id']);
  },
);

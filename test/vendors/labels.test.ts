import { expect, test } from 'vitest';
import { ask } from './ask.ts';
import { NAME, newToken, standIn } from './stand-ins.ts';

async function shown(violation, text, token = newToken()) {
  const { url } = await standIn(() => ({ allowed: false, violation_type: violation }));
  return (await ask({ url, tokenEnv: 'T' }, text, { env: { T: token } })).refusals[0];
}

test.each([
  ['credit_card', 'const credit_card = read()', 'credit_card'],
  ['Rule DLP-1042', 'hello', 'Rule DLP-1042'],
  [`Customer name: ${NAME}`, `Dear ${NAME}`, 'Customer name …'],
  ['codename "BLUEHERON"', 'ship blueheron today', 'codename …'],
  ['badge_48213', 'my badge is 48213', '…'],
  ['account 12 3456 78', 'pay 12 3456 78', 'account …'],
  ['\x1b[2Jpii\r\n\u202e<b>`x`', 'hello', '2Jpii b x'],
])('the violation %j about %j is shown as %j', async (violation, text, expected) => {
  expect(await shown(violation, text)).toBe(expected);
});

test("neither the vendor's token nor a random string from elsewhere is repeated", async () => {
  expect(await shown('bad letmein', 'hello', 'letmein')).toBe('bad …');
  expect(await shown(`saw key_${newToken()}`, 'hello')).toBe('saw …');
});

test('a long violation is cut short', async () => {
  expect((await shown('very '.repeat(10_000), 'hello')).length).toBeLessThanOrEqual(80);
});

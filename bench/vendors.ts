import { randomBytes } from 'node:crypto';
import { Bench } from 'tinybench';
import { Pool } from 'undici';
import type { Verdict } from '../src/guard/check.ts';
import { Guard } from '../src/guard/guard.ts';
import { configs } from '../src/guard/setup.ts';
import { DEFAULTS } from '../src/policy/policy.ts';
import { smallTexts, startServer } from './loopback.ts';
import type { Row } from './row.ts';

const HANGS = 10;

async function checkerFor(url: string): Promise<(text: string) => Promise<Verdict>> {
  const policy = await configs.policyFrom({ vendors: [{ type: 'http', url, tokenEnv: 'TOKEN' }] });
  const guard = new Guard({ policy, key: randomBytes(32), stateless: true });
  const caller = { env: { TOKEN: 'bench' }, workspaces: [], host: 'bench', event: 'bench' };
  return (text) => guard.check({ surface: 'prompt', remedy: 'redact', parts: [{ text }] }, caller);
}

/** The median of a bare request and of a whole verdict, local scan included. No text recurs, so none is cached. */
async function medians(origin: string): Promise<number[]> {
  const texts = smallTexts();
  let calls = 0;
  const nextText = (): string => `${texts[++calls % texts.length]} ${calls}`;
  const check = await checkerFor(origin);
  const pool = new Pool(origin);
  const bench = new Bench({ time: 2000, warmupTime: 1000, throws: true })
    .add('vendor', async () => {
      const { body } = await pool.request({ method: 'POST', path: '/', body: JSON.stringify({ text: nextText() }) });
      await body.json();
    })
    .add('verdict', async () => {
      const { cause } = await check(nextText());
      if (cause) throw new Error(cause.message);
    });
  const tasks = await bench.run().finally(() => pool.close());
  return tasks.map(({ result }) => (result.state === 'completed' ? result.latency.p50 : Number.NaN));
}

async function worstOverrun(origin: string): Promise<number> {
  let worst = Number.NEGATIVE_INFINITY;
  for (let hang = 0; hang < HANGS; hang++) {
    // A new address each time, or the breaker would answer at once.
    const check = await checkerFor(`${origin}/hang#${hang}`);
    const began = performance.now();
    const { cause } = await check('hello');
    worst = Math.max(worst, performance.now() - began - DEFAULTS.budgetMs);
    if (!cause?.message.includes('did not answer')) throw new Error('the hung vendor did not time out');
  }
  return worst;
}

export async function benchVendors(): Promise<Row[]> {
  const vendor = await startServer();
  try {
    const [own = Number.NaN, whole = Number.NaN] = await medians(vendor.origin);
    const overrun = await worstOverrun(vendor.origin);
    return [
      { measure: 'A loopback vendor by itself, 2 KB, median', value: own, unit: 'ms' },
      { measure: 'Added to that by a verdict, local scan included', value: whole - own, unit: 'ms', target: '< 1' },
      { measure: `Past the budget with a hung vendor, worst of ${HANGS}`, value: overrun, unit: 'ms', target: '< 20' },
    ];
  } finally {
    await vendor.stop();
  }
}

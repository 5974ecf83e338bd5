import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SluiceError } from '../base/errors.ts';
import type { Environment } from '../base/locations.ts';
import { isLoopback } from '../base/loopback.ts';
import { complain } from '../base/terminal.ts';
import { engineFor } from '../engine/engine.ts';
import { Guard } from '../guard/guard.ts';
import { fingerprintKey } from '../policy/key.ts';
import { parseKey } from '../policy/organisation-key.ts';
import { WorkerPool } from '../pool/pool.ts';
import { readSettingsFile } from '../scan/settings-file.ts';
import { LivePolicy } from './live-policy.ts';
import { GuardServer } from './server.ts';

export interface ServeRequest {
  readonly host: string;
  readonly port: number;
  readonly config?: string | undefined;
  readonly tokenFile?: string | undefined;
  readonly keyFile?: string | undefined;
  readonly maxBody: number;
  readonly maxPending: number;
  readonly log?: boolean | undefined;
}

/** Reads a secret from a file or a variable. Arguments are not offered, as other users can read them. */
function secretFrom(file: string | undefined, variable: string, env: Environment): string | undefined {
  const secret = (file === undefined ? env[variable] : readSettingsFile(file))?.trim();
  if (secret === '') throw new SluiceError('BAD_INPUT', `${file ?? variable} is empty`);
  return secret;
}

function keyFrom(file: string | undefined, env: Environment): Buffer {
  const text = secretFrom(file, 'SLUICE_FINGERPRINT_KEY', env);
  return text === undefined ? fingerprintKey(env) : parseKey(text);
}

/** Serves until SIGTERM or SIGINT, and then until the requests in hand are answered. */
export async function serve({ host, port, config, tokenFile, keyFile, log, ...limits }: ServeRequest): Promise<void> {
  // Reading the real `process.env` is slow enough to show in each request.
  const env = { ...process.env };
  const token = secretFrom(tokenFile, 'SLUICE_SERVE_TOKEN', env);
  if (token === undefined && !isLoopback(host)) {
    throw new SluiceError('BAD_INPUT', `serving on "${host}" needs a token: set SLUICE_SERVE_TOKEN or --token-file`);
  }
  const key = keyFrom(keyFile, env);
  const live = await LivePolicy.load({ env, workspaces: [], configFile: config });
  if (!log && live.policy.vendors.some(({ mode }) => mode === 'audit')) {
    complain('the answers of vendors in audit mode are kept only with --log');
  }

  const pool = new WorkerPool();
  const guard = new Guard({
    pool,
    key,
    stateless: !log,
    get policy() {
      return live.policy;
    },
  });
  const server = new GuardServer({
    ...limits,
    token,
    check: (check) => guard.check(check, { env, workspaces: [], host: 'serve', event: 'request' }),
    masking: () => {
      const { policy } = live;
      const engine = engineFor({ custom: policy.detectors });
      return { policy, engine, key, excepted: new Set() };
    },
  });

  const stopped = new Promise((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve));
  await pool.ready();
  await once(server.http.listen(port, host), 'listening');
  const bound = server.http.address() as AddressInfo;
  live.servedOn(bound.port);
  const address = bound.family === 'IPv6' ? `[${bound.address}]` : bound.address;
  process.stdout.write(`Listening on http://${address}:${bound.port}\n`);

  await stopped;
  await server.drain();
  for (const warning of await guard.close()) complain(warning);
  await pool.close();
}

import { type ConnectionOptions, createSecureContext, rootCertificates, type SecureContext } from 'node:tls';
import { LRUCache } from 'lru-cache';
import { type Dispatcher, EnvHttpProxyAgent } from 'undici';
import type { Environment } from '../base/locations.ts';
import { isLoopback } from '../base/loopback.ts';
import type { Connection } from '../policy/config/connection.ts';
import { type Headers, readCredential } from './credentials.ts';
import { codeOf, malformed, statusFailure, VendorFailure } from './failure.ts';

export const MAX_REPLY_BYTES = 8 * 2 ** 20;

/** Connections stay open through pauses between prompts, as a new TLS connection costs a good part of the budget. */
const KEEP_WARM_MS = 120_000;

/** The proxy and TLS settings of a connection. Calls with equal routes share connections. */
export interface Route {
  readonly proxy: string;
  readonly noProxy: string;
  readonly authorities: readonly string[];
  readonly cert: string | undefined;
  readonly key: string | undefined;
}

const dispatchers = new LRUCache<string, Dispatcher, Route>({
  max: 16,
  memoMethod: (_key, _stale, { context }) => dispatcherFor(context),
});

export async function routeTo({ url, caFile, certFile, keyFile }: Connection, env: Environment): Promise<Route> {
  const read = async (path: string | undefined): Promise<string | undefined> => path && readCredential(path, env);
  const { protocol, hostname } = new URL(url);
  // Node itself passes over a NODE_EXTRA_CA_CERTS that it cannot read.
  const extra = protocol.endsWith('s:') ? await read(env.NODE_EXTRA_CA_CERTS).catch(() => '') : '';
  // Loopback is never proxied: the proxy would reach its own machine, and plain HTTP would leave this one.
  const proxy = isLoopback(hostname) ? '' : env.https_proxy || env.HTTPS_PROXY || env.http_proxy || env.HTTP_PROXY;
  return {
    proxy: proxy ?? '',
    noProxy: env.no_proxy || env.NO_PROXY || '',
    authorities: [await read(caFile), extra].filter((pem): pem is string => Boolean(pem)),
    cert: await read(certFile),
    key: await read(keyFile),
  };
}

function secureContextFor({ authorities, cert, key }: Route): SecureContext | undefined {
  if (authorities.length === 0 && !cert) return undefined;
  try {
    return createSecureContext({
      ca: authorities.length ? [...rootCertificates, ...authorities] : undefined,
      cert,
      key,
    });
  } catch (error) {
    throw new VendorFailure(`has a certFile or keyFile that cannot be used (${codeOf(error)})`);
  }
}

/** Every option is given, or Node would fall back on the variables of whoever started this process. */
export function tlsOptionsFor(route: Route): Pick<ConnectionOptions, 'secureContext' | 'rejectUnauthorized'> {
  return { secureContext: secureContextFor(route), rejectUnauthorized: true };
}

export function dispatcherFor(route: Route, maxResponseSize = MAX_REPLY_BYTES): Dispatcher {
  const tls = tlsOptionsFor(route);
  const httpsProxy = !route.proxy || route.proxy.includes('://') ? route.proxy : `http://${route.proxy}`;
  if (httpsProxy && !URL.canParse(httpsProxy)) throw new VendorFailure('has a proxy variable that is not a URL');
  return new EnvHttpProxyAgent({
    httpProxy: '',
    httpsProxy,
    noProxy: route.noProxy,
    connect: tls,
    requestTls: tls,
    proxyTls: tls,
    keepAliveTimeout: KEEP_WARM_MS,
    maxResponseSize,
  });
}

export interface Post<Body> {
  readonly url: URL;
  readonly headers: Headers;
  readonly body: Body;
  readonly signal: AbortSignal;
}

export function post(
  route: Route,
  { url, headers, body, signal }: Post<string | Buffer>,
): Promise<Dispatcher.ResponseData> {
  return dispatchers.memo(JSON.stringify(route), { context: route }).request({
    method: 'POST',
    origin: url.origin,
    path: url.pathname + url.search,
    headers: { 'content-type': 'application/json', accept: 'application/json', 'user-agent': 'sluice', ...headers },
    body,
    signal,
  });
}

export async function postJson(route: Route, request: Post<unknown>): Promise<unknown> {
  const reply = await post(route, { ...request, body: JSON.stringify(request.body) });
  // Other successes, such as 202 and 206, promise an answer or give part of one.
  if (reply.statusCode !== 200 && reply.statusCode !== 201) {
    void reply.body.dump().catch(() => {});
    throw statusFailure(reply.statusCode, String(reply.headers['retry-after']));
  }
  return reply.body.json().catch((error) => {
    throw error instanceof SyntaxError ? malformed('it is not JSON') : error;
  });
}

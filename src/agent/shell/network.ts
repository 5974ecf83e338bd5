import { hostsIn, isLocalHost } from './hosts.ts';
import { optionsOf } from './programs/program.ts';
import type { ExternalCall } from './shell.ts';

/** Where a program sends what it is given. `unknown` is for one that names no server. */
export type Reach = 'local' | 'remote' | 'unknown';

const names = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Clients of hosted services. */
const HOSTED = names(`gh glab aws gcloud gsutil bq az kubectl helm oc vercel netlify heroku fly flyctl railway render
  wrangler supabase firebase doctl stripe terraform tofu pulumi vault op doppler infisical eas twine hf huggingface-cli
  sentry-cli ngrok mail mailx sendmail mutt dig nslookup host ping`);
const PUBLISHES =
  /^(?:git (?:push|pull|fetch)|(?:docker|podman) (?:login|push)|(?:npm|pnpm|yarn|cargo|gem) (?:publish|login|push))$/;

/** Options that take a value, for clients whose operands are addresses. Any other's value counts as an address. */
const WEB_CLIENTS: Readonly<Record<string, string>> = {
  curl: `H header d data data-raw data-binary data-urlencode json F form X request u user o output w write-out b cookie c
    cookie-jar A user-agent e referer m max-time connect-timeout retry retry-delay T upload-file D dump-header cacert E cert
    key oauth2-bearer unix-socket url x proxy resolve connect-to K config`,
  wget: 'O output-document o header post-data post-file body-data method user password T timeout t tries U user-agent',
};
const REROUTES = 'x proxy resolve connect-to K config';

/** Clients whose first operand, after any method, is the server. */
const HOST_FIRST = names('http https xh ssh sftp ftp scp nc ncat telnet grpcurl websocat wscat');

/** Clients that talk to this machine unless told otherwise. */
const DATABASE_CLIENTS = names(`psql pg_dump pg_restore createdb dropdb mysql mysqldump mysqladmin mariadb redis-cli
  valkey-cli mongo mongosh mongodump mongorestore sqlcmd clickhouse-client mosquitto_pub mosquitto_sub`);

/** An address may leave out its scheme, and HTTPie's `:3000/path` its host too. */
function hostOf(address: string): string {
  if (/^:[\d/]/.test(address)) return 'localhost';
  return hostsIn(address.includes('://') ? address : `://${address}`)[0] ?? address;
}

function reachOfHosts(hosts: readonly string[]): Reach {
  if (hosts.length === 0) return 'unknown';
  return hosts.every(isLocalHost) ? 'local' : 'remote';
}

function databaseHosts({ args, variables }: ExternalCall): string[] {
  const given = optionsOf(args, 'h host S').values('h host S');
  const settings = [...args, ...variables].flatMap(
    (word) => /(?:\bhost|^PGHOST|^MYSQL_HOST)=(\S+)/.exec(word)?.[1] ?? [],
  );
  const isNotSocket = (host: string): boolean => !host.startsWith('/');
  const addresses = args.filter((arg) => /^[\w+]+:\/\/[^/]/.test(arg));
  return ['localhost', ...[...given, ...settings].filter(isNotSocket).map(hostOf), ...addresses.map(hostOf)];
}

/**
 * The servers that any other program is given, as URLs or `--host`. A name with no dot is a container's or the like.
 */
function mentionedHosts({ args, stdin, variables }: ExternalCall, values: readonly string[]): string[] {
  // A variable that holds a URL says where its own password goes, and nothing about other values.
  const counts = (word: string): boolean =>
    !/^(?:-\w+=?)?[A-Z_\d]+=/.test(word) || /^\w+_proxy=/i.test(word) || values.some((value) => word.includes(value));
  const words = [...args, ...variables, ...stdin.flatMap(({ text }) => text ?? [])].filter(counts);
  const hosts = [...words.flatMap(hostsIn), ...optionsOf(args, 'host').values('host').map(hostOf)];
  return hosts.filter((host) => isLocalHost(host) || !/^[\w-]+$/.test(host));
}

/** Where this call would send `values`, going by its name and arguments. */
export function reachOf(call: ExternalCall, values: readonly string[]): Reach {
  const { name, args, variables } = call;
  if (HOSTED.has(name) || PUBLISHES.test(`${name} ${args[0]}`)) return 'remote';
  if (variables.some((variable) => /^(?:https?|all)_proxy=./i.test(variable))) return 'remote';
  if (DATABASE_CLIENTS.has(name)) return reachOfHosts(databaseHosts(call));
  if (Object.hasOwn(WEB_CLIENTS, name)) {
    const { operands, has, values: given } = optionsOf(args, WEB_CLIENTS[name]?.replace(/\s+/g, ' '));
    return name === 'curl' && has(REROUTES) ? 'remote' : reachOfHosts([...operands, ...given('url')].map(hostOf));
  }
  if (!HOST_FIRST.has(name)) {
    // As in `docker exec db psql -h elsewhere`.
    const inner = args.findIndex((arg) => Object.hasOwn(WEB_CLIENTS, arg) || DATABASE_CLIENTS.has(arg));
    const runsClient = /^(?:docker|podman|docker-compose)$/.test(name) && args.includes('exec') && inner >= 0;
    if (runsClient) return reachOf({ ...call, name: args[inner] ?? '', args: args.slice(inner + 1) }, values);
    return reachOfHosts(mentionedHosts(call, values));
  }
  const { operands } = optionsOf(args, 'a A auth auth-type i l o p w H d');
  const address = operands.find((operand) => !/^(?:GET|POST|PUT|PATCH|DELETE|HEAD)$/.test(operand)) ?? '';
  return reachOfHosts([hostOf(address)]);
}

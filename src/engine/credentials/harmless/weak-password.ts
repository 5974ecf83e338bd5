import { restOfLine, textBefore } from '../../text/byte-sets.ts';
import { dummyShare } from '../features/value.ts';
import { words } from '../keywords.ts';
import { readsAsWords } from '../language.ts';
import type { Proposal, SourceText } from '../proposal.ts';
import { commandBefore } from '../syntax/options.ts';

/** Products whose images and manuals give their own name as the password. */
const PRODUCTS = words(`activemq airflow android artemis cassandra clickhouse couchbase couchdb cockroach django docker
  drupal elastic elasticsearch gitea grafana influxdb jenkins kafka keycloak kibana laravel localstack mariadb minio mongo
  mongodb mssql mysql neo4j nextcloud opensearch oracle pg pgadmin postgis postgres postgresql rabbit rabbitmq rails redis
  sonar superset temporal vagrant valkey wordpress zabbix`);
const PRODUCT_SUFFIX = /(?:[_-]?(?:admin|dev|test|local|root|pw|secret|pass(?:word)?)){0,2}(?:[_-]?1234?)?$/;

/** The passwords that manuals use to mean any password. */
const PROVERBIAL = /^(?:letmein|swordfish|opensesame)(?:1|123)?$/;

/** Words that say where the password is for, as `shop_dev_2024` does. */
const NAMED_LOCAL = /^(?:[a-z]{2,12}[_-]){0,3}(?:dev|local|test)(?:[_-][a-z]{2,12}){0,3}(?:[_-]?(?:20\d\d|123))?$/;

/** Whether a password is too weak to be anything but a default, or is weak and stands where only a developer's would. */
export function isDevelopmentPassword(value: string, { bytes, file }: SourceText, proposal: Proposal): boolean {
  const around = (): string => `${textBefore(bytes, proposal.start, 160)} ${restOfLine(bytes, proposal.end, 120)}`;
  if (/^[a-z][a-z\d_-]{2,23}$/.test(value) && isDefault(value, bytes, proposal)) {
    // Someone chose the digits, so on a remote host the password is a real one.
    return !/\d$/.test(value) || !REMOTE.test(around());
  }
  if (PROVERBIAL.test(value)) return !REMOTE.test(around());
  if (NAMED_LOCAL.test(value) && isWordy(value)) return !REMOTE.test(around());
  const share = dummyShare(value);
  if (share === 100 && /test|dummy|fake|mock/i.test(value)) return true;
  const isWeak = share >= 60 || (/^[a-z]{1,10}\d{0,3}$/.test(value) && isWordy(value));
  const isGuessable = isFirstGuess(value);
  if ((isWeak || isGuessable) && (file.is('test') || isTrial(bytes, proposal))) return true;
  if (!isGuessable || REMOTE.test(around())) return false;
  return file.is('development') || LOCAL.test(around()) || /dev|local|demo/i.test(value);
}

/** `Admin123!`, `devpassword` and `bakery123`: words that anyone would try, or a word and counting. */
function isFirstGuess(value: string): boolean {
  if (/^[A-Za-z][a-z_-]{3,15}[@_]?123(?:4|456)?!?$/.test(value)) return isWordy(value);
  const stem = value.replace(/[\W_]*(?:1|20\d\d)?\W*$/, '');
  return (
    dummyShare(stem) === 100 ||
    dummyShare(stem.replace(/(?<=[a-z])0(?=[a-z])/gi, 'o').replace(/(?<=[a-z])3(?=[a-z])/gi, 'e')) === 100
  );
}

function isWordy(value: string): boolean {
  return readsAsWords(Buffer.from(value), 0, value.length);
}

const LOCAL =
  /localhost|127\.0\.0\.1|host\.docker\.internal|docker[ -](?:run|exec|compose)|\.(?:local|test)\b|@(?:example|test)\.|(?<![a-z])(?:local(?:ly)?|dev(?:elopment)?|demo|seed|test(?:ing)?)(?![a-z])/i;
/** Production by name, a public host name, or an address that is not this machine's. */
const REMOTE =
  /(?<![a-z])prod(?:uction)?(?![a-z])|(?:\/\/|host\W{1,4}|-h |^\S*@| @)(?!(?:[\w-]+\.)*example\.|test\.)[a-z][\w.-]*\.(?:com|net|org|io|co|cloud|internal)\b|\b(?!127\.|0\.)\d{1,3}(?:\.\d{1,3}){3}\b/i;

const USER = /(?:\/\/|(?:user(?:name)?|login|uid|\s-u)["']?[ :=]{1,4}["']?)([a-z][\w-]{2,19})/gi;
/** This machine, or a name with no dot, which only a private network such as Compose's resolves. */
const LOCAL_HOST = /^@(?:tcp\()?(?:127\.0\.0\.1|\[::1\]|host\.docker\.internal|[a-z][a-z_-]*)(?![\w.-])/;

/** A product's name, the user's name, or a plain word that opens a local service. */
function isDefault(value: string, bytes: Buffer, { start, end, form }: Proposal): boolean {
  const stem = value.replace(PRODUCT_SUFFIX, '');
  if (PRODUCTS.has(stem)) return true;
  const isLocalUrl = form === 'url' && LOCAL_HOST.test(restOfLine(bytes, end, 32));
  if (isLocalUrl && /^[a-z]{1,10}$/.test(stem) && isWordy(stem)) return true;
  if (/\d/.test(value)) return false;
  return [...textBefore(bytes, start, 160).matchAll(USER)].some(([, user]) => user === stem || user === value);
}

/** A request to this machine, or an account at a domain that is set aside for examples. */
function isTrial(bytes: Buffer, { start, end }: Proposal): boolean {
  const command = commandBefore(bytes, start) + restOfLine(bytes, end, 80);
  if (/\b(?:curl|wget|https?|xh) /.test(command) && /[ /](?:localhost|127\.0\.0\.1)[:/\s]/.test(command)) return true;
  return /\w@(?:example\.(?:com|org)|test\.com)["']/.test(textBefore(bytes, start, 64));
}

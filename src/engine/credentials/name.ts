import {
  KEY,
  KEY_BEYOND_ASCII,
  PASSWORD,
  PASSWORD_BEYOND_ASCII,
  PASSWORD_IN_ASCII,
  SECRET,
  words,
} from './keywords.ts';
import { wordsOf } from './language.ts';

/** A name, split at its last keyword: `stripe_live_apikey_v2` has the head stripe, live and the tail v. */
export interface NameParts {
  readonly text: string;
  readonly words: readonly string[];
  readonly head: readonly string[];
  /** What stands right before the keyword: api. */
  readonly qualifier: string;
  /** Empty if the name has none. */
  readonly keyword: string;
  /** Whether the keyword only ends another word, as in `bypass` and `monkey`. */
  readonly isLookAlike: boolean;
  readonly tail: readonly string[];
}

/** `api_key` names a credential and `cache_key` something harmless. `key` and `billing_key` are vague. */
export type NameKind = 'credential' | 'harmless' | 'vague';

const TRANSLATED = new RegExp(`.?(?:${PASSWORD_BEYOND_ASCII})|${PASSWORD_IN_ASCII}|^passe$`, 'i');
/** Other words for a token, `pat` being a personal access token. */
const MEANS_TOKEN = new RegExp(`${KEY_BEYOND_ASCII}|(?<![a-z])pat(?![a-z])|(?:jwt|bearer)$`, 'i');
const KEYWORD = new RegExp(`(?:${PASSWORD}|${SECRET}|${KEY})$`);
const LOOK_ALIKE =
  /(?:by|buy|com|over|under|sur|tres|multi|low|high|band|sub|render|first|second|single|one|two)pass$|(?:mon|tur|hot|don|hoc|joc|whis)keys?$|^(?:old|in|of|from)pwd$|^sacred$|^(?:cm|ld|st)ps?w$/;

/** `wordBefore` qualifies a name of one word, so that "API key" counts as `api_key` does. */
export function partsOf(written: string, wordBefore: string): NameParts {
  const text = written
    .replace(TRANSLATED, 'Password')
    .replace(MEANS_TOKEN, 'Token')
    .replace(/(?<![a-z])c[hl]ave(?![a-z])/i, 'Key');
  const all = wordsOf(text);
  const position = all.findLastIndex((word) => KEYWORD.test(word));
  const word = all[position] ?? '';
  const keyword = KEYWORD.exec(word)?.[0] ?? '';
  const spoken = all.length === 1 ? wordBefore.toLowerCase() : '';
  const qualifier = word.slice(0, word.length - keyword.length) || all[position - 1] || spoken;
  return {
    text,
    words: all,
    head: all.slice(0, Math.max(0, position)),
    qualifier,
    keyword,
    isLookAlike: LOOK_ALIKE.test(word) || LOOK_ALIKE.test(qualifier + keyword),
    tail: position < 0 ? [] : all.slice(position + 1),
  };
}

/** Before any keyword, these say that the value is not the credential itself. */
const DERIVED = words('encrypted hashed masked sealed');

/** Before `key`, these name a credential. */
const SECRET_KEYS =
  words(`access account admin aes api app application auth client consumer crypt crypto decryption deploy
  encrypt encryption hmac ingest jwt licence license master priv private secret server service shared sign signing
  subscription webhook write`);

/** Before `key`, these name an index into something, or a key that anyone may see. They excuse no other keyword. */
const HARMLESS_KEYS =
  words(`anon artifact asset attribute blob bucket build cache change column component config continuation
  correlation cursor data dedup dedupe doc document entity entry etag event feature field file fingerprint flag foreign gpg
  group hash host hot i idempotency idempotent image index issue item job label lock lookup map message meta metadata next
  node object page pagination param parent partition pgp prev primary project property pub public publishable query range
  record recv registry render request reset resource restore result routing row s shard site sort state step storage sync
  tag task tenant thread trace translation unique upload view websocket workflow wrapped ws`);

/** Harmless qualifiers that may name a service in capitals: `STORAGE_KEY` may be the key to a storage service. */
const SERVICES = words('bucket config data event message node primary project registry resource storage sync upload');

/** Before `token`, these name one that opens nothing by itself. */
const HARMLESS_TOKENS =
  words(`antiforgery authenticity cancellation continuation csrf csrfmiddleware forgery idempotency
  pagination paging pub public publishable xsrf`);

/** Before `token`, these name a harmless field of an API. In capitals, `SYNC_TOKEN` may be a sync service's token. */
const HARMLESS_TOKEN_FIELDS =
  words(`cancel change concurrency correlation cursor delta fencing lease lock next page prev
  previous request resume scroll skip sync`);

/** After a keyword, these name a random value that only identifies a credential or goes with it. */
const IDENTIFIES =
  words(`address alias arn checksum contract digest etag file fingerprint guid hash hashes hint id identifier
  ids iv label last mint name names nonce owner path prefix preview program ref reference salt sha sid suffix thumbprint
  type uid uri url user username uuid version`);

export function kindOf({ text, head, qualifier, keyword, isLookAlike, tail }: NameParts): NameKind {
  if (keyword === '') return 'vague';
  // Vault's AppRole logs in with a "secret id".
  if (keyword === 'secret' && tail.join() === 'id' && /vault|role/i.test(text)) return 'credential';
  const isAbout = IDENTIFIES.has(tail.at(-1) ?? '') && !tail.includes('for');
  if (isLookAlike || isAbout || DERIVED.has(qualifier) || DERIVED.has(tail[0] ?? '')) return 'harmless';
  if (keyword.startsWith('token')) return isHarmlessToken(text, head, qualifier) ? 'harmless' : 'credential';
  if (!keyword.startsWith('key')) return keyword.startsWith('auth') ? 'vague' : 'credential';
  if (head.includes('secret') || head.includes('private')) return HARMLESS_KEYS.has(qualifier) ? 'vague' : 'credential';
  // A setting in capitals, such as `WEATHER_KEY`, is mostly named for the service that the key opens.
  const isSetting = head.length > 0 && !/[a-z]/.test(text);
  if (HARMLESS_KEYS.has(qualifier) && !(isSetting && SERVICES.has(qualifier))) return 'harmless';
  return (isSetting || SECRET_KEYS.has(qualifier)) && !head.includes('public') ? 'credential' : 'vague';
}

function isHarmlessToken(text: string, head: readonly string[], qualifier: string): boolean {
  // .NET's `PublicKeyToken` is a hash of a public key.
  if (qualifier === 'key' && head.includes('public')) return true;
  // Laravel and ASP.NET have names of their own for a form's CSRF token.
  if (HARMLESS_TOKENS.has(qualifier) || text === '_token' || text.includes('RequestVerification')) return true;
  return HARMLESS_TOKEN_FIELDS.has(qualifier) && (/[a-z]/.test(text) || head.at(-2) === 'next');
}

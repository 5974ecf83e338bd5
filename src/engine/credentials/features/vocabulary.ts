// Word lists that the model's features count. Training decides how much each list weighs.

import { words } from '../keywords.ts';

/** Before a keyword, these make it likelier to name a credential. */
export const GRANTS_ACCESS = words(`access account admin aes api app application auth bearer bot cipher client consumer
  cookie crypt crypto database db decryption deploy des encrypt encryption hmac jwt ldap license mail master mongo mysql
  oauth personal postgres priv private proxy redis refresh root secret security server service session shared sign signing
  smtp store subscription user webhook`);

/** Before a keyword, these make it the name of a message, a switch or an action. */
export const ACTS_ON =
  words(`allow change check confirm enter err error find forgot get has hide hint is label msg remove
  delete require reset show use`);

/** After a keyword, these mean that the name is about a credential and does not hold one. */
export const DESCRIBES =
  words(`alg algorithm alias arn at callback attr attribute button changed class column command count date
  description digest dir display duration email enabled encoder encoding encryption endpoint env error expiration expires expiry field file
  filename fingerprint flag format hash header help hint host id identifier ids index input invalid json label len length
  lifetime location login max message method min mismatch mode msg name names page param parameter path pattern placeholder policy prefix prompt
  property provider ref regex required reset rule salt scheme scope selector server sha size source store strength suffix template
  text time timeout timestamp title ttl type uri url usage user username var variable version`);

/** After a keyword, these leave its meaning alone. */
export const QUALIFIES = words(`a b base bytes clear confirm confirmation data dev hex key live local new old one plain
  prod production raw secret staging str string test token two val value`);

/** The words and counting that dummy values are made of, with "password" in other languages. Found inside longer runs too. */
export const DUMMY_WORDS =
  /paswoord|p[a@4][s$5]{2}w[o0]r[dt]|pass(?:phrase|wd|code|ord)?|p@ss|s[e3]+[ck]r[e3i]t|t[o0]k[e3]n|key(?:board)?|bearer|pwd|credentials?|your|example|sample|dummy|fake|mock|test(?:ing)?|demo|change(?:me|it|this)?|replace(?:me)?|insert|enter|here|placeholder|redacted|hidden|masked|removed|todo|fixme|some(?:thing)?|(?:in)?valid|(?:in)?correct(?![ _-]?horse)|wrong|bad|default|foo|ba[rz]|qux|blah|asdf|qwerty?|xxx+|yyy+|abc(?:de?f?g?)?|xyz|deadbeef|admin|root|guest|anonymous|user(?:name)?|access|client|refresh|api|auth|string|value|none|null|empty|true|false|unknown|undefined|required|optional|random|secure|super|strong|hello|world|contrase|wachtwoord|senha|salasana|senord|adgangskode|heslo|jelsz|parol[ae]?|kennwort|lozinka|geslo|sandi|sesame|local|^dev|dev$|^my|^the|^new|^old|^no|0?12(?:3(?:4(?:5(?:6(?:7(?:8(?:90?)?)?)?)?)?)?)?|(?:987)?654321/g;

/** Algorithms and encodings, whose names mix letters and digits as passwords do. */
export const TECHNICAL =
  /(?:\b|_)(?:sha-?\d|md5|aes-?\d|utf-?\d|latin-?1|cp125\d|iso-?8859|x86|base\d\d|scram|[bs]crypt|pbkdf|argon2|rsa-?\d|hmac|oauth|x509|pkcs|tlsv?1|[her]s256|ed25519)/i;

/** Calls that read a value by its name, or make text for people. */
export const LOOKS_UP =
  /get|env|fetch|read|load|lookup|find|param|prompt|input|ask|config|setting|option|require|field|query|select|pop|format|print|join|hash|error|translat|\b(?:_|t|tr)\(|\w\[/i;

/** Calls that only change a literal's type. */
export const CONVERTS = /byte|buffer|string|str\b|decode|encode|hex|base64|secret|some/i;

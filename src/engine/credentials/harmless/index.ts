import { hasAt, isAt, LINE_END, textBefore, whichAt } from '../../text/byte-sets.ts';
import { isNamedFake } from '../../validators/dummy-value.ts';
import { isPublished } from '../../validators/random.ts';
import { nameAt, nameStartOf } from '../features/name.ts';
import { dummyShare } from '../features/value.ts';
import { words } from '../keywords.ts';
import type { Proposal, SourceText } from '../proposal.ts';
import { isRandomValue } from '../random-value.ts';
import { isProgramText } from './code.ts';
import { isDevelopmentPassword } from './weak-password.ts';

/** The credentials in the RFCs on OAuth, HTTP authentication and WebSockets, which documentation repeats. */
const DOCUMENTED = words(
  `2YotnFZFEjr1zCsicMWpAA tGzv3JOkF0XG5Qx2TlKWIA mF_9.B5f-4.1JqM czZCaGRSa3F0MzpnWDFmQmF0M2JW gX1fBat3bV A3ddj3w
  7Fjfp0ZBr1KtDRbnfVdmIw SlAV32hkKG 8xLOxBtZp8 h480djs93hd8 QWxhZGRpbjpvcGVuIHNlc2FtZQ== dGhlIHNhbXBsZSBub25jZQ==
  dpf43f3p2l4k3l03 kd94hf93k423kf44 nnch734d00sl2jdk pfkkdhi9sl3r4s00 hh5s93j4hdidpola hdhd0244k9j7ao03
  wOJIO9A2W5mFwDgiDvZbTSMK%2FPY%3D 0685bd9184jfhq22 ad180jjd733klru7`,
);

/** `password` and `secret123` guard nothing wherever they stand. */
export function isDummyPassword(value: string, { quoted, start, nameEnd }: Proposal): boolean {
  return (quoted || start <= nameEnd + 2) && /^[a-z\d]{4,16}$/i.test(value) && dummyShare(value) === 100;
}

/** Whether a value that stands where a credential would is public, made up, encrypted, incomplete or for local use. */
export function isHarmless(value: string, text: SourceText, proposal: Proposal): boolean {
  const { bytes } = text;
  if (DOCUMENTED.has(value) || isPublished(value)) return true;
  if (isCiphertext(value, proposal) || isPartOfJwt(value, bytes, proposal)) return true;
  if (
    isNamedFake(bytes, proposal) ||
    isPreview(bytes, proposal) ||
    ELIDED.test(value) ||
    isInPublicUrl(bytes, proposal)
  )
    return true;
  if (isPgpKeyId(value, bytes, proposal) || isTimestampedId(value, bytes, proposal)) return true;
  if (isRecordId(value, bytes, proposal)) return true;
  if (isProgramText(value, text, proposal) || isScaffoldKey(text, proposal)) return true;
  if (isRandomValue(value)) return false;
  return isInstruction(value) || text.file.is('translation') || isDevelopmentPassword(value, text, proposal);
}

/** How ciphertext starts: Vault transit, dotenvx, ejson, Spring, Jenkins, and in base64 AWS KMS, OpenSSL and age. */
const CIPHERTEXT =
  /^(?:vault:v\d+:|encrypted:|EJ\[1:|\{cipher\}|\{AQAAAB|AQI[CD]AH[g-j]|AQECAH[g-j]|U2FsdGVkX1|YWdlLWVuY3J5cHRpb24)/;
/** A SealedSecret starts with the length of its RSA block, 256 or 512, and is longer than that block. */
const SEALED = /^A[Qg][A-D][A-Za-z\d+/]+$/;
const SHORTEST_SEALED = 364;

function isCiphertext(value: string, { start, end }: Proposal): boolean {
  return CIPHERTEXT.test(value) || (end - start >= SHORTEST_SEALED && SEALED.test(value));
}

/** The keys that a new Phoenix project is given for development and for tests. */
function isScaffoldKey({ bytes, file }: SourceText, { nameEnd }: Proposal): boolean {
  return hasAt(bytes, nameEnd - 15, 'secret_key_base') && file.is('phoenixScaffold');
}

/** The id or fingerprint of a PGP key, as gpg, git and apt print it. */
function isPgpKeyId(value: string, bytes: Buffer, { start }: Proposal): boolean {
  if (!/^(?:0x)?[\dA-F]{16}(?:[\dA-F]{24})?\W{0,2}$/.test(value)) return false;
  return /gpg|pgp|gnupg|keyserver|keyring|\.asc\b|signingkey|(?:[rd]sa|signing) key $/i.test(
    textBefore(bytes, start, 80),
  );
}

/** A word, the time in milliseconds and a short random tail: how programs make up a key for a record. */
function isTimestampedId(value: string, bytes: Buffer, { nameEnd }: Proposal): boolean {
  return /^[a-z][a-z_-]*[_-]1\d{12}(?:[_-][a-z\d]{1,12})?$/.test(value) && /key$/i.test(textBefore(bytes, nameEnd, 3));
}

/** 64 bits in hex, under a name such as `row_key` that marks an index into something. */
function isRecordId(value: string, bytes: Buffer, proposal: Proposal): boolean {
  if (!/^[\da-f]{16}$/.test(value) || !/key$/i.test(textBefore(bytes, proposal.nameEnd, 3))) return false;
  return nameAt(bytes, nameStartOf(bytes, proposal), proposal.nameEnd).kind === 'harmless';
}

/** A JWT's header, or its header and claims, without the signature. At the end of a line, the rest may be wrapped. */
function isPartOfJwt(value: string, bytes: Buffer, { start, end }: Proposal): boolean {
  if (!/^eyJ(?:hbGci|0eXAi|raWQi)/.test(value)) return false;
  const parts = bytes
    .toString('latin1', start, end)
    .replace(/\.{3}$/, '')
    .split('.');
  if (parts.length > 3 || (parts[2]?.length ?? 0) >= 16) return false;
  return (
    !isAt(bytes, end, LINE_END) ||
    hasAt(bytes, end - 3, '...') ||
    Buffer.from(parts.at(-1) ?? '', 'base64url').at(-1) === '}'.charCodeAt(0)
  );
}

const CUT_MARKS = ['...', '\xe2\x80\xa6', '***', '\xe2\x80\xa2\xe2\x80\xa2'];
/** Logs show about this much of a key. A longer value before "..." may be whole. */
const LONGEST_PREVIEW = 24;
const SAYS_PART =
  /(?:(?:starts?|starting|begins?|ends?|ending) (?:with|in)|prefix|preview|(?:first|last) \d+(?: \w+)?)\W{1,4}$/i;

/** The two ends of a key, as a console lists it. */
const ELIDED = /^[\w-]{2,24}(?:\.{3}|\xe2\x80\xa6|\*{4,})[\w-]{2,8}$/;

/** Only a part of a key, with the rest left out or masked. A whole password may stand before "..." in a log. */
function isPreview(bytes: Buffer, { start, end: valueEnd }: Proposal): boolean {
  const end = hasAt(bytes, valueEnd - 3, '...') ? valueEnd - 3 : valueEnd;
  if (end - start > LONGEST_PREVIEW) return false;
  const before = textBefore(bytes, start, 48);
  return SAYS_PART.test(before) || (whichAt(bytes, end, CUT_MARKS) >= 0 && !/pass|pwd/i.test(before));
}

/** The address that Vite or Jupyter prints, which only this machine can use, or a README's badge. */
const PUBLIC_URL = /(?::\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?\/(?:lab|tree)?|\.svg)\?token=$/;

function isInPublicUrl(bytes: Buffer, { start, nameEnd }: Proposal): boolean {
  return start === nameEnd + 1 && PUBLIC_URL.test(textBefore(bytes, start, 48));
}

/** "Your" and "here" in English, Portuguese, Spanish, French, German, Italian, Dutch and Polish. */
const YOUR = 'your|s[eu][ua]|[ts]u|votre|ton|deine?|ihre?|(?:la.)?tu[ao]|jouw|uw|twoje?';
const HERE = 'here|aqu(?:i|\xc3\xad)|ici|hier|qui|tutaj';
const CREDENTIAL =
  'pass|secre|segre|token|key|senha|chave|clave|contrase|cl(?:e|\xc3\xa9)|geheim|schl|chiave|wachtwoord|has|klucz';
/** "Your" and "please" in Russian and Chinese. */
const OPENINGS = Buffer.from('ваш|Ваш|你的|您的|请').toString('latin1');
const INSTRUCTION = new RegExp(
  `^(?:${YOUR})[ _-].*(?:${CREDENTIAL})|(?:${CREDENTIAL}).*[ _-](?:${HERE})$|^(?:${OPENINGS})|(?:change|replace|not).*[ _-]prod`,
  'i',
);

/** A placeholder that tells its reader what to fill in, such as `votre_mot_de_passe`. */
function isInstruction(value: string): boolean {
  return INSTRUCTION.test(value);
}

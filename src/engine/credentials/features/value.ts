import { isFiller } from '../../validators/filler.ts';
import { DIGIT, isAt } from '../bytes.ts';
import { isCommonWord, surprise, wordsOf } from '../language.ts';
import type { Name } from './name.ts';
import { STAND_INS, TECHNICAL } from './vocabulary.ts';

/** Shapes that say what a value is, each with the words for telling a person so. */
const HARMLESS_SHAPES: readonly (readonly [shape: RegExp, description: string])[] = [
  [/^[$@%&*:]\{?[A-Za-z_][A-Za-z_.:>-]*\d?[}%]?$|^\$\d$|^\$[A-Z][A-Z\d_]+$|^\$\(/, 'a variable'],
  [
    /[$#%]\{.*\}|\{\{|<%|\{[\w.]*\}|%\(\w+\)|%\d*\.\d*f|^%[sdvq]|%[sdvq]$|\$[A-Z_]{4,}\b|\$\([a-z]{3}|^\+.*\+$/,
    'a template',
  ],
  [
    /^[<[({].*[>\])}]$|^<[A-Za-z ]+$|^(?:__|##|@@|%%).*[_#@%]$|\.\.\.|\*\*\*|\xe2\x80[\xa2\xa6]|(?:%2A){3}/,
    'a placeholder',
  ],
  [
    /^\$(?:2[abxy]?|[156y]|apr1|argon2\w*|scrypt|pbkdf2[\w-]*|[PHS])\$|^\{\w+\}.|^(?:pbkdf2|sha\d+|md5|bcrypt)\w*[$:-]|^\*[\dA-F]{40}$|^ENC[[(]|^!vault/i,
    'a hash or ciphertext',
  ],
  [/^[a-z][a-z+]*:\/\/|^(?:arn|urn|vault|env|file|classpath):/, 'an address'],
  [
    /^(?:~|\.{1,2})?\/[\w.-]+(?:\/[\w.-]*)*$|^[A-Z]:\\|^[a-z][a-z\d_.-]*(?:\/[a-z\d_.{}-]+)+$|\.(?:pem|key|crt|pub|json|ya?ml|txt|conf|p12|jks|enc|html?|php|js|py|sh|png|xml|gpg)(?:\?|$)/,
    'a path',
  ],
  [/^(?:ssh-|ecdsa-|AAAA[BCE]|MIIBIj|MIGfMA|MFkwEw|MCowBQ|pk_|-----BEGIN [^R]*(?:PUBLIC|CERT))/, 'a public key'],
  [
    /^[A-Za-z_$][\w$]*(?:(?:\.|::|->)[A-Za-z_$][\w$]*)+$|^[A-Za-z_$][\w$.:>-]*[([][\w$.,[(-]*(?:[)\]]|$)/,
    'an expression',
  ],
  [/^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/, 'the name of a constant'],
  [
    /^\d{4}-\d\d-\d\d(?!\w\w\w\w)|^[v^~]?\d{1,4}(?:\.\d{1,4})+(?!\w\w\w)|^\d+:\d+$|^\d{1,3}(?:[_.]\d{3})+$|^0x[\da-f]{1,8}$|^\d+(?:px|ms|s|m|h|d|L)$/i,
    'a number, date or version',
  ],
  [/^\^[[(\\].*\$$|\\[dsw][+*{]|\[[a-zA-Z0]-[zZ9f]|\.[*+]\)|\(\?/, 'a pattern'],
  [/^[\w.+-]+@[\w-]+\.[a-z.]{2,}$/, 'an email address'],
];

export function harmlessShapeOf(value: string): string | undefined {
  return HARMLESS_SHAPES.find(([shape]) => shape.test(value))?.[1];
}

/** From 0 to 100: how much of the value's letters and digits is words like "example" and counting like "123". */
export function standInShare(value: string): number {
  const lower = value.toLowerCase();
  const size = (text: string): number => text.replace(/[^a-z\d]+/g, '').length;
  const rest = lower
    .replace(STAND_INS, ' ')
    .replace(/0?12(?:3(?:4(?:5(?:6(?:7(?:8(?:90?)?)?)?)?)?)?)?|(?:987)?654321/g, ' ');
  return 100 - (100 * size(rest)) / Math.max(1, size(lower));
}

/** What a value says if it is base64 of text, as in Basic authentication and Kubernetes secrets. */
function decodedText(value: string): string | undefined {
  if (value.length % 4 !== 0 || !/^[A-Za-z\d+/]{6,}={0,2}$/.test(value)) return undefined;
  const text = Buffer.from(value, 'base64').toString('latin1');
  return /^[ -~]+\n?$/.test(text) ? text : undefined;
}

const CHARACTER_KINDS = [
  /[a-z]/,
  /[A-Z]/,
  /\d/,
  /[\x80-\xff]/,
  / /,
  /_/,
  /-/,
  /\./,
  /[/:]/,
  /[!@#$%^&*?~]/,
  /[()[\]{}<>,;"'\\|]/,
  /./s,
];
let kindOfByte: Uint8Array | undefined;

/** How many runs of digits there are, how many different bytes, and how many bytes of each kind. */
function census(value: Buffer): number[] {
  kindOfByte ??= new Uint8Array(256).map((_, byte) =>
    CHARACTER_KINDS.findIndex((kind) => kind.test(String.fromCharCode(byte))),
  );
  const counts = CHARACTER_KINDS.map(() => 0);
  let digitRuns = 0;
  let different = 0;
  for (let at = 0; at < value.length; at++) {
    const kind = kindOfByte[value[at] as number] as number;
    counts[kind] = (counts[kind] as number) + 1;
    if (isAt(value, at, DIGIT) && !isAt(value, at - 1, DIGIT)) digitRuns++;
    let first = 0;
    while (value[first] !== value[at]) first++;
    if (first === at) different++;
  }
  return [digitRuns, different, ...counts];
}

export function valueFeatures(value: string, name: Name): (number | boolean)[] {
  const { length } = value;
  const words = wordsOf(value);
  const bytes = Buffer.from(value, 'latin1');
  const [digitRuns = 0, different = 0, lower = 0, upper = 0, digits = 0, wide = 0, ...punctuation] = census(bytes);
  const letters = Math.max(1, lower + upper);
  const shareOf = (chosen: readonly string[]): number =>
    (100 * chosen.reduce((sum, word) => sum + word.length, 0)) / letters;
  const decoded = decodedText(value);
  const shapes = HARMLESS_SHAPES.map(([shape]) => shape.test(value));
  return [
    length,
    (100 * lower) / length,
    (100 * upper) / length,
    (100 * digits) / length,
    (100 * wide) / length,
    digitRuns,
    ...punctuation,
    (100 * different) / Math.min(length, 32),
    surprise(bytes, 0, length),
    words.length,
    (10 * letters) / Math.max(1, words.length),
    shareOf(words.filter((word) => word.length > 1 && isCommonWord(word))),
    shareOf(words.filter((word) => word.length > 2 && name.words.includes(word))),
    standInShare(value),
    /pass|pwd|secret|token|key/i.test(value),
    /your|example|sample|dummy|fake|mock|test|change|replace|here$|xxxx|invalid|wrong/i.test(value),
    TECHNICAL.test(value),
    isFiller(value),
    /1234|abcd|0000|aaaa/i.test(value),
    /^[\da-f]+$/i.test(value),
    /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value),
    /[^=]={1,2}$/.test(value),
    /^[A-Z][a-z]+$/.test(value),
    /^[a-z]+(?:[A-Z][a-z]+)+\d?$/.test(value),
    /[A-Za-z][\W_]?\d+[!@#$%&*?.]*$/.test(value),
    /^[^A-Za-z\d]/.test(value),
    /[.:,=( _-]$/.test(value),
    decoded !== undefined,
    decoded?.includes(':') ?? false,
    decoded === undefined ? 0 : standInShare(decoded.slice(decoded.indexOf(':') + 1)),
    shapes.includes(true),
    ...shapes,
  ];
}

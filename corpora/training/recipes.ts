import { seededDraw } from '../../src/engine/detectors/examples.ts';
import { FileKind } from '../../src/engine/text/file-kind.ts';
import { type Sample, samplesAt } from './samples.ts';
import { drawFrom } from './values.ts';

/** Each recipe names the lists in cases/ that its context, name and value come from. */
const RECIPES: readonly (readonly [
  context: string,
  name: string,
  value: string,
  isCredential: boolean,
  count: number,
])[] = [
  ['named', 'password-name', 'password', true, 3000],
  ['named', 'password-name', 'not-a-credential', false, 4000],
  ['named', 'any-name', 'punctuated-password', true, 1500],
  ['unnamed', 'password-name', 'punctuated-password', true, 500],
  ['unnamed', 'password-name', 'password', true, 2500],
  ['unnamed', 'password-name', 'dummy', false, 2000],
  ['sentence', 'password-name', 'password', true, 1500],
  ['sentence', 'password-name', 'short-password', true, 600],
  ['quoting-sentence', 'password-name', 'passphrase', true, 150],
  ['sentence', 'password-name', 'dummy', false, 1200],
  ['sentence', 'password-name', 'technical', false, 300],
  ['quoted', 'password-name', 'passphrase', true, 150],
  ['setting', 'password-name', 'passphrase', true, 500],
  ['setting', 'password-name', 'ui-text', false, 500],
  ['setting', 'any-name', 'remark', false, 700],
  ['connection', 'password-name', 'password', true, 400],
  ['connection', 'password-name', 'passphrase', true, 80],
  ['connection', 'password-name', 'dummy', false, 400],
  ['labelled', 'password-name', 'password', true, 200],
  ['labelled', 'key-name', 'key', true, 400],
  ['labelled', 'harmless-name', 'key', false, 300],
  ['labelled', 'vague-name', 'digest', false, 100],
  ['google-client', 'key-name', 'client-secret', true, 40],
  ['named', 'vague-name', 'composite-id', false, 1200],
  ['named', 'harmless-name', 'composite-id', false, 400],
  ['logged-key', 'vague-name', 'composite-id', false, 700],
  ['named', 'counter-name', 'code-number', false, 200],
  ['named', 'address-name', 'address', false, 600],
  ['dependency', 'any-name', 'artifact', false, 300],
  ['quoted', 'password-name', 'ui-text', false, 1200],
  ['named', 'key-name', 'key', true, 2500],
  ['named', 'plain-key-name', 'key', true, 400],
  ['named', 'secret-name', 'password', true, 1000],
  ['named', 'key-name', 'not-a-credential', false, 2500],
  ['named', 'key-name', 'identifier', false, 1000],
  ['named', 'harmless-name', 'key', false, 2000],
  ['named', 'harmless-name', 'identifier', false, 600],
  ['named', 'vague-name', 'identifier', false, 1500],
  ['for-keys', 'key-name', 'key', true, 1000],
  ['for-keys', 'key-name', 'dummy', false, 600],
  ['basic', 'key-name', 'encoded-login', true, 200],
  ['basic', 'key-name', 'encoded-dummy', false, 200],
  ['array', 'key-name', 'byte-list', true, 150],
  ['array', 'harmless-name', 'byte-list', false, 150],
  ['named', 'plain-key-name', 'code-number', false, 400],
  ['constant', 'any-name', 'code-number', false, 400],
  ['constant', 'glued-name', 'code-number', false, 150],
  ['pass', 'any-name', 'pass-name', false, 200],
  ['other-pass', 'password-name', 'quality', false, 200],
  ['field-list', 'password-name', 'field', false, 200],
  ['quoted', 'any-name', 'escaped-translation', false, 300],
  ['running-text', 'password-name', 'next-word', false, 400],
  ['header-lookup', 'password-name', 'header-name', false, 100],
  ['prose', 'password-name', 'identifier', false, 1500],
  ['code', 'password-name', 'variable', false, 1500],
];

const PLACE = '\0';

export function generatedSamples(): Sample[] {
  const draw = seededDraw('cases');
  return RECIPES.flatMap(([context, name, list, isCredential, count]) =>
    Array.from({ length: count }, () => {
      const template =
        drawFrom('lead-in', draw) + drawFrom(context, draw, { name: drawFrom(name, draw), value: PLACE });
      const value = drawFrom(list, draw);
      const bytes = Buffer.from(template.replace(PLACE, () => value) + drawFrom('lead-out', draw));
      const start = Buffer.from(template).indexOf(PLACE);
      const span = start < 0 ? { start: 0, end: bytes.length } : { start, end: start + Buffer.byteLength(value) };
      return samplesAt({ bytes, file: new FileKind() }, span, isCredential, 0.25);
    }).flat(),
  );
}

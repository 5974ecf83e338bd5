import { expandExample, seededDraw } from './detectors/examples.ts';

const TEMPLATE = `import { connect } from './db.js';
name,email,phone
Ada,{{lower:6}}@{{lower:8}}.org,+1 415 {{[2-9]:3}} {{digits:4}}
const options = { apiKey: "{{base62:32}}", key: cache.key(id), password: '{{base62:12}}' };
if (token === null) throw new Error('The token is missing'); // See https://host.test/?q=a%2Fb%2Fc%2Fd
GH_TOKEN=ghp_{{base62:36}} at 2020-02-02T10:20:30Z, order {{digits:16}}, card 4{{digits:15}}, ssn {{digits:9}}
blob: {{base64 of:some plain text that is long enough}}
`;

/** Invented text that takes a scan down its usual paths, for running them once before they are timed. */
export function sampleText(): string {
  return expandExample(TEMPLATE, seededDraw('sample')).text;
}

import { writeFileSync } from 'node:fs';
import metadata from 'libphonenumber-js/metadata.min.json';
import { SCHEMES } from '../src/engine/validators/stdnum.ts';
import { build, COMMON } from './bundle.ts';

/** Where a country's entry in libphonenumber-js has the lengths of its national numbers. */
const POSSIBLE_LENGTHS = 3;

function phoneLengths(): Record<string, number[]> {
  const entries = Object.entries(metadata.country_calling_codes).map(([code, countries]) => {
    const lengths = countries.flatMap((country) => metadata.countries[country]?.[POSSIBLE_LENGTHS] ?? []);
    return [code, [...new Set(lengths)]];
  });
  return Object.fromEntries(entries);
}

/** The source of each file that `lazyLibrary` loads. A scan cannot await an import, and most need none of these. */
const LIBRARIES: Record<string, string> = {
  re2js: "export { RE2JS } from 're2js'",
  regexpp: "export { RegExpParser } from '@eslint-community/regexpp'",
  'scure-base': "export { base32, bech32 } from '@scure/base'",
  stdnum: SCHEMES.map((path) => `exports['${path}'] = () => require('stdnum/lib/cjs/${path}.js');`).join('\n'),
  'phone-lengths': `module.exports = ${JSON.stringify(phoneLengths())}`,
};

/** Bundles each library, and returns the files that went in. */
export async function bundleLibraries(): Promise<string[]> {
  const builds = Object.entries(LIBRARIES).map(([name, contents]) =>
    build({ ...COMMON, stdin: { contents, resolveDir: '.' }, outfile: `dist/lib/${name}.js` }),
  );
  const inputs = (await Promise.all(builds)).flatMap(({ metafile }) => Object.keys(metafile.inputs));
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
  return [...inputs, 'node_modules/libphonenumber-js/metadata.min.json'];
}

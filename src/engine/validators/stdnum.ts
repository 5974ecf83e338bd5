import type { Validator as Scheme } from 'stdnum/lib/cjs/types';
import { lazyLibrary, once } from '../../base/lazy.ts';
import { identifier } from './identifier.ts';
import type { Validator } from './validator.ts';

/** The `stdnum` package's modules, by country and scheme. The build bundles these and no others. */
export const SCHEMES: readonly string[] =
  `at/vnr au/tfn be/nn bg/egn br/cpf ca/sin ch/ssn cl/rut cn/ric cz/rc de/idnr de/svnr dk/cpr ee/ik es/dni
  es/nie es/nss fi/hetu fr/nir gb/nino gr/amka gr/vat hk/hkid hr/oib ie/pps il/idnr in/aadhaar in/pan it/codicefiscale kr/rrn
  lt/asmens mx/clabe mx/curp nl/bsn no/fodselsnummer nz/ird pl/pesel pt/nif ro/cnp se/personnummer
  si/emso th/idnr tr/tckimlik tw/natid
  us/ssn za/idnr`.split(/\s+/);

const schemes = lazyLibrary<Record<string, () => Scheme>>('stdnum');

/** Named like `br-cpf`. Each module runs when its first number is met. */
export const stdnumValidators: Readonly<Record<string, Validator>> = Object.fromEntries(
  SCHEMES.map((path) => {
    const scheme = once(() => schemes()[path]?.() as Scheme);
    // In some schemes a hyphen stands for the century. Some modules do not expect one, and Sweden's insists on it.
    const passes = (compact: string, written: string): boolean =>
      isValid(scheme(), path === 'se/personnummer' ? compact.replace(/(?=\d{4}$)/, '-') : compact) ||
      (written !== compact && isValid(scheme(), written.toUpperCase()));
    return [path.replace('/', '-'), identifier(passes)];
  }),
);

/** The package makes an Error for each number that fails, and its stack would cost ten times the check. */
function isValid(scheme: Scheme, number: string): boolean {
  const { stackTraceLimit } = Error;
  Reflect.set(Error, 'stackTraceLimit', 0);
  try {
    return scheme.validate(number).isValid;
  } finally {
    Reflect.set(Error, 'stackTraceLimit', stackTraceLimit);
  }
}

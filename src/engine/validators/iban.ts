import { countrySpecs, ValidationErrorsIBAN, validateIBAN } from 'ibantools';
import type { Validity } from './validator.ts';

/** The account parts of the examples that the IBAN registry and most tutorials print. */
const DOCUMENTED =
  /12345678|370400440532013000|NWBK60161331926819|WEST12345698765432|ABNA0417164300|20041010050500013M02606|21000418450200051332|X0542811101000000123456|539007547034|00762011623852957|1904300234573201|86011117947|31999123000889012|MTLCAST001S|002001280000001200527600/;

export function ibanLength(country: string): number | undefined {
  return countrySpecs[country.toUpperCase()]?.chars;
}

export function iban(value: string): Validity {
  const compact = value.replace(/[ -]/g, '').toUpperCase();
  const { errorCodes } = validateIBAN(compact);
  // Some countries add check digits of their own, which not all of their banks use.
  if (errorCodes.some((code) => code !== ValidationErrorsIBAN.WrongAccountBankBranchChecksum)) return 'invalid';
  if (DOCUMENTED.test(compact)) return 'harmless';
  return errorCodes.length > 0 ? 'doubtful' : 'valid';
}

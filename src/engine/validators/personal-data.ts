import { abaRouting } from './aba-routing.ts';
import { auMedicare } from './au-medicare.ts';
import { bankAccount } from './bank-account.ts';
import { emailAddress } from './email-address.ts';
import { gbNhs } from './gb-nhs.ts';
import { iban } from './iban.ts';
import { documentNumber } from './identifier.ts';
import { ipAddress } from './ip-address.ts';
import { luhn } from './luhn.ts';
import { paymentCard } from './payment-card.ts';
import { phoneNumber } from './phone-number.ts';
import { stdnumValidators } from './stdnum.ts';
import { usDea } from './us-dea.ts';
import { usNpi } from './us-npi.ts';
import type { Validator } from './validator.ts';

export const personalDataValidators: Readonly<Record<string, Validator>> = {
  'aba-routing': abaRouting,
  'au-medicare': auMedicare,
  'bank-account': bankAccount,
  'document-number': documentNumber,
  'email-address': emailAddress,
  'gb-nhs': gbNhs,
  iban,
  'ip-address': ipAddress,
  luhn,
  'payment-card': paymentCard,
  'phone-number': phoneNumber,
  'us-dea': usDea,
  'us-npi': usNpi,
  ...stdnumValidators,
};

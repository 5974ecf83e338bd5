const MAX_LABEL_LENGTH = 80;
const WITHHELD = '…';

/** Words that name a kind of data, and give nothing away even when the content holds them too. */
const VOCABULARY = new Set(
  `access account address and api bank banned blocked card classified code codename confidential content credential
  credentials credit customer data detected dlp email financial for forbidden found generic health hipaa iban internal
  key leak location medical name not number only password pci person personal phi phone pii policy private project
  proprietary restricted rule secret secrets security sensitive social source ssn the token top trade violation`.split(
    /\s+/,
  ),
);

function isRevealing(word: string, sensitive: string): boolean {
  const parts = word.toLowerCase().split(/[_.@/-]+/);
  if (parts.every((part) => VOCABULARY.has(part))) return false;
  if ((word.length > 2 || /\P{ASCII}|\d/u.test(word)) && sensitive.includes(word.toLowerCase())) return true;
  // A value may be glued to a name, or come from content that this call never saw.
  if (word.includes('@') || word.replace(/\D/g, '').length > 6) return true;
  return parts.some((part) => part.length > 20 || (/\d/.test(part) && (part.length > 10 || isQuoted(part, sensitive))));
}

function isQuoted(part: string, sensitive: string): boolean {
  return part.length > 3 && sensitive.includes(part);
}

/**
 * A vendor's name for what it found, fit to show to a model or a terminal: short, plain, and with no word taken from
 * `sensitive`, which must be in lower case.
 */
export function safeLabel(label: string, sensitive: string): string {
  const words = label.slice(0, 4 * MAX_LABEL_LENGTH).match(/[\p{L}\p{N}]+(?:[_.@/-]+[\p{L}\p{N}]+)*,?/gu) ?? [];
  return words
    .map((word) => (isRevealing(word.replace(/,$/, ''), sensitive) ? WITHHELD : word))
    .filter((word, index, shown) => word !== WITHHELD || shown[index - 1] !== WITHHELD)
    .join(' ')
    .slice(0, MAX_LABEL_LENGTH);
}

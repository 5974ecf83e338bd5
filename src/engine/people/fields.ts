import type { Detector } from '../detectors/detector.ts';
import { type Columns, detectorsFor, type LabelIndex, wordsOf } from '../structure/columns.ts';

/** What a field says about a person. A `title` is a name that may as well be a shop's or a product's. */
export type Role = 'name' | 'title' | 'street' | 'locality' | 'email' | 'phone' | 'birth' | 'identifier';

export interface Field {
  readonly role: Role;
  /** The detector of a name or an address. Other fields are evidence, and their own detectors find them. */
  readonly detector?: Detector;
}

/** The field of each column in a table about people. */
export type Fields = readonly (Field | undefined)[];

const PERSON =
  /^(?:customer|client|patient|employee|member|student|contact|person|recipient|applicant|candidate|guest|passenger|tenant|holder|cardholder|buyer|donor|subscriber)$/;
const QUALIFIER = /^(?:billing|shipping|mailing|delivery|home|residential|postal|primary|current|full|user|cust)$/;
const ANY_NAME = /^(?:name|displayname|nom|nombre|nome|naam|namn|navn|名前|이름)$/;
const LOCALITY =
  /^(?:city|town|zip|post|ort|wohnort|stadt|plz|ville|code|ciudad|código|città|cidade|cep|woonplaats|город)/;
const EMAIL =
  /(?:mail(?:address|adresse)?s?|correo(?:electr[oó]nico)?|courriel|почта|邮箱|メール(?:アドレス)?|이메일)$/;
/** Headings of a list of a project's people, which they publish themselves. */
const CREDITS = /author(?!i[sz])|maintainer|contributor|committer|reviewer|github|affiliation|orcid/i;
const ROLES: Readonly<Record<string, Role>> = { 'phone-number': 'phone', 'date-of-birth': 'birth' };

/** The field that a heading or a key names, if it is one of a person's. */
export function fieldOf(heading: string, labels: LabelIndex, words = wordsOf(heading)): Field | undefined {
  const key = words.join('');
  if (EMAIL.test(key)) return { role: 'email' };
  const own = nameOrAddress(words, labels);
  if (own) return own;
  if (PERSON.test(key)) return nameOrAddress(['name'], labels);
  const other = detectorsFor(heading, labels, words).find(({ category }) => category === 'pii');
  return other && { role: ROLES[other.id] ?? 'identifier' };
}

/** The label must be the whole heading, but for whose it is: `customer name` counts, and `file name` does not. */
function nameOrAddress(words: readonly string[], labels: LabelIndex): Field | undefined {
  for (const [first, word] of words.slice(0, 3).entries()) {
    const key = words.slice(first).join('');
    const detector = labels.detectors.get(key)?.find(({ inRecords }) => inRecords);
    if (detector?.id === 'postal-address') return { role: LOCALITY.test(key) ? 'locality' : 'street', detector };
    if (detector) {
      const isOwned = words.slice(0, first).some((owner) => PERSON.test(owner));
      return { role: ANY_NAME.test(key) && !isOwned ? 'title' : 'name', detector };
    }
    if (!PERSON.test(word) && !QUALIFIER.test(word)) break;
  }
  return undefined;
}

/** Whether details of these kinds, side by side, describe a person. A title and an address alone describe a place. */
export function describesPerson(roles: ReadonlySet<Role | undefined>): boolean {
  const isPersonal = roles.has('email') || roles.has('birth') || roles.has('identifier');
  if (roles.has('name')) return isPersonal || roles.has('phone') || roles.has('street');
  return roles.has('title') ? isPersonal || roles.has('phone') : isPersonal && roles.has('street');
}

/** What a table's headings say about its columns. */
export interface LabelledColumns {
  readonly columns: Columns;
  /** Set if the table is about people. */
  readonly people?: Fields | undefined;
}

export function labelColumns(headings: readonly string[], labels: LabelIndex): LabelledColumns {
  const words = headings.map(wordsOf);
  const columns = headings.map((heading, column) => detectorsFor(heading, labels, words[column]));
  // Prose with commas comes here too. No table is about people without a name or an address.
  if (!words.some((own) => mayBeNameOrAddress(own, labels))) return { columns };
  const fields = headings.map((heading, column) => fieldOf(heading, labels, words[column]));
  const isAboutPeople = describesPerson(new Set(fields.map((field) => field?.role)));
  return { columns, people: isAboutPeople && !headings.some((heading) => CREDITS.test(heading)) ? fields : undefined };
}

function mayBeNameOrAddress(words: readonly string[], labels: LabelIndex): boolean {
  const [first] = words;
  if (first === undefined) return false;
  const mayOpenLabel = labels.prefixes.has(first) || PERSON.test(first) || QUALIFIER.test(first);
  return (
    (mayOpenLabel && nameOrAddress(words, labels) !== undefined) || (words.length < 3 && PERSON.test(words.join('')))
  );
}

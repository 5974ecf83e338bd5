import topLevelDomains from 'tlds';
import type { Span } from '../finding.ts';
import type { ScanWindow } from '../search/scan-window.ts';
import { isAuthorCredit } from './author-credit.ts';
import type { Validity } from './validator.ts';

/** The domains that RFC 2606 and 6761 reserve, and those that documentation uses in their place. */
const RESERVED =
  /[@.](?:example(?:\.\w+){0,2}|test|invalid|localhost|(?:test|domain|foo|bar|acme|company|email|exemplo|ejemplo|exemple|beispiel|teste|sample|demo|your-?\w+|my(?:domain|company|site))\.(?:com|org|net))$/;
const PRIVATE_DOMAINS = ['local', 'internal', 'corp', 'lan'];

/** Names of mailboxes that belong to no one person. */
const IMPERSONAL =
  /^(?:git|root|no-?reply|do-?not-?reply|postmaster|mailer-daemon)@|[@.]noreply\.|\.gserviceaccount\.com$/;

/** Text that only looks like an address: names of scaled images and of SSH algorithms. */
const NOT_MAIL = /@\dx\.|-.*@(?:openssh\.com|libssh\.org|ssh\.com)$/;

let known: Set<string> | undefined;

export function emailAddress(value: string, window: ScanWindow, span: Span): Validity {
  const address = value.toLowerCase();
  if (RESERVED.test(address)) return 'harmless';
  known ??= new Set([...topLevelDomains, ...PRIVATE_DOMAINS]);
  if (!known.has(address.slice(address.lastIndexOf('.') + 1)) || NOT_MAIL.test(address)) return 'invalid';
  const isHarmless = IMPERSONAL.test(address) || window.file.is('sampleContacts') || isAuthorCredit(window, span);
  return isHarmless ? 'harmless' : 'valid';
}

import type { Span } from '../finding.ts';
import { LOOKBACK, type ScanWindow } from '../search/scan-window.ts';

const CREDIT_WORD =
  /(?<![a-z])(?:authors?|maintainers?|contributors?|committer|translators?|copyright|credits|thanks to|(?:signed-off|authored|reviewed|acked|tested|reported|written|contributed|maintained|modified|created|patch(?:es)?|ported)[ -]by)(?![a-z])|\(c\)|©/i;
const MAIL_HEADER = /(?:^|\n)(?:to|cc|bcc|from|reply-to):[^\n]*$/i;
const NAME_ALONE = /\n[^\n"'=]{1,60}$/;
const COMMENT = /(?:^|\n)[ \t]*(?:#|\/\/|\/?\*|;|--|%)[^\n]*$/;

/** How far a word of credit reaches, unless a list of names follows it. */
const NEAR = 120;

/** Whether an address is there to say who wrote something, and so was published by its owner. */
export function isAuthorCredit({ bytes, file }: ScanWindow, { start }: Span): boolean {
  if (file.is('credits')) return true;
  const near = bytes.toString('utf8', Math.max(0, start - NEAR), start);
  const isSigned = near.endsWith('<') || near.endsWith('&lt;') || near.endsWith('(');
  if (!isSigned) return CREDIT_WORD.test(near) && !MAIL_HEADER.test(near);
  if (MAIL_HEADER.test(near)) return false;
  if (COMMENT.test(near) || (file.is('sourceCode') && NAME_ALONE.test(near))) return true;
  return CREDIT_WORD.test(bytes.toString('utf8', Math.max(0, start - LOOKBACK / 2), start));
}

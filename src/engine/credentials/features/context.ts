import { byteSet, IN_LINE, isAt, QUOTING, skip, skipBack } from '../../text/byte-sets.ts';
import { FORMS, type Proposal, type SourceText } from '../proposal.ts';
import { LINE_PREFIX } from '../syntax/next-line.ts';
import { FeatureGroup, featureForEach } from './group.ts';
import { CONVERTS, LOOKS_UP } from './vocabulary.ts';

const REACH = 160;
const CODE_MARK = byteSet('({;');
const BEFORE_PARAMETER = byteSet('?&;');
const BEFORE_MEMBER = byteSet('$.>@');

/** The text around a proposal, cut into the parts that features look at. */
export interface Context extends SourceText {
  readonly proposal: Proposal;
  /** Where the proposal's name starts, or its value if it has none. */
  readonly nameStart: number;
  readonly value: string;
  /** The text before the name, earlier lines included. */
  readonly earlier: string;
  /** The name's line up to the name. */
  readonly line: string;
  /** `line` without what a tool printed before it, such as a line number. */
  readonly lead: string;
  /** From the name to the value. */
  readonly link: string;
  /** What the value is passed to, as in `= decode("…")`. */
  readonly callee: string;
  /** The rest of the value's line. */
  readonly after: string;
  /** `after` without the value's closing quotes. */
  readonly ending: string;
}

export function contextOf({ bytes, file }: SourceText, proposal: Proposal, nameStart: number): Context {
  const { nameEnd, start, end } = proposal;
  // Making a string costs more than searching it, so all the parts are cut from one.
  const origin = Math.max(0, nameStart - REACH);
  const text = bytes.toString('latin1', origin, skip(bytes, end, IN_LINE, 48));
  const earlier = text.slice(0, nameStart - origin);
  const line = earlier.slice(skipBack(bytes, nameStart, IN_LINE, 120) - origin);
  const link = text.slice(nameEnd - origin, Math.min(start, nameEnd + 96) - origin);
  const after = text.slice(end - origin);
  return {
    bytes,
    file,
    proposal,
    nameStart,
    value: text.slice(start - origin, end - origin),
    earlier,
    line,
    lead: line.slice(LINE_PREFIX.exec(line)?.[0].length),
    link,
    callee: link.length > 5 ? link.slice(link.search(/[:=(]/) + 1) : '',
    after,
    ending: after.slice(skip(bytes, end, QUOTING, 8) - end),
  };
}

export const CONTEXT_FEATURES = new FeatureGroup<Context>('context', {
  ...featureForEach<Context>('form', FORMS, ({ proposal }, form) => proposal.form === FORMS[form]),
  quoted: ({ proposal }) => proposal.quoted,
  // In source code, a value without quotes is a variable.
  bareInSourceCode: ({ proposal, file }) => !proposal.quoted && file.is('sourceCode'),
  codeMarksBeforeBare: ({ proposal, earlier }) => (proposal.quoted ? 0 : countCodeMarks(earlier)),
  bareSeenEarlier: ({ proposal, earlier, value }) => !proposal.quoted && earlier.includes(value),
  queryParameter: ({ bytes, nameStart }) => isAt(bytes, nameStart - 1, BEFORE_PARAMETER),
  member: ({ bytes, nameStart }) => isAt(bytes, nameStart - 1, BEFORE_MEMBER),
  accountNearby: ({ earlier, after }) =>
    /user|login|host|email|client.?id|app.?id|account/.test((earlier + after).toLowerCase()),
  quoteClosesString: ({ proposal, line, link }) => proposal.quoted && endsInClosingQuote(line + link),

  'lead.empty': ({ lead }) => /^[\s"'-]*$/.test(lead),
  'lead.comment': ({ lead }) => /^\s*(?:#|\/\/|\*|--|;)/.test(lead),
  'lead.argument': ({ lead }) => /[(,] ?["':]?$/.test(lead.slice(-24)),
  'lead.prose': ({ lead }) => /[A-Za-z]{2} [a-z]+ $/.test(lead.slice(-24)),
  'lead.declaration': ({ lead }) => /\b(?:export|ENV|ARG|set|SET|define|const|final|static|-e)\b/.test(lead),
  'lead.publicOrDigest': ({ lead }) => /public|pubkey|fingerprint|sha256|checksum|integrity/i.test(lead),
  'lead.storage': ({ lead }) =>
    /cach|stor(?:e|age|ing)|sav(?:e|ing)|upload|redis|remov|delet|insert|duplicate/i.test(lead),
  // In `checkPassword("password", …)`, the first argument is a value and names nothing.
  'lead.passwordCall': ({ lead }) => /(?:pass\w*|hash\w*|crypt|equals?|\[)\(?["']$/i.test(lead.slice(-24)),

  'link.tight': ({ link }) => link.length === 1,
  // In a shell, backticks run a command.
  'link.backtick': ({ link }) => link === '=`',
  'link.quotedName': ({ link }) => /^["'\\]/.test(link),
  'link.call': ({ callee }) => callee !== '' && /\(|\w\[/.test(callee),
  'link.lookup': ({ callee }) => callee !== '' && LOOKS_UP.test(callee),
  'link.conversion': ({ callee }) => callee !== '' && CONVERTS.test(callee),

  'ending.empty': ({ ending }) => /^\s*$/.test(ending),
  'ending.statement': ({ ending }) => /^[,;]?\s*(?:#|\/\/|$)/.test(ending),
  'ending.bracket': ({ ending }) => /^\s*[)\]}]/.test(ending),
  'ending.comma': ({ ending }) => ending.startsWith(','),
  'ending.operator': ({ ending }) => /^\s*(?:[+%:=(?|*.<]|in |if |or |and )/.test(ending),
  'ending.word': ({ ending }) => /^ [A-Za-z]+(?: |$)/.test(ending),
  'ending.wordAfterQuote': ({ after, ending }) => ending.length < after.length && /^\w/.test(ending),
});

function countCodeMarks(text: string): number {
  let marks = 0;
  for (let at = 0; at < text.length; at++) marks += CODE_MARK[text.charCodeAt(at)] as number;
  return marks;
}

/** Whether the text's last character closes a string, as the second quote of `"password=" + password + "…"` does. */
function endsInClosingQuote(text: string): boolean {
  const quote = text.at(-1);
  if (quote !== '"' && quote !== "'") return false;
  let quotes = 0;
  for (let at = 0; at < text.length; at++) if (text[at] === quote) quotes++;
  return quotes % 2 === 0;
}

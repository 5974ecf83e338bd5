import { restOfLine } from '../bytes.ts';
import { FORMS, type Proposal } from '../proposal.ts';
import { LINE_PREFIX } from '../syntax/next-line.ts';
import { CONVERTS, LOOKS_UP } from './vocabulary.ts';

/** The text around a proposal. */
export interface Context {
  /** The lines before the name's. */
  readonly above: string;
  /** The name's line up to the name, without what a tool printed before it. */
  readonly before: string;
  /** From the name to the value. */
  readonly between: string;
  readonly after: string;
}

const REACH = 256;

export function contextOf(bytes: Buffer, { nameEnd, start, end }: Proposal, nameStart: number): Context {
  const earlier = bytes.toString('latin1', Math.max(0, nameStart - REACH), nameStart);
  const lineStart = earlier.lastIndexOf('\n') + 1;
  return {
    above: earlier.slice(0, lineStart),
    before: earlier.slice(lineStart).replace(LINE_PREFIX, '').slice(-120),
    between: bytes.toString('latin1', nameEnd, Math.min(start, nameEnd + 96)),
    after: restOfLine(bytes, end, 48),
  };
}

const SOURCE_FILE =
  /\.(?:[cm]?[jt]sx?|py[i]?|rb|go|rs|java|kt|scala|groovy|cs|swift|mm?|c|h|cc|[ch]pp|php|p[lm]|exs?|dart|lua|vue)$/i;

export function contextFeatures(
  proposal: Proposal,
  value: string,
  context: Context,
  fileName: string | undefined,
): (number | boolean)[] {
  const { above, before, between, after } = context;
  const opener = proposal.quoted ? between.slice(-1) : '';
  const callee = between.replace(/^[^:=(]*[:=(]/, '');
  const near = ((above + before).slice(-160) + after).toLowerCase();
  return [
    ...FORMS.map((form) => form === proposal.form),
    proposal.quoted,
    // In source code, what has no quotes is a variable.
    !proposal.quoted && SOURCE_FILE.test(fileName ?? ''),
    proposal.quoted ? 0 : ((above + before).match(/[({;]\s|\w\(|\w\.\w+ ?[=,]/g)?.length ?? 0),
    !proposal.quoted && (above + before).includes(value),
    proposal.quoted && /["']/.test(opener) && (before + between).split(opener).length % 2 === 1,
    between.length === 1,
    // In a shell, backticks run a command.
    between === '=`',
    /^["'\\]/.test(between),
    callee.includes('(') || /\w\[/.test(callee),
    LOOKS_UP.test(callee),
    CONVERTS.test(callee),
    /^[\s"'-]*$/.test(before),
    /^\s*(?:#|\/\/|\*|--|;)/.test(before),
    /[?&;]$/.test(before),
    /[$.>@]$/.test(before),
    /[(,] ?["':]?$/.test(before),
    /[A-Za-z]{2,} [a-z]+ $/.test(before.slice(-24)),
    /\b(?:export|ENV|ARG|set|SET|define|const|final|static|-e)\b/.test(before),
    /example|e\.g\.|sample|such as|placeholder/i.test(before),
    /\b(?:my|our|his|her|their) (?:\w+ )?$/i.test(before.slice(-24)),
    /assert|expect|should/i.test(before),
    // In `checkPassword("password", …)`, the first argument is a value and names nothing.
    /(?:pass\w*|hash\w*|crypt|equals?|\[)\(?["']$/i.test(before.slice(-24)),
    /user|login|host|email|client.?id|app.?id|account/.test(near),
    /public|pubkey|fingerprint|sha256|checksum|integrity/.test(near),
    /^["'\\]*\s*$/.test(after),
    /^["'\\]*[,;]?\s*(?:#|\/\/|$)/.test(after),
    /^["'\\]*\s*[)\]}]/.test(after),
    /^["'\\]*,/.test(after),
    /^["'\\]*\s*(?:[+%:=(?|*.<]|in |if |or |and )/.test(after),
    /^["'\\]* [A-Za-z]+(?: |$)/.test(after),
    /^["']\w/.test(after),
  ];
}

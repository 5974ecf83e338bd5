import type { ScanWindow } from '../../search/scan-window.ts';
import { allBut, skip, textBefore, VISIBLE } from '../../text/byte-sets.ts';
import { NOTHING, type Proposal, proposed, type Syntax, type Value } from '../proposal.ts';
import { readValue } from './bare.ts';

/** How far before an option its program's name may be. */
const REACH = 240;

/** A short option, which gives a password only to certain programs. */
function option(
  trigger: string,
  programs: RegExp,
  narrow = (_: Buffer, value: Value): Value | undefined => value,
): Syntax {
  return {
    trigger,
    expects: 'password',
    read({ bytes }: ScanWindow, at: number): readonly Proposal[] {
      const whole = readValue(bytes, at);
      const value = whole && whole.end - whole.start >= 4 ? narrow(bytes, whole) : undefined;
      return value && programs.test(commandBefore(bytes, at)) ? proposed(value, 'command') : NOTHING;
    },
  };
}

/** The command up to `at`, with the earlier lines that continuation marks join to it. */
export function commandBefore(bytes: Buffer, at: number): string {
  const text = textBefore(bytes, at, REACH);
  let feed = text.lastIndexOf('\n');
  while (feed > 0 && /[\\^`]\r?$/.test(text.slice(Math.max(0, feed - 2), feed)))
    feed = text.lastIndexOf('\n', feed - 1);
  return text.slice(feed + 1);
}

const USER = allBut('%:', VISIBLE);

/** Narrows `user:password` to the password. If the password is empty, the user name is an API key. */
function afterUser(bytes: Buffer, { start, end, quoted }: Value): Value | undefined {
  const colon = skip(bytes, start, USER, end - start);
  if (colon === end) return undefined;
  if (colon + 1 < end) return { start: colon + 1, end, quoted };
  return end - start > 16 ? { start, end: colon, quoted } : undefined;
}

export const passwordOptions: readonly Syntax[] = [
  option(' -p', /\b(?:mysql|mariadb|7z|unrar|sshpass)[^|;&]*$/),
  option(
    ' -p ',
    /\bsshpass -p $|\b(?:login|mongo(?:sh|dump|restore|export|import)?|twine|cqlsh|cypher-shell|rabbitmqadmin|nxc|[Pp][SsAa][Ee]xec(?:64)?(?:\.exe)?) [^|;&]*$/,
  ),
  option(' -P ', /\b(?:sqlcmd|bcp|isql|mosquitto_[ps]ub|(?:un)?zip|ipmitool) [^|;&]*$/),
  option(' -a ', /\b(?:redis|valkey)-cli /),
  option(' -w ', /\b(?:ldap[a-z]+|add-generic-password) [^|;&]*$/),
  option(' -k ', /\bopenssl (?:enc|aes|des)/),
  option(
    ' -(?:[a-zA-Z]{0,4}u|U|a|-user|-proxy-user|-auth)[ =]',
    /\b(?:curl|https?|xh|smbclient|lftp|etcdctl)(?:\.exe)? /,
    afterUser,
  ),
];

import { join } from 'node:path';
import type { Aftereffects } from '../../agent/filtering/aftereffects.ts';
import { hasSyntaxErrors, withHereDocsClosed } from '../../agent/filtering/syntax.ts';
import { shellWord } from '../../base/shell-words.ts';
import { tapFile } from '../../filter/tap.ts';

// Cursor checks every command in the rewritten text against the user's allowlist. So these forms leave the agent's
// command as it is, and add no program but the tap. Other forms that look right lose state or hang: see docs/filter.md.

export interface Form extends Aftereffects {
  /** `sluice-` and some hex digits, new for each run. */
  readonly id: string;
  /** The folder for a named pipe. Without one the command runs in a subshell, and its `cd` and `export` do not last. */
  readonly temp: string | undefined;
}

/** The text before and after the command. The blank line keeps a trailing backslash from joining the two. */
function ends({ id, temp, traps, traces }: Form): [string, string] {
  const tap = shellWord(tapFile());
  if (temp === undefined) return ['{ (\n', `\n\n); ${tap} mark ${id} $?; } 2>&1 | ${tap} pipe ${id}`];

  const pipe = shellWord(join(temp, id));
  const [open, close] = traps ? '()' : '{}';
  const finish =
    traces && !traps
      ? `{ sluice_status=$?; set +xv; } 2>/dev/null; ${tap} close ${pipe} $sluice_status`
      : `${tap} close ${pipe} $?`;
  return [`${tap} open ${pipe} && ${open}\n`, `\n\n${close} >${pipe} 2>&1; ${finish}`];
}

export function wrap(command: string, form: Form): string {
  return ends(form).join(withHereDocsClosed(command));
}

/** Whether the command closes a bracket that it did not open, and so would end the wrapper early. */
export function escapesWrapper(command: string): boolean {
  return (
    hasSyntaxErrors(command) &&
    ['{}', '()'].some(([open, close]) => !hasSyntaxErrors(`${open}\n${command}\n\n${close}`))
  );
}

const NAMED_PIPE = /^.+ open '?(\/.*?)\/?(sluice-[0-9a-f]+)'? && [({]\n/;
const PLAIN_PIPE = / pipe (sluice-[0-9a-f]+)$/;

function possibleForms(text: string): Form[] {
  const [, temp, id = PLAIN_PIPE.exec(text.slice(-64))?.[1]] = NAMED_PIPE.exec(text.slice(0, 8192)) ?? [];
  if (!id) return [];
  const form = { id, temp: temp?.replaceAll("'\\''", "'"), traps: false, traces: false };
  return [form, { ...form, traps: true }, { ...form, traces: true }];
}

/** The command inside, if the whole of `text` is one of these wrappers. */
export function unwrap(text: string): string | undefined {
  const whole = text.trim();
  for (const [before, after] of possibleForms(whole).map(ends)) {
    if (!whole.startsWith(before) || !whole.endsWith(after)) continue;
    const command = whole.slice(before.length, -after.length);
    return escapesWrapper(command) ? undefined : command;
  }
  return undefined;
}

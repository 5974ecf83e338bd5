import { realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { fingerprintOf } from '../engine/fingerprint.ts';
import { compileRe2, type Regex } from '../engine/patterns/re2.ts';
import { compilePathGlob } from './glob.ts';
import { entriesCovering } from './path-condition.ts';
import type { ActionEntry, Rule } from './policy.ts';
import type { Surface } from './surfaces.ts';

/** What an action runs and touches. */
export interface Subject {
  readonly surface: Surface;
  readonly command?: string | undefined;
  /** The absolute paths that the action touches. */
  readonly paths: readonly string[];
  /** Where a glob's leading `~/` starts, and where its leading `/` may, beside the root of the file system. */
  readonly home: string;
  readonly workspaces: readonly string[];
}

/**
 * Compiles a rule, and throws if RE2 does not take it. Letter case is ignored, as it is by SQL and by many file
 * systems.
 */
export function compileRule({ command, path = '' }: Rule): Regex {
  return command === undefined ? compilePathGlob(path) : compileRe2(command, 'i');
}

const NAMING_KEY = Buffer.from('rule');

/** Names a rule in the log and in grants. One with no id is named by a hash of its pattern. */
export function ruleId({ id, command, path = '' }: Rule): string {
  return id ?? `rule-${fingerprintOf(command ?? path, NAMING_KEY).slice(0, 8)}`;
}

export interface RuleMatch {
  readonly rule: Rule;
  readonly message: string;
}

interface Compiled {
  readonly pattern: Regex;
  readonly exemptCommands: readonly Regex[];
  /** `unless` covers files as an entry that allows does, so a link cannot borrow it. */
  readonly exemptFiles: readonly ActionEntry[];
}

const compiled = new WeakMap<Rule, Compiled>();

function compile(rule: Rule): Compiled {
  const { unless, command } = rule;
  const result = compiled.get(rule) ?? {
    pattern: compileRule(rule),
    exemptCommands: unless && command ? unless.map((source) => compileRule({ command: source })) : [],
    exemptFiles: unless && !command ? [{ path: unless, action: 'allow' }] : [],
  };
  compiled.set(rule, result);
  return result;
}

/** Where one shell command ends and another, or a comment, may begin. */
const COMMAND_BREAK = /([;&|\n`()]|\s#)/;

/** A line that ends in an odd number of backslashes goes on in the next. */
const CONTINUED_LINE = /(?<!\\)((?:\\\\)*)\\\n/g;

/** Takes out only the commands that `unless` matches, so `git push --dry-run && git push` is still a push. */
function withoutExempt(line: string, exempt: readonly Regex[]): string {
  if (exempt.length === 0) return line;
  const isExempt = (command: string): boolean => exempt.some((pattern) => pattern.test(command.trim()));
  // In a comment, a backslash continues nothing.
  return (line.includes('#') ? line : line.replace(CONTINUED_LINE, '$1'))
    .split(COMMAND_BREAK)
    .filter((command) => !isExempt(command))
    .join('');
}

/** Every rule that this breaks, whatever its action and mode. */
export function matchRules(rules: readonly Rule[], subject: Subject): RuleMatch[] {
  const { surface, command, paths, workspaces } = subject;
  let spellings: string[][] | undefined;
  return rules.flatMap((rule): RuleMatch | [] => {
    if (rule.surface?.includes(surface) === false) return [];
    if (rule.path === undefined ? command === undefined : paths.length === 0) return [];
    const { pattern, exemptCommands, exemptFiles } = compile(rule);
    const asks = rule.action === 'ask';

    if (rule.path === undefined) {
      const message = rule.message ?? `a rule ${asks ? 'restricts' : 'forbids'} commands like ${rule.command}`;
      return pattern.test(withoutExempt(command ?? '', exemptCommands)) ? { rule, message } : [];
    }
    spellings ??= paths.map((path) => spellingsOf(path, subject));
    const path = paths.find(
      (path, index) =>
        spellings?.[index]?.some((name) => pattern.test(name)) &&
        (exemptFiles.length === 0 || entriesCovering(exemptFiles, { path, workspaces }).length === 0),
    );
    const message = rule.message ?? `${path} is ${asks ? 'restricted' : 'off limits'} under the rule for ${rule.path}`;
    return path === undefined ? [] : { rule, message };
  });
}

/** The message of the first rule that denies this, for a caller that can neither ask nor log. */
export function brokenRule(rules: readonly Rule[], subject: Subject): string | undefined {
  return matchRules(rules, subject).find(({ rule }) => rule.mode !== 'observe' && !rule.isLifted)?.message;
}

/** A path as given and with its links followed, each also from the home folder and from each workspace. */
function spellingsOf(path: string, { home, workspaces }: Subject): string[] {
  const roots = [{ root: home, prefix: '~' }, ...workspaces.map((root) => ({ root, prefix: '' }))];
  return givenAndReal(path).flatMap((name) => [
    name,
    ...roots.flatMap(({ root, prefix }) =>
      givenAndReal(root).flatMap((folder) => (name.startsWith(`${folder}/`) ? prefix + name.slice(folder.length) : [])),
    ),
  ]);
}

function givenAndReal(path: string): string[] {
  const given = withSlashes(path).replace(/\/$/, '');
  try {
    return [given, withSlashes(realpathSync.native(path))];
  } catch {
    return [given];
  }
}

function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

import { NO_BYTES } from '../../base/encoding.ts';
import type { Finding } from '../../engine/finding.ts';
import { compileRe2, type Regex } from '../../engine/patterns/re2.ts';
import type { Evidence } from '../../engine/scanner.ts';
import type { Source } from '../result.ts';
import type { GitleaksAllowlist } from './schema.ts';

/** What an imported rule asks of a match, beyond its pattern. */
export interface Rule {
  /** The id of the rule's detector, which differs from the team's own where that is taken or has other characters. */
  readonly id: string;
  readonly ownId: string;
  /** The rule's pattern. Without one, the rule reports every file that `path` matches. */
  readonly pattern: string | undefined;
  readonly path: string | undefined;
  readonly entropy: number | undefined;
  readonly keywords: readonly string[];
}

export interface Allowlist extends GitleaksAllowlist {
  /** The detectors that the allowlist is for, if not all. */
  readonly detectors: readonly string[] | undefined;
}

/** An imported config as plain data, so that it can cross to a worker. */
export interface GitleaksSettings {
  readonly rules: readonly Rule[];
  readonly allowlists: readonly Allowlist[];
  readonly disabled: readonly string[];
}

export type Ruling = 'stands' | 'allowed' | 'no-match';

const NO_VALUE: Evidence = { value: NO_BYTES, line: NO_BYTES, valueStart: 0, text: NO_BYTES, textStart: 0 };

/** Applies an imported config's conditions and allowlists to findings. */
export class GitleaksFilter {
  private readonly rules: ReadonlyMap<string, Rule>;
  private readonly regexes = new Map<string, Regex>();
  private block: { readonly text: Buffer; readonly lowered: string; readonly enables: Map<Rule, boolean> } | undefined;

  constructor(private readonly settings: GitleaksSettings) {
    this.rules = new Map(settings.rules.map((rule) => [rule.id, rule]));
  }

  rulingOn({ detector }: Finding, evidence: Evidence, source: Source): Ruling {
    const rule = this.rules.get(detector);
    if (this.settings.disabled.includes(detector)) return 'no-match';
    if (rule && !this.meets(rule, evidence, source)) return 'no-match';
    const views = evidence.decoded ? [evidence, evidence.decoded] : [evidence];
    return views.some((view) => this.isAllowed(detector, view, source)) ? 'allowed' : 'stands';
  }

  /** Whether an allowlist accepts whatever the file holds, by its path alone. */
  allowsFile(source: Source): boolean {
    return this.settings.allowlists.some(
      (list) => !list.detectors && list.paths.length > 0 && this.allows(list, NO_VALUE, source, undefined),
    );
  }

  rulesAgainstName(source: Source): string[] {
    return this.settings.rules
      .filter(({ pattern, path }) => !pattern && path && this.regex(path).test(source.name))
      .map(({ id }) => id)
      .filter((id) => !this.isAllowed(id, NO_VALUE, source));
  }

  private isAllowed(detector: string, evidence: Evidence, source: Source): boolean {
    return this.settings.allowlists.some(
      (list) =>
        (list.detectors?.includes(detector) ?? true) && this.allows(list, evidence, source, this.rules.get(detector)),
    );
  }

  private meets(rule: Rule, { value, text, decoded }: Evidence, { name }: Source): boolean {
    // A pattern that is plain text matches its own definition.
    if (name.endsWith('gitleaks.toml')) return false;
    if (rule.path && !this.regex(rule.path).test(name)) return false;
    if (rule.entropy && entropyOf((decoded?.value ?? value).toString()) <= rule.entropy) return false;
    const decodedText = decoded?.text.toString().toLowerCase();
    if (rule.keywords.some((keyword) => decodedText?.includes(keyword))) return true;
    return rule.keywords.length === 0 || this.hasKeyword(rule, text);
  }

  /** As in gitleaks, a keyword enables its rule in the whole block of input, and not only on its own line. */
  private hasKeyword(rule: Rule, text: Buffer): boolean {
    if (this.block?.text !== text) this.block = { text, lowered: text.toString().toLowerCase(), enables: new Map() };
    const { lowered, enables } = this.block;
    if (!enables.has(rule))
      enables.set(
        rule,
        rule.keywords.some((keyword) => lowered.includes(keyword)),
      );
    return enables.get(rule) === true;
  }

  private allows(list: Allowlist, evidence: Evidence, { name, commit }: Source, rule: Rule | undefined): boolean {
    const secret = evidence.value.toString();
    const lowered = secret.toLowerCase();
    const target = {
      secret: () => secret,
      line: () => evidence.line.toString(),
      match: () => this.matchOf(evidence, rule),
    };
    const text = target[list.regexTarget]();
    const criteria = [
      list.commits.map((hash) => hash === commit),
      list.paths.map((pattern) => this.regex(pattern).test(name)),
      list.regexes.map((pattern) => this.regex(pattern).test(text)),
      list.stopwords.map((word) => lowered.includes(word)),
    ];
    const met = criteria.filter((tests) => tests.length > 0).map((tests) => tests.includes(true));
    return list.condition === 'and' || list.condition === '&&' ? !met.includes(false) : met.includes(true);
  }

  /** What the whole pattern matched. For one of Sluice's detectors, the value with the name that it is assigned to. */
  private matchOf({ value, line, valueStart }: Evidence, rule: Rule | undefined): string {
    const secret = value.toString();
    const matches = rule?.pattern ? this.regex(rule.pattern, 'g').match(line.toString()) : undefined;
    const name = /[\w.-]+['"`]?\s*[:=]{1,2}>?\s*['"`]?$/.exec(
      line.toString('utf8', Math.max(0, valueStart - 80), valueStart),
    );
    return matches?.find((match) => match.includes(secret)) ?? (name?.[0] ?? '') + secret;
  }

  private regex(pattern: string, flags = ''): Regex {
    const key = `${flags}/${pattern}`;
    if (!this.regexes.has(key)) this.regexes.set(key, compileRe2(pattern, flags));
    return this.regexes.get(key) as Regex;
  }
}

/** Shannon entropy, in bits for each character. */
function entropyOf(text: string): number {
  const characters = [...text];
  const counts = new Map<string, number>();
  for (const character of characters) counts.set(character, (counts.get(character) ?? 0) + 1);
  return [...counts.values()].reduce(
    (sum, count) => sum - (count / characters.length) * Math.log2(count / characters.length),
    0,
  );
}

import { resolve } from 'node:path';
import type { Pipeline, Selection as Selected } from '../pipeline/pipeline.ts';
import type { FilePlace } from '../policy/path-condition.ts';
import type { Baseline } from './baseline.ts';
import type { IsIgnored } from './gitleaks/ignore.ts';
import type { Result, Tally } from './result.ts';
import { each, narrowed, type Sighting, unpack } from './sightings.ts';

export interface Criteria {
  /** The project's root, which results are named from. */
  readonly root: string;
  /** The pipeline that applies policy. Absent under `--all`. */
  readonly pipeline: Pipeline | undefined;
  /** The detectors that were made from gitleaks rules. */
  readonly imported: ReadonlySet<string>;
  readonly isIgnored: IsIgnored | undefined;
  readonly baseline: Baseline | undefined;
}

/** Decides which of a file's findings a scan reports. */
export class Selection {
  constructor(
    private readonly criteria: Criteria,
    private readonly tally: Tally,
  ) {}

  /** What the policy would act on, whether or not an exception allows it. */
  actedOn(result: Result): readonly Sighting[] {
    const { acted, excepted } = this.select(result.name, [...each(result.findings)]);
    return [...acted, ...excepted];
  }

  private placeOf(name: string): FilePlace {
    const { root } = this.criteria;
    return { path: resolve(root, name), workspaces: [root] };
  }

  /** The distinct contacts in all of a file's batches. Undefined for one batch, which the pipeline counts itself. */
  private contactsIn({ name, findings }: Result): number | undefined {
    const evaluator = findings.length > 1 ? this.criteria.pipeline?.evaluator.at(this.placeOf(name)) : undefined;
    if (!evaluator) return undefined;
    const seen = new Set<string>();
    findings.some((batch) => evaluator.countContacts(unpack(batch), seen) >= evaluator.enoughContacts);
    return seen.size;
  }

  private select(name: string, findings: readonly Sighting[], contacts?: number): Selected<Sighting> {
    const { pipeline, imported } = this.criteria;
    const { acted, excepted } = pipeline?.selectIn(findings, this.placeOf(name), contacts) ?? {
      acted: findings,
      excepted: [],
    };
    // A team's rule often describes a token that Sluice knows too. One report is enough, under the team's id.
    const claimed = new Map(
      [...acted, ...excepted].flatMap(({ detector, start, end }) => (imported.has(detector) ? [[start, end]] : [])),
    );
    const isFirstReport = ({ detector, start, end }: Sighting): boolean =>
      imported.has(detector) || (claimed.get(start) ?? 0) < end;
    return { acted: acted.filter(isFirstReport), excepted: excepted.filter(isFirstReport) };
  }

  /** What the policy acts on, less what someone has accepted and what an `earlier` version of the file held. */
  reported(result: Result, earlier: readonly Sighting[] = []): Result {
    const { isIgnored, baseline } = this.criteria;
    const known = new Set(earlier.map(({ fingerprint }) => fingerprint));
    const isNew = ({ fingerprint }: Sighting): boolean => !known.has(fingerprint);
    const { counts } = this.tally;
    const contacts = this.contactsIn(result);
    const standing = narrowed(result.findings, (batch) => {
      const { acted, excepted } = this.select(result.name, batch, contacts);
      const fresh = acted.filter(isNew);
      const kept = fresh.filter((finding) => !isIgnored?.(result, finding));
      counts.allowed += fresh.length - kept.length + excepted.filter(isNew).length;
      return kept;
    });
    if (!baseline) return { ...result, findings: standing };
    // A baseline weighs all of a file's values together.
    const all = [...each(standing)];
    const findings = baseline.newIn(result.name, all, earlier);
    counts.baselined += all.length - findings.length;
    return { ...result, findings: [findings] };
  }
}

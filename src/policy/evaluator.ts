import type { DetectorDefinition } from '../engine/detectors/detector.ts';
import { atLeast, type Finding } from '../engine/finding.ts';
import { entriesCovering, type FilePlace } from './path-condition.ts';
import { type ActionEntry, DEFAULTS, type Policy, type Standard } from './policy.ts';
import { type Action, SURFACES, type Surface, strictest } from './surfaces.ts';

type Kind = Pick<Finding, 'detector' | 'category' | 'confidence'>;

/** An action, and how many distinct contacts the input must hold for it to apply. */
interface Ruling {
  readonly action: Action;
  readonly fromContacts: number;
  readonly isObserved: boolean;
}

/** Stands for the number of contacts in an input that cannot be read whole first, such as a pipe. */
export const UNCOUNTABLE = Number.POSITIVE_INFINITY;

/** Gives the policy's action for each finding. With no surface, it gives the strictest action of any surface. */
export class PolicyEvaluator {
  /** Whether the scan must include findings of low confidence: the engine's `all`. */
  readonly needsAll: boolean;
  /** Whether any finding could be denied rather than masked. */
  readonly mayDeny: boolean;
  /** Whether any entry is in observe mode. */
  readonly observes: boolean;
  /** Counting more distinct contacts than this changes nothing. */
  readonly enoughContacts: number;
  private readonly withPaths: readonly ActionEntry[];
  /** By confidence and then by detector, as joining the two into a key would cost more than the rest of a lookup. */
  private readonly rulings = {
    low: new Map<string, Ruling[]>(),
    medium: new Map<string, Ruling[]>(),
    high: new Map<string, Ruling[]>(),
  };

  constructor(
    private readonly policy: Policy,
    private readonly detectors: ReadonlyMap<string, DetectorDefinition>,
    private readonly surface?: Surface,
    /** Of the entries with a `path`, those that cover the file in hand. */
    private readonly covering: readonly ActionEntry[] = [],
  ) {
    const entries = policy.standards.flatMap(({ actions }) => actions.flat());
    this.withPaths = entries.filter(({ path }) => path);
    const namesQuietDetector = ({ detector, action }: ActionEntry): boolean =>
      action !== 'allow' && detector?.some((id) => detectors.get(id)?.confidence === 'low') === true;
    this.needsAll =
      policy.standards.some(({ minConfidence }) => minConfidence === 'low') || entries.some(namesQuietDetector);
    this.mayDeny = entries.some((entry) => entry.action === 'deny' && !isObserved(entry));
    this.observes = entries.some(isObserved);
    this.enoughContacts = Math.max(...policy.standards.map(({ bulkContacts }) => bulkContacts));
  }

  /** The evaluator for the findings of one file. */
  at(place: FilePlace | undefined): PolicyEvaluator {
    const covering = place && this.withPaths.length > 0 ? entriesCovering(this.withPaths, place) : [];
    return covering.length > 0 ? new PolicyEvaluator(this.policy, this.detectors, this.surface, covering) : this;
  }

  /** `contacts` is `countContacts` of the whole input, or UNCOUNTABLE. Entries in observe mode need `withObserved`. */
  actionFor(finding: Kind, contacts: number, withObserved = false): Action {
    let action: Action = 'allow';
    for (const ruling of this.rulingsOn(finding)) {
      if (contacts >= ruling.fromContacts && (withObserved || !ruling.isObserved))
        action = strictest(action, ruling.action);
    }
    return action;
  }

  /** Distinct contacts, counted only as far as it matters. To count an input in pieces, pass the same `seen`. */
  countContacts(findings: readonly Finding[], seen = new Set<string>()): number {
    for (const finding of findings) {
      if (seen.size >= this.enoughContacts) break;
      const detector = this.detectors.get(finding.detector);
      if (!detector?.contact || this.actionFor(finding, UNCOUNTABLE, true) === 'allow') continue;
      // A record about a person is a bulk by itself, unless the policy asks for more than the default.
      const weight = detector.inRecords ? DEFAULTS.bulkContacts : 1;
      for (let share = 0; share < weight; share++) seen.add(`${finding.fingerprint} ${share}`);
    }
    return seen.size;
  }

  private rulingsOn(kind: Kind): Ruling[] {
    const byDetector = this.rulings[kind.confidence];
    let rulings = byDetector.get(kind.detector);
    if (!rulings) {
      rulings = (this.surface ? [this.surface] : SURFACES).flatMap((surface) =>
        this.policy.standards.flatMap((standard) => this.ruleOn(kind, surface, standard) ?? []),
      );
      byDetector.set(kind.detector, rulings);
    }
    return rulings;
  }

  private ruleOn(kind: Kind, surface: Surface, standard: Standard): Ruling | undefined {
    const isHere = (entry: ActionEntry): boolean => !entry.path || this.covering.includes(entry);
    const entry = standard.actions.map((entries) => closestEntry(entries.filter(isHere), kind, surface)).find(Boolean);
    const detector = this.detectors.get(kind.detector);
    // An entry that names a detector covers its ordinary findings, such as a lone email, but not documented examples.
    const named = entry?.detector !== undefined;
    const ordinary = named && atLeast(kind.confidence, detector?.confidence ?? 'high');
    if (!ordinary && !atLeast(kind.confidence, standard.minConfidence)) return undefined;
    return {
      action: entry?.action ?? standard.otherwise,
      fromContacts: detector?.contact && !named ? standard.bulkContacts : 0,
      isObserved: entry !== undefined && isObserved(entry),
    };
  }
}

function isObserved({ mode }: ActionEntry): boolean {
  return mode === 'observe';
}

/** The most specific entry that applies, and of equals the strictest, so that their order means nothing. */
function closestEntry(entries: readonly ActionEntry[], kind: Kind, surface: Surface): ActionEntry | undefined {
  const applying = entries.filter(
    (entry) =>
      (entry.detector?.includes(kind.detector) ?? true) &&
      (entry.category?.includes(kind.category) ?? true) &&
      (entry.surface?.includes(surface) ?? true),
  );
  const top = Math.max(...applying.map(specificity));
  const equals = applying.filter((entry) => specificity(entry) === top);
  const enforcing = equals.filter((entry) => entry.action !== 'allow' && !isObserved(entry));
  const closest = enforcing.length > 0 ? enforcing : equals;
  const action = closest.map((entry) => entry.action).reduce(strictest, 'allow');
  return closest.find((entry) => entry.action === action);
}

function specificity({ path, detector, category, surface }: ActionEntry): number {
  return (path ? 5 : 0) + (detector ? 3 : category ? 1 : 0) + (surface ? 1 : 0);
}

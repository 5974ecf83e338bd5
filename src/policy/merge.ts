import type { DetectorDefinition } from '../engine/detectors/detector.ts';
import { atLeast, type Confidence } from '../engine/finding.ts';
import { grantsInForce } from './grants.ts';
import {
  DEFAULTS,
  type Grant,
  type Layer,
  type Policy,
  type Rule,
  type Scope,
  type Settings,
  type Standard,
} from './policy.ts';
import { ruleId } from './rules.ts';

/** Merges layers, given from the system's to the workspaces'. Only a trusted workspace may loosen anything. */
export function mergeLayers<Vendor>(layers: readonly Layer<Vendor>[], trustWorkspace = false): Policy<Vendor> {
  const settingsOf = (scope: Scope): Settings<Vendor>[] =>
    layers.flatMap((layer) => (layer.scope === scope && layer.settings) || []);
  const system = systemSettings(layers);
  const grants = grantsInForce(system.grants);
  const [user = {}] = settingsOf('user');
  const workspaces = settingsOf('workspace');
  const all = [system, user, ...workspaces];

  const unusable = layers.find(({ scope, settings }) => scope !== 'workspace' && !settings);
  // A system file that cannot be read may well be one that enforces.
  const enforced = unusable?.scope === 'system' || all.some(({ mode }) => mode === 'enforce');

  const chosen = standardOf(system, trustWorkspace ? [...workspaces.toReversed(), user] : [user]);
  const floor: Standard[] = system.actions ? [{ ...standardOf(system, []), otherwise: 'allow' }] : [];
  return {
    mode: enforced ? 'enforce' : (system.mode ?? user.mode ?? DEFAULTS.mode),
    budgetMs: system.budgetMs ?? user.budgetMs ?? DEFAULTS.budgetMs,
    exceptions: all.every(({ exceptions }) => exceptions !== false),
    grants,
    askUrl: system.askUrl ?? user.askUrl,
    unscanned: all.some(({ unscanned }) => unscanned === 'deny') ? 'deny' : 'allow',
    filterOutput: system.filterOutput ?? user.filterOutput ?? true,
    upstreamBaseline: baselineOf(system, user),
    standards: [chosen, ...floor, ...(trustWorkspace ? [] : workspaces.map((own) => tightened(chosen, own)))],
    rules: [
      ...(system.rules ?? []).map((rule) => withGrants(rule, grants)),
      ...[user, ...workspaces].flatMap(({ rules }) => rules ?? []),
    ],
    detectors: withUniqueIds([
      ...(system.detectors ?? []),
      // A user's detector must not replace a built-in one that the system file's `actions` rely on.
      ...(user.detectors ?? []).map((detector) => (system.actions ? additive(detector) : detector)),
      ...workspaces.flatMap(({ detectors }) => detectors ?? []).map(additive),
    ]),
    vendors: [...(system.vendors ?? []), ...(user.vendors ?? [])],
    export: [...(system.export ?? []), ...(user.export ?? [])],
    layers,
    warnings: layers.flatMap(warningsOf),
    fault: unusable?.problem,
  };
}

/** The system file's settings, with each key that a signed bundle sets replaced by the bundle's. */
export function systemSettings<Vendor>(layers: readonly Layer<Vendor>[]): Settings<Vendor> {
  return Object.assign({}, ...layers.map(({ scope, settings }) => scope === 'system' && settings));
}

function withGrants(rule: Rule, grants: readonly Grant[]): Rule {
  return grants.some((grant) => grant.rule !== undefined && grant.rule === ruleId(rule))
    ? { ...rule, isLifted: true }
    : rule;
}

/** A baseline lets findings through, which a user may not do once the system file has `actions` or forbids exceptions. */
function baselineOf(system: Settings, user: Settings): string | undefined {
  const isPinned = system.actions !== undefined || system.exceptions === false;
  return (system.upstreamBaseline ?? (!isPinned && user.upstreamBaseline)) || undefined;
}

/** Each threshold comes from the first of `choosers` that sets it, and is never looser than the system file's. */
function standardOf(system: Settings, choosers: readonly Settings[]): Standard {
  const confidence = choosers.find((own) => own.minConfidence)?.minConfidence ?? system.minConfidence;
  const bulk = choosers.find((own) => own.bulkContacts)?.bulkContacts ?? system.bulkContacts;
  return {
    minConfidence: lower(confidence ?? DEFAULTS.minConfidence, system.minConfidence),
    bulkContacts: Math.min(bulk ?? DEFAULTS.bulkContacts, system.bulkContacts ?? Infinity),
    actions: [...choosers, system].map(({ actions }) => actions ?? []),
    otherwise: 'redact',
  };
}

function tightened(base: Standard, workspace: Settings): Standard {
  return {
    ...base,
    minConfidence: lower(base.minConfidence, workspace.minConfidence),
    bulkContacts: Math.min(base.bulkContacts, workspace.bulkContacts ?? Infinity),
    actions: [workspace.actions ?? [], ...base.actions],
  };
}

function lower(confidence: Confidence, other: Confidence | undefined): Confidence {
  return other && atLeast(confidence, other) ? other : confidence;
}

function additive(detector: DetectorDefinition): DetectorDefinition {
  return { ...detector, additive: true };
}

/** Drops repeated detectors, as from two checkouts of a repository, and renames different ones that share an id. */
function withUniqueIds(detectors: readonly DetectorDefinition[]): DetectorDefinition[] {
  const distinct = new Map(detectors.map((detector) => [JSON.stringify(detector), detector]));
  const byId = new Map<string, DetectorDefinition>();
  for (const detector of distinct.values()) {
    let { id } = detector;
    for (let copy = 2; byId.has(id); copy++) id = `${detector.id.slice(0, 60)}-${copy}`;
    byId.set(id, { ...detector, id });
  }
  return [...byId.values()];
}

function warningsOf(layer: Layer): string[] {
  const { scope, file, settings, problem } = layer;
  if (scope !== 'workspace') return problem && settings ? [`${problem}. Its last good version stays in force.`] : [];
  if (problem) return [`${problem}. The file is ignored.`];
  return ignoredKeys(layer).map((key) => `${file}: ${key} is ignored, as a workspace can only tighten the policy.`);
}

/** The keys that a file sets to no effect. */
export function ignoredKeys({ scope, settings: own = {} }: Layer, system: Settings = {}): string[] {
  const isWorkspace = scope === 'workspace';
  const ignored = {
    mode: own.mode === 'observe' && (isWorkspace || system.mode === 'enforce'),
    budgetMs: own.budgetMs && (isWorkspace || own.budgetMs !== (system.budgetMs ?? own.budgetMs)),
    minConfidence: own.minConfidence && own.minConfidence !== lower(own.minConfidence, system.minConfidence),
    bulkContacts: own.bulkContacts && own.bulkContacts > (system.bulkContacts ?? Infinity),
    exceptions: own.exceptions && system.exceptions === false,
    unscanned: own.unscanned === 'allow' && system.unscanned === 'deny',
    filterOutput:
      own.filterOutput !== undefined && (isWorkspace || own.filterOutput !== (system.filterOutput ?? own.filterOutput)),
    upstreamBaseline:
      own.upstreamBaseline && (isWorkspace || (scope === 'user' && own.upstreamBaseline !== baselineOf(system, own))),
    vendors: own.vendors?.length && isWorkspace,
    export: own.export?.length && isWorkspace,
    managed: own.managed && isWorkspace,
    grants: own.grants?.length && scope !== 'system',
    askUrl: own.askUrl && (isWorkspace || own.askUrl !== (system.askUrl ?? own.askUrl)),
  };
  return Object.entries(ignored).flatMap(([key, isIgnored]) => (isIgnored ? key : []));
}

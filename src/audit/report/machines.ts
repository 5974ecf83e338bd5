import {
  type AuditRecord,
  DOCTOR_SESSION,
  type GapRecord,
  type HeartbeatRecord,
  type InstallRecord,
} from '../record.ts';

/** Three days with no record outlasts a weekend's missed heartbeats. */
const SILENT_MS = 3 * 86_400_000;

/** From the most urgent to the least. */
export const STATUSES = ['unguarded', 'silent', 'outdated', 'gap', 'observing', 'quiet', 'active'] as const;
export type Status = (typeof STATUSES)[number];

/** The latest that is known of one account on one machine. */
export interface Machine {
  readonly name: string;
  latest: AuditRecord;
  lastDecision?: string;
  heartbeat?: HeartbeatRecord;
  gap?: GapRecord;
  /** The last install or uninstall for each agent. */
  readonly installs: Map<string, InstallRecord>;
}

export interface MachineState {
  readonly machine: Machine;
  readonly status: Status;
  readonly reasons: readonly string[];
}

const isNewer = (record: AuditRecord, known: AuditRecord | undefined): boolean => !known || record.time >= known.time;

export class Machines {
  private readonly byName = new Map<string, Machine>();

  add(record: AuditRecord, name: string): Machine {
    let machine = this.byName.get(name);
    if (!machine) {
      machine = { name, latest: record, installs: new Map() };
      this.byName.set(name, machine);
    }
    if (isNewer(record, machine.latest)) machine.latest = record;
    if (record.type === 'decision') {
      if (record.session !== DOCTOR_SESSION && record.time > (machine.lastDecision ?? ''))
        machine.lastDecision = record.time;
    } else if (record.type === 'heartbeat') {
      if (isNewer(record, machine.heartbeat)) machine.heartbeat = record;
    } else if (record.type === 'gap') {
      if (isNewer(record, machine.gap)) machine.gap = record;
    } else if (record.type === 'install' || record.type === 'uninstall') {
      if (isNewer(record, machine.installs.get(record.host))) machine.installs.set(record.host, record);
    }
    return machine;
  }

  /** The machines that lack the organisation key. One machine alone has no need of it. */
  withOwnKeys(): string[] {
    const all = [...this.byName.values()].filter(({ heartbeat }) => heartbeat);
    return all.length > 1 ? all.filter(({ heartbeat }) => !heartbeat?.organisationKey).map(({ name }) => name) : [];
  }

  /** Each machine's state at the time `asOf`, the most urgent first. Gaps count from `since`. */
  states(since: string, asOf: number): MachineState[] {
    const rank = ({ status }: MachineState): number => STATUSES.indexOf(status);
    const all = [...this.byName.values()];
    // An account that only installed for the whole machine is not expected to report again.
    const isInstaller = ({ latest, heartbeat, lastDecision }: Machine): boolean =>
      latest.type === 'install' && !heartbeat && !lastDecision;
    const inUse = new Set(all.filter((machine) => !isInstaller(machine)).map(({ latest }) => latest.machine));
    return all
      .filter((machine) => !isInstaller(machine) || !inUse.has(machine.latest.machine))
      .map((machine) => stateOf(machine, since, asOf))
      .sort((a, b) => rank(a) - rank(b) || a.machine.name.localeCompare(b.machine.name));
  }
}

/** What the last heartbeat reported, corrected by the installs and uninstalls that came after it. */
function problemsOf({ heartbeat, installs }: Machine): string[] {
  const byHost = new Map(heartbeat?.agents.map(({ host, problem }) => [host, problem]));
  for (const [host, record] of installs) {
    if (!heartbeat || record.time > heartbeat.time) {
      byHost.set(host, record.type === 'uninstall' ? 'its hooks were uninstalled' : undefined);
    }
  }
  const ofAgents = [...byHost].flatMap(([host, problem]) => (problem ? `${host}: ${problem}` : []));
  return [...(heartbeat?.problems ?? []), ...ofAgents];
}

function stateOf(machine: Machine, since: string, asOf: number): MachineState {
  const { latest, lastDecision, heartbeat, gap } = machine;
  const isStale = (time: string | undefined): boolean => time === undefined || asOf - Date.parse(time) > SILENT_MS;
  const days = Math.floor((asOf - Date.parse(latest.time)) / 86_400_000);
  const reasons: Record<Status, readonly string[]> = {
    unguarded: problemsOf(machine),
    silent: isStale(latest.time) ? [`no record for ${days} days`] : [],
    outdated: heartbeat?.outdated ? [heartbeat.outdated] : [],
    gap: gap && gap.time >= since ? [`export to ${gap.collector}: ${gap.message}`] : [],
    observing: heartbeat?.mode === 'observe' ? ['observe mode blocks nothing'] : [],
    quiet: [],
    active: [],
  };
  const status = STATUSES.find((name) => reasons[name].length > 0) ?? (isStale(lastDecision) ? 'quiet' : 'active');
  return { machine, status, reasons: Object.values(reasons).flat() };
}

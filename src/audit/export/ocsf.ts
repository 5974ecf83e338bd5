import { basename } from 'node:path';
import { version } from '../../../package.json';
import type { Category } from '../../engine/finding.ts';
import { unmaskedIn } from '../exposure.ts';
import type { AuditRecord, DecisionRecord, RecordedFinding } from '../record.ts';

const OCSF_VERSION = '1.8.0';

const DATA_SECURITY_FINDING = { category_uid: 2, class_uid: 2006, activity_id: 1, type_uid: 200601 };
const BASE_EVENT = { category_uid: 0, class_uid: 0, activity_id: 99, type_uid: 99 };

const SEVERITY = { informational: 1, low: 2, medium: 3, high: 4 };
const CONFIDENCE = { low: 1, medium: 2, high: 3 };
const [PERSONAL, FINANCIAL, BUSINESS, SECURITY] = [1, 3, 4, 6];
const DATA_CATEGORY: Record<Category, number> = { secret: SECURITY, pii: PERSONAL, custom: BUSINESS };
const FINANCIAL_DETECTOR = /(?:^|-)(?:payment-card|iban|bank-account|routing)(?:-|$)/;

const CONTROLS = {
  allowed: { action_id: 1, action: 'Allowed', disposition_id: 1, disposition: 'Allowed' },
  denied: { action_id: 2, action: 'Denied', disposition_id: 2, disposition: 'Blocked' },
  observed: { action_id: 3, action: 'Observed', disposition_id: 15, disposition: 'Detected' },
  exposed: { action_id: 3, action: 'Observed', disposition_id: 15, disposition: 'Detected' },
  redacted: { action_id: 4, action: 'Modified', disposition_id: 11, disposition: 'Corrected' },
};

/** The fields that the exporter reads. An event has more. */
export interface OcsfEvent {
  readonly class_uid: number;
  readonly time: number;
  readonly severity_id: number;
  readonly [field: string]: unknown;
}

/** The fields that every event has. `uid` is the same each time a record is sent, so a receiver can drop repeats. */
function commonFields(record: AuditRecord, uid: string): { time: number; [field: string]: unknown } {
  const decision = record.type === 'decision' ? record : undefined;
  const product = { name: 'Sluice', vendor_name: 'Sluice', version: record.sluice ?? version };
  const profiles = decision ? ['host', 'security_control'] : ['host'];
  return {
    time: Date.parse(record.time),
    metadata: { version: OCSF_VERSION, product, profiles, uid, correlation_uid: decision?.id },
    device: record.machine && { type_id: 0, name: record.machine },
    actor: {
      app_name: decision?.host ?? 'sluice',
      user: record.user && { name: record.user, uid: record.account },
      session: decision?.session && { uid: decision.session },
    },
    policy: decision?.policy && { uid: decision.policy },
  };
}

/** The event for findings that share a detector and an outcome. The matched text belongs in `pattern_match`, which stays empty. */
function findingEvent(record: DecisionRecord, findings: readonly RecordedFinding[], uid: string): OcsfEvent {
  const first = findings[0] as RecordedFinding;
  const { detector, name, category, confidence, path, waived } = first;
  const { id, outcome, event, surface, workspace, cause, findingCount, keptInChat, releases } = record;
  const wasSent = surface !== 'edit' && unmaskedIn(record).includes(first);
  const passed = waived === 'exception' || waived === 'destination' ? 'allowed' : waived && 'observed';
  const fate = outcome === 'denied' ? outcome : (passed ?? outcome);
  const category_id = FINANCIAL_DETECTOR.test(detector) ? FINANCIAL : DATA_CATEGORY[category];
  const sentSeverity = category === 'secret' ? SEVERITY.high : SEVERITY.medium;
  return {
    ...DATA_SECURITY_FINDING,
    ...commonFields(record, uid),
    ...CONTROLS[fate],
    severity_id: wasSent ? sentSeverity : SEVERITY.low,
    is_alert: wasSent,
    confidence_id: CONFIDENCE[confidence],
    message: `${name}: ${fate}`,
    finding_info: { uid: id, title: name, analytic: { type_id: 1, uid: detector, name } },
    // An endpoint tool, and data in transit.
    data_security: { detection_system_id: 1, data_lifecycle_state_id: 2, category_id },
    file: path && { type_id: 1, name: basename(path), path },
    unmapped: { outcome, event, surface, workspace, cause, findingCount, keptInChat, releases, findings },
  };
}

function baseEvent(record: AuditRecord, uid: string): OcsfEvent {
  const isTrouble =
    record.type === 'gap' ||
    record.type === 'uninstall' ||
    (record.type === 'heartbeat' &&
      (record.problems.length > 0 || record.outdated || record.agents.some(({ problem }) => problem)));
  return {
    ...BASE_EVENT,
    ...commonFields(record, uid),
    ...(record.type === 'decision' && CONTROLS[record.outcome]),
    activity_name: record.type,
    severity_id: isTrouble ? SEVERITY.medium : SEVERITY.informational,
    unmapped: record,
  };
}

/** A Data Security Finding for each detector in a decision, and a Base Event for any record with no findings. */
export function ocsfEvents(record: AuditRecord): OcsfEvent[] {
  const uid = `${record.machine ?? ''}/${record.time}/${record.type === 'decision' ? record.id : record.type}`;
  if (record.type !== 'decision' || record.findings.length === 0) return [baseEvent(record, uid)];
  const groups = new Map<string, RecordedFinding[]>();
  for (const finding of record.findings) {
    const key = [finding.detector, finding.waived ?? []].flat().join('/');
    if (!groups.get(key)?.push(finding)) groups.set(key, [finding]);
  }
  return [...groups].map(([key, findings]) => findingEvent(record, findings, `${uid}/${key}`));
}

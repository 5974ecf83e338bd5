import type { Environment } from '../../base/locations.ts';
import type { ExportTarget } from '../../policy/policy.ts';
import { asFailure } from '../../vendors/failure.ts';
import type { LogFile } from '../log-file.ts';
import { type AuditRecord, DOCTOR_SESSION } from '../record.ts';
import { auditFolder } from '../segments.ts';
import { AuditWriter } from '../writer.ts';
import { ExportCursor } from './cursor.ts';
import { sendLogs } from './otlp.ts';

/** About this much of the log goes into one request. */
const BATCH_BYTES = 256 * 1024;

export interface ExportResult {
  readonly collector: string;
  sent: number;
  /** What was lost for good, as recorded in the log. */
  readonly gaps: string[];
  /** Why the rest has to wait, as a clause that follows the collector's name. */
  failure?: string;
}

function nextBatch(file: LogFile): AuditRecord[] {
  const batch: AuditRecord[] = [];
  const start = file.offset;
  for (let records = file.nextRecords(); records; records = file.nextRecords()) {
    batch.push(...records);
    if (file.offset - start >= BATCH_BYTES && batch.length > 0) break;
  }
  return batch;
}

/** Sends a collector what it has not had yet. The cursor moves only after a reply, so a record may arrive twice. */
export async function exportLog(target: ExportTarget, env: Environment): Promise<ExportResult> {
  const result: ExportResult = { collector: new URL(target.url).host, sent: 0, gaps: [] };
  const recordGap = (message: string): void => {
    const gap = {
      version: 1,
      type: 'gap',
      time: new Date().toISOString(),
      collector: result.collector,
      message,
    } as const;
    new AuditWriter(auditFolder(env)).append([gap]);
    result.gaps.push(message);
  };
  const isExported = (record: AuditRecord): boolean =>
    record.type !== 'decision' ||
    (record.session !== DOCTOR_SESSION &&
      (target.clean !== false || record.outcome !== 'allowed' || record.findings.length > 0));

  const cursor = new ExportCursor(target.url, env);
  if (cursor.hasGap)
    recordGap(`part of the log after ${cursor.sentUpTo ?? 'its start'} was deleted before it was sent`);
  cursor.save();
  const pauseMs = (cursor.notBefore ?? 0) - Date.now();
  if (pauseMs > 0) return { ...result, failure: `asked not to be called for another ${Math.ceil(pauseMs / 1000)} s` };

  for (const file of cursor.files) {
    for (;;) {
      const start = file.offset;
      const batch = nextBatch(file);
      if (batch.length === 0) break;
      const records = batch.filter(isExported);
      const refused = records.length === 0 ? 0 : await sendLogs(records, target, env).catch(asFailure);
      if (typeof refused !== 'number') {
        const { retryAfterMs } = refused.details;
        file.offset = start;
        cursor.notBefore = retryAfterMs && Date.now() + retryAfterMs;
        cursor.save();
        return { ...result, failure: refused.message };
      }
      result.sent += Math.max(0, records.length - refused);
      cursor.sentUpTo = batch.at(-1)?.time;
      cursor.save();
      // A refused gap record must not cause another, without end.
      if (refused > 0 && records.some(({ type }) => type !== 'gap')) {
        recordGap(`the collector refused ${refused} of the records from ${batch[0]?.time} to ${cursor.sentUpTo}`);
        return result;
      }
    }
  }
  return result;
}

import { buffer } from 'node:stream/consumers';
import { deserialize } from 'node:v8';
import { AuditLog } from '../../audit/log.ts';
import { type Audit, runAudit } from './audit.ts';

/** Finishes the audits of a process that could not stay for them. */
async function finish(audits: readonly Audit[]): Promise<void> {
  const log = new AuditLog();
  await Promise.allSettled(
    audits.map(async (audit) => {
      const record = await runAudit(audit);
      if (record) log.add(audit.caller.env, () => record);
    }),
  );
  log.flush();
  process.exit();
}

void buffer(process.stdin).then(deserialize).then(finish);

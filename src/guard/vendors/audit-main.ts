import { buffer } from 'node:stream/consumers';
import { deserialize } from 'node:v8';
import { AuditLog } from '../../audit/log.ts';
import { type Audit, runAudit } from './audit.ts';

// Finishes the audits of a process that could not stay for them.
const log = new AuditLog();
const audits: Audit[] = deserialize(await buffer(process.stdin));
await Promise.allSettled(
  audits.map(async (audit) => {
    const record = await runAudit(audit);
    if (record) log.add(audit.caller.env, () => record);
  }),
);
log.flush();
process.exit();

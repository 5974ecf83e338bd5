import type { Environment } from '../base/locations.ts';
import type { AuditRecord } from './record.ts';
import { auditFolder } from './segments.ts';
import { AuditWriter } from './writer.ts';

interface Outbox {
  readonly writer: AuditWriter;
  readonly waiting: (() => AuditRecord)[];
  fault?: string | undefined;
}

/** Keeps the log off the reply's path: records are put together and written after the reply has been sent. */
export class AuditLog {
  private readonly outboxes = new Map<string, Outbox>();
  private scheduled: NodeJS.Immediate | undefined;

  /** Queues a record. Returns what went wrong with this user's last write, if something did. */
  add(env: Environment, record: () => AuditRecord): string | undefined {
    const folder = auditFolder(env);
    const outbox = this.outboxes.get(folder) ?? { writer: new AuditWriter(folder), waiting: [] };
    this.outboxes.set(folder, outbox);
    outbox.waiting.push(record);
    this.scheduled ??= setImmediate(() => this.flush());
    return outbox.fault;
  }

  /** Writes what is waiting, and returns what went wrong. A log that cannot be written stops no verdict. */
  flush(): string[] {
    clearImmediate(this.scheduled);
    this.scheduled = undefined;
    for (const [folder, outbox] of this.outboxes) {
      if (outbox.waiting.length === 0) continue;
      try {
        outbox.writer.append(outbox.waiting.splice(0).map((record) => record()));
        outbox.fault = undefined;
      } catch (error) {
        const { code, name } = error as NodeJS.ErrnoException;
        outbox.fault = `Decisions are not being recorded: cannot write to ${folder} (${code ?? name}).`;
      }
    }
    return [...this.outboxes.values()].flatMap(({ fault }) => fault ?? []);
  }
}

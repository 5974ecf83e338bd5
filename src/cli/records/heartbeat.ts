import { healthLines } from '../../audit/text.ts';
import { printable } from '../../base/terminal.ts';
import { recordHeartbeat } from '../../doctor/heartbeat.ts';

export async function heartbeat(): Promise<void> {
  const record = await recordHeartbeat(process.env);
  console.log(`Recorded a heartbeat: mode ${record.mode}, policy ${record.policy}.`);
  for (const line of healthLines(record)) console.log(`  ${printable(line)}`);
}

import { exportLog } from '../../audit/export/export.ts';
import { SluiceError } from '../../base/errors.ts';
import { complain } from '../../base/terminal.ts';
import { configs } from '../../guard/setup.ts';
import { counted } from '../../scan/reports/summary.ts';

export async function exportRecords(): Promise<void> {
  const { env } = process;
  const { fault, export: targets } = await configs.policyFor({ env, workspaces: [] });
  // A user's broken file must not keep the heartbeat that reports it from the organisation's collector.
  if (fault && targets.length === 0) throw new SluiceError('BAD_CONFIG', fault);
  if (targets.length === 0) console.log('No collector is configured. Name one under `export` in the config.');
  for (const { collector, sent, gaps, failure } of await Promise.all(targets.map((one) => exportLog(one, env)))) {
    console.log(`Sent ${counted(sent, 'record')} to ${collector}.`);
    for (const gap of gaps) complain(`gap in the export to ${collector}: ${gap}.`);
    if (failure) complain(`the collector ${collector} ${failure}. The rest waits in the log.`);
    if (failure || gaps.length > 0) process.exitCode = 1;
  }
}

import { writeFile } from 'node:fs/promises';
import { CollectedLogs } from '../../audit/collected.ts';
import type { Filter } from '../../audit/filter.ts';
import { AuditReader } from '../../audit/reader.ts';
import { reportPage } from '../../audit/report/page.ts';
import { rotationJson } from '../../audit/report/rotation-section.ts';
import { Summary } from '../../audit/report/summary.ts';
import { writeAll } from '../../base/output.ts';
import { PRIVATE_FILE } from '../../base/private-files.ts';
import { printable } from '../../base/terminal.ts';
import { Exceptions } from '../../policy/exceptions.ts';
import { keepHeapSmall } from '../../pool/optimiser.ts';

export interface ReportOptions extends Filter {
  readonly format: 'html' | 'jsonl';
  readonly logs?: readonly string[];
  readonly output?: string;
}

export async function writeReport(options: ReportOptions): Promise<void> {
  const { format, logs, output = format === 'html' ? 'sluice-report.html' : '-' } = options;
  keepHeapSmall();
  const summary = new Summary(options);
  const collected = logs && new CollectedLogs(logs);
  for (const record of collected?.unmerged() ?? new AuditReader(process.env).records()) summary.add(record);

  const warnings = [...(collected?.warnings ?? []), ...summary.warnings];
  for (const warning of warnings) console.error(printable(warning));

  const exceptions = logs ? summary.exceptions.exceptionsAt(summary.until) : new Exceptions(process.env).list();
  function* pieces(): Generator<string> {
    if (format === 'jsonl') for (const exposure of summary.rotation.list()) yield `${rotationJson(exposure)}\n`;
    else yield reportPage(summary, exceptions, warnings);
  }
  if (output === '-') return writeAll(process.stdout, pieces());
  await writeFile(output, pieces(), { mode: PRIVATE_FILE });
  console.log(`Wrote ${output}.`);
}

import { localTime } from '../../audit/text.ts';
import { SluiceError } from '../../base/errors.ts';
import { writeAll } from '../../base/output.ts';
import { complain, printable } from '../../base/terminal.ts';
import { setUp } from '../../guard/setup.ts';
import { counted } from '../../scan/reports/summary.ts';
import { type SentValue, TranscriptScan } from '../../scan/transcripts.ts';

function describe({ name, variable, fingerprint, hosts, transcripts, time, path, line, chat }: SentValue): string {
  const when = time ? `, last on ${localTime(time).slice(0, 10)}` : '';
  const lines = [
    // After a name such as GH_TOKEN, a fingerprint would pass for the secret and be masked.
    `${fingerprint}  ${name}${variable ? ` in ${variable}` : ''}`,
    `  sent by ${hosts.join(' and ')}, in ${counted(transcripts, 'transcript')}${when}`,
    chat === undefined ? `  ${path}:${line}` : `  ${path}, chat ${chat}`,
  ];
  return `${lines.map(printable).join('\n')}\n\n`;
}

/** `sluice scan --transcripts`. Exits as `scan` does: 1 on findings, and 2 if something could not be read. */
export async function scanTranscripts(
  paths: readonly string[],
  options: { readonly format: string; readonly all?: boolean },
): Promise<void> {
  if (paths.length > 0)
    throw new SluiceError('BAD_INPUT', "--transcripts takes no paths: it finds the agents' histories");
  if (options.format === 'sarif') throw new SluiceError('BAD_INPUT', '--transcripts reports as text or jsonl');
  const scan = new TranscriptScan(await setUp({ env: process.env, workspaces: [] }), options.all === true);
  await scan.run(process.env);

  const values = [...scan.values.values()].sort((a, b) => (b.time ?? '').localeCompare(a.time ?? ''));
  const isText = options.format === 'text';
  process.exitCode = scan.failures.length > 0 ? 2 : Number(values.length > 0);
  await writeAll(
    process.stdout,
    values.map((value) => (isText ? describe(value) : `${JSON.stringify(value)}\n`)),
  );

  for (const failure of scan.failures) complain(failure);
  const read = [...scan.counts].map(([host, count]) => `${counted(count, 'transcript')} of ${host}`).join(', ');
  const advice = values.length > 0 ? ' Rotate the secrets that are still in use.' : '';
  const summary = `Found ${counted(values.length, options.all ? 'value' : 'secret')} in ${read}.${advice}`;
  const lines = [
    read ? summary : `No transcripts ${scan.failures.length > 0 ? 'could be read' : 'were found'}.`,
    ...scan.limits.map((limit) => `Not scanned: ${limit}.`),
  ];
  (isText ? process.stdout : process.stderr).write(`${lines.join('\n')}\n`);
}

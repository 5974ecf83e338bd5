import colors from 'picocolors';
import { printable } from '../../base/terminal.ts';
import type { Diagnosis } from '../../doctor/diagnosis.ts';
import { diagnose } from '../../doctor/doctor.ts';

const { green, yellow, red } = colors.createColors(process.stdout.isTTY === true && colors.isColorSupported);
const STATUSES = { ok: green('ok     '), warning: yellow('warning'), fault: red('FAULT  ') };

function described({ area, status, message, fix }: Diagnosis): string {
  const lines = [...message.split('\n'), ...(fix ? [`Fix: ${fix}`] : [])].map(printable);
  return `${STATUSES[status]}  ${area.padEnd(9)}${lines.join(`\n${' '.repeat(18)}`)}`;
}

export async function runDoctor({ format }: { readonly format: 'text' | 'jsonl' }): Promise<void> {
  for await (const diagnosis of diagnose(process.env, process.cwd())) {
    console.log(format === 'text' ? described(diagnosis) : JSON.stringify(diagnosis));
    if (diagnosis.status === 'fault') process.exitCode = 1;
  }
}

import { appendFileSync, existsSync, lstatSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { AuditLog } from '../audit/log.ts';
import type { DecisionRecord } from '../audit/record.ts';
import { attempt } from '../base/attempt.ts';
import type { Environment } from '../base/locations.ts';
import { PRIVATE_FILE } from '../base/private-files.ts';
import { fingerprintOf } from '../engine/fingerprint.ts';
import { userKey } from '../policy/key.ts';

// A sandbox refuses writes to the log, so the filter leaves its records in the temp folder for the next hook to collect.

/** The spool's possible paths. Its name is made with the user's key, so other users cannot plant one in advance. */
function spoolFiles(env: Environment): string[] {
  const name = `sluice-records-${fingerprintOf('spool', userKey(env))}`;
  // Claude Code's sandbox has a temp folder of its own, and its hooks are not told of it.
  const claudeFolder = join(env.CLAUDE_CODE_TMPDIR || '/tmp', `claude-${process.geteuid?.()}`);
  return [...new Set([env.TMPDIR || '/tmp', '/tmp', claudeFolder])].map((folder) => join(folder, name));
}

export function spool(record: DecisionRecord, env: Environment): void {
  const line = `${JSON.stringify(record)}\n`;
  spoolFiles(env).some((file) => attempt(() => appendFileSync(file, line, { mode: PRIVATE_FILE }) ?? true));
}

/** Moves spooled records to the log. It takes each file by renaming it, so concurrent hooks do not repeat a record. */
export function collectSpool(env: Environment): void {
  for (const file of spoolFiles(env).filter(existsSync)) {
    attempt(() => {
      const taken = `${file}.${Math.random().toString(36).slice(2)}`;
      renameSync(file, taken);
      const entry = lstatSync(taken);
      const lines = entry.isFile() && entry.uid === process.geteuid?.() ? readFileSync(taken, 'utf8').split('\n') : [];
      rmSync(taken);
      const log = new AuditLog();
      for (const record of lines.map((line) => attempt<DecisionRecord>(() => JSON.parse(line)))) {
        if (record?.type === 'decision') log.add(env, () => record);
      }
      log.flush();
    });
  }
}

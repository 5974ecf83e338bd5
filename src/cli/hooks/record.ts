import { statSync } from 'node:fs';
import { userInfo } from 'node:os';
import type { InstallRecord } from '../../audit/record.ts';
import { auditFolder } from '../../audit/segments.ts';
import { AuditWriter } from '../../audit/writer.ts';
import { attempt } from '../../base/attempt.ts';
import { messageOf } from '../../base/errors.ts';
import { type Environment, homeFolder } from '../../base/locations.ts';
import { complain } from '../../base/terminal.ts';
import { recordHeartbeat } from '../../doctor/heartbeat.ts';
import { engineFor } from '../../engine/engine.ts';
import { fingerprintKey } from '../../policy/key.ts';
import { scrub } from '../../redact/scrub.ts';

/** `sudo` may keep the user's HOME, where files that root creates would lock the user out of their own log. */
function ownEnvironment(env: Environment): Environment {
  const isInAnothersHome = process.getuid?.() === 0 && attempt(() => statSync(homeFolder(env)).uid);
  return isInAnothersHome ? { HOME: userInfo().homedir } : env;
}

/** Logs an install or uninstall, and then a heartbeat that says how things now stand. A failure is only a warning. */
export async function recordInstall(change: Pick<InstallRecord, 'type' | 'host' | 'scope' | 'path'>): Promise<void> {
  try {
    const env = ownEnvironment(process.env);
    const { type, host, scope } = change;
    const path = attempt(() => scrub(change.path, { engine: engineFor(), key: fingerprintKey(env) })) ?? '(withheld)';
    new AuditWriter(auditFolder(env)).append([{ version: 1, type, time: new Date().toISOString(), host, scope, path }]);
    // The account that installs for the whole machine runs no agents, so its heartbeat would say nothing of use.
    if (scope !== 'system') await recordHeartbeat(env);
  } catch (error) {
    complain(`this was not recorded in the log: ${messageOf(error)}`);
  }
}

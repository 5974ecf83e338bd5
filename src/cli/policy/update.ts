import { hash } from 'node:crypto';
import { auditFolder } from '../../audit/segments.ts';
import { AuditWriter } from '../../audit/writer.ts';
import { messageOf, SluiceError } from '../../base/errors.ts';
import type { Environment } from '../../base/locations.ts';
import { complain } from '../../base/terminal.ts';
import { recordHeartbeat } from '../../doctor/heartbeat.ts';
import { engineFor } from '../../engine/engine.ts';
import { configs, loadVendorSchema } from '../../guard/setup.ts';
import { fingerprintKey } from '../../policy/key.ts';
import { openBundle } from '../../policy/managed/bundle.ts';
import { type FetchStatus, managedProblem, readStatus, writeStatus } from '../../policy/managed/copy.ts';
import { type Bundle, storedBundle, unpack } from '../../policy/managed/unpack.ts';
import type { Managed } from '../../policy/policy.ts';
import { scrub } from '../../redact/scrub.ts';
import { asFailure } from '../../vendors/failure.ts';
import { type Download, download } from './download.ts';

type Result = Omit<FetchStatus, 'version' | 'checkedAt'>;

async function fetchBundle(
  managed: Managed,
  stored: Bundle | undefined,
  last: FetchStatus | undefined,
  env: Environment,
): Promise<Result> {
  const kept = { signedAt: last?.signedAt, etag: last?.etag, address: last?.address };
  // Two files may have the same ETag, as many servers make it from a file's size and time.
  const address = hash('sha256', managed.source.url);
  // The query may hold a token.
  const { origin, pathname } = new URL(managed.source.url);
  let reply: Download;
  try {
    reply = await download(managed.source, stored && last?.address === address ? last.etag : undefined, env);
  } catch (error) {
    const why = asFailure(error).message;
    return { ...kept, problem: `the policy server at ${origin}${pathname} ${why}` };
  }
  try {
    const { bytes, etag } = reply;
    const bundle = bytes ? { ...openBundle(bytes, managed.source.publicKey), bytes } : (stored as Bundle);
    await unpack(bundle, stored, managed, loadVendorSchema);
    return { signedAt: bundle.signedAt, etag, address };
  } catch (error) {
    const why =
      error instanceof SluiceError ? `was refused, as it ${error.message}` : `could not be saved (${messageOf(error)})`;
    return { ...kept, isRefusal: true, problem: `the bundle at ${origin}${pathname} ${why}` };
  }
}

async function recordBundle(signedAt: string, env: Environment): Promise<void> {
  const policy = await configs.policyFor({ env, workspaces: [] });
  const tools = { engine: engineFor(), key: fingerprintKey(env) };
  const grants = policy.grants.map((grant) => ({ ...grant, reason: scrub(grant.reason, tools) }));
  const time = new Date().toISOString();
  new AuditWriter(auditFolder(env)).append([{ version: 1, type: 'bundle', time, signedAt, grants }]);
}

export async function update(): Promise<void> {
  const { env } = process;
  const { managed, fault } = await configs.policyFor({ env, workspaces: [] });
  if (!managed) {
    const advice = "Set `managed` in the system's config, or in yours if the machine has no system config";
    throw new SluiceError('BAD_CONFIG', fault ?? `no policy bundle is configured. ${advice}`);
  }
  const [last, stored] = [readStatus(managed), storedBundle(managed)];
  const result = await fetchBundle(managed, stored, last, env);
  // A successful fetch repairs the unpacked files. After a failed one, the stored bundle does.
  if (result.problem && stored) await unpack(stored, stored, managed, loadVendorSchema).catch(() => {});
  writeStatus(managed, { version: 1, checkedAt: new Date().toISOString(), ...result });

  // A new bundle or a refusal reaches the log at once. A laptop that is merely offline waits for the daily heartbeat.
  if (result.signedAt && result.signedAt !== last?.signedAt) await recordBundle(result.signedAt, env);
  const isOffline = result.problem !== undefined && !result.isRefusal;
  if (!isOffline && (result.signedAt !== last?.signedAt || result.problem !== last?.problem))
    await recordHeartbeat(env);

  if (!result.problem) return console.log(`The bundle signed at ${result.signedAt} is in force.`);
  complain(`${managedProblem(managed)}.`);
  process.exitCode = 1;
}

import { exec } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { AuditReader } from '../audit/reader.ts';
import { type AuditRecord, DOCTOR_SESSION } from '../audit/record.ts';
import { messageOf } from '../base/errors.ts';
import type { Environment } from '../base/locations.ts';
import type { Setup } from '../guard/setup.ts';
import { startsThisCopy } from '../hosts/install/command.ts';
import { canaryFor, findInstallations, type Installation } from '../hosts/install/installations.ts';
import { Pipeline } from '../pipeline/pipeline.ts';
import { HOOK_TIMEOUT_MS } from '../policy/policy.ts';
import { fault, type Observation, ok, warning } from './diagnosis.ts';
import { examineFilter } from './filter.ts';

/** How long to wait for a canary's log record, which is written after the reply. */
const LOG_WAIT_MS = 2000;

interface DoctorContext {
  readonly env: Environment;
  readonly cwd: string;
  /** Missing when the config or the engine is broken. */
  readonly setup: Setup | undefined;
}

function installCommand({ host, scope }: Installation): string {
  return `\`sluice install ${host.name}${scope === 'user' ? '' : ` --scope ${scope}`}\``;
}

function newCanary(): string {
  return `\n${generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' })}`;
}

export async function examineHooks(context: DoctorContext): Promise<Observation[]> {
  const installations = await findInstallations(context.env, context.cwd);
  if (installations.length === 0) {
    return [fault("no agent has Sluice's hooks", 'Run `sluice install`.')];
  }
  const observations: Observation[] = [];
  for (const installation of installations) {
    const { host, scope, path } = installation;
    const hooks = await examine(installation, context);
    const { setup } = context;
    const trial = setup && { ...context, setup, canary: newCanary(), reinstall: installCommand(installation) };
    const filter = trial && hooks.status === 'ok' ? await examineFilter(installation, trial) : [];
    for (const { message, ...rest } of [hooks, ...filter, ...openRoutes(installation, context)]) {
      observations.push({ ...rest, message: `${host.title} (${scope}, ${path}): ${message}` });
    }
  }
  return observations;
}

/** Routes that the host's own settings leave open. */
function openRoutes({ host, unset, path }: Installation, { env, cwd }: DoctorContext): Observation[] {
  return [
    ...unset
      .filter(({ filterValues }) => !filterValues)
      .map(({ path: keys, value, purpose }) =>
        warning(`${keys.join('.')} is not ${JSON.stringify(value)}, which ${purpose}`, `Set it in ${path}.`),
      ),
    ...(host.warnings?.(env, cwd) ?? []).map(({ problem, fix }) => warning(problem, fix)),
  ];
}

async function examine(installation: Installation, context: DoctorContext): Promise<Observation> {
  const { host, scope, commands, missing } = installation;
  const reinstall = installCommand(installation);
  if (installation.fault) return fault(installation.fault, `Mend the file, then run ${reinstall}.`);
  const lacking = fault(`no hook for ${missing.join(', ')}`, `Run ${reinstall}.`);
  if (missing.some((event) => !host.events[event]?.isAddition)) return lacking;
  const { switchedOffIn } = installation;
  if (switchedOffIn) return fault('its hooks are switched off', `Take that setting out of ${switchedOffIn}.`);
  const isCurrent = [...commands].every(([event, command]) => startsThisCopy(command, host, event));
  // Such a file may have come with a clone, and its commands could be anything.
  if (!isCurrent && scope === 'project') return fault("its commands are not this Sluice's", `Run ${reinstall}.`);

  try {
    const result = await sendCanary(installation, context, reinstall);
    if (result.status === 'ok' && missing.length > 0) return { ...lacking, status: 'warning' };
    if (result.status !== 'ok' || isCurrent) return result;
    return warning(`${result.message}, but by another copy of Sluice or Node`, `Run ${reinstall} to use this one.`);
  } catch (error) {
    return fault(`the hook command failed: ${messageOf(error)}`, `Run ${reinstall}.`);
  }
}

async function sendCanary(installation: Installation, context: DoctorContext, reinstall: string): Promise<Observation> {
  const { setup } = context;
  // The harmless prompt goes first: a hook that stops everything would stop the canary too.
  const harmless = await send(installation, 'none', context);
  if (harmless.stopped || !setup) {
    const what = harmless.stopped ? 'it stops even a harmless prompt' : 'it cannot be tested yet';
    return fault(
      what,
      'Mend the other faults. `sluice log` shows the cause of each denial, such as a secret in AGENTS.md.',
    );
  }

  const canary = newCanary();
  const [finding] = new Pipeline(setup, 'prompt').run(Buffer.from(canary));
  if (!finding) return warning('it answers, but the policy allows the canary, a private key', 'Review `actions`.');

  const { stopped, ms } = await send(installation, canary, context);
  if (stopped) return ok(`stopped a canary in ${ms} ms`);
  if (setup.policy.mode === 'observe' && (await isRecorded(finding.fingerprint, context.env))) {
    return ok(`observed a canary in ${ms} ms`);
  }
  return fault('a canary went through', `Run ${reinstall}.`);
}

/** Runs the installed command as its host does: through a shell, with the payload on stdin. */
function send(
  installation: Installation,
  text: string,
  { env, cwd }: DoctorContext,
): Promise<{ stopped: boolean; ms: number }> {
  const { command = '', payload, stopped } = canaryFor(installation, text, cwd);
  // On Windows, release 0.1 wrote commands with PowerShell's call operator.
  const shell = command.startsWith('&') ? 'powershell.exe' : undefined;
  const began = performance.now();
  return new Promise((resolve, reject) => {
    const child = exec(command, { env, cwd, shell, timeout: HOOK_TIMEOUT_MS }, (error, stdout, stderr) => {
      if (!error) return resolve({ stopped: stopped(stdout), ms: Math.round(performance.now() - began) });
      const lines = stderr.split('\n');
      reject(
        new Error(lines.find((line) => line.includes('Error')) || lines[0] || `exit ${error.code ?? error.signal}`),
      );
    });
    // A command that cannot start closes its input, and is reported by its exit code.
    child.stdin?.on('error', () => {}).end(JSON.stringify({ ...JSON.parse(payload), session_id: DOCTOR_SESSION }));
  });
}

async function isRecorded(fingerprint: string, env: Environment): Promise<boolean> {
  const isCanary = (record: AuditRecord): boolean =>
    record.type === 'decision' && record.findings.some((found) => found.fingerprint === fingerprint);
  const reader = new AuditReader(env);
  for (let waited = 0; waited < LOG_WAIT_MS; waited += 50) {
    if (reader.last(1, isCanary).length > 0) return true;
    await sleep(50);
  }
  return false;
}

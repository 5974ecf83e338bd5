import { warmUpOnce } from '../../base/compiled-code.ts';
import { messageOf, SluiceError } from '../../base/errors.ts';
import { engineFor } from '../../engine/engine.ts';
import { hasTap } from '../../filter/tap.ts';
import { configs } from '../../guard/setup.ts';
import { withRunnableCommands } from '../../hosts/advice.ts';
import type { Host } from '../../hosts/host.ts';
import { HOSTS, hostNamed } from '../../hosts/hosts.ts';
import { detectHosts } from '../../hosts/install/detect.ts';
import { install, uninstall } from '../../hosts/install/install.ts';
import type { Scope } from '../../hosts/paths.ts';
import { randomKey } from '../../policy/key.ts';
import { recordInstall } from './record.ts';

const NAMES = HOSTS.map(({ name }) => name).join(', ');

function chosen(name: string): Host {
  const host = hostNamed(name);
  if (host) return host;
  throw new SluiceError('BAD_INPUT', `unknown host "${name}": choose ${NAMES}`);
}

/** Hooks fail closed, so with a broken engine they would block all that the agent does. */
function requireEngine(): void {
  try {
    engineFor().prepare();
    // A scan with a hit, as the engine loads some parts only then.
    engineFor().scan(Buffer.from(`ghp_${randomKey().toString('hex').slice(0, 36)}`), { key: randomKey() });
  } catch (error) {
    throw new SluiceError('NOT_BUILT', `no hooks were installed, as the engine cannot load: ${messageOf(error)}`);
  }
}

/** Runs `work` for every host and throws the failures together, so that one broken file does not stop the rest. */
async function forEach(hosts: readonly Host[], work: (host: Host) => Promise<void>): Promise<void> {
  const failures: string[] = [];
  for (const host of hosts) await work(host).catch((error) => failures.push(messageOf(error)));
  if (failures.length > 0) throw new SluiceError('BAD_CONFIG', failures.join('\n'));
}

async function installFor(host: Host, scope: Scope): Promise<void> {
  const { env } = process;
  if (host.scopes?.includes(scope) === false) {
    throw new SluiceError('BAD_INPUT', `${host.title} has no ${scope} scope: use --scope ${host.scopes.join(' or ')}`);
  }
  const path = host.hookFile(scope, env, process.cwd());
  const filterOutput = hasTap() && (await configs.policyFor({ env, workspaces: [] })).filterOutput;
  const { changed, settings, addOn } = await install(host, path, env, filterOutput);
  if (changed) await recordInstall({ type: 'install', host: host.name, scope, path });
  const remarks = [
    ...settings.map(
      ({ path: keys, value, purpose }) => `Set ${keys.join('.')} to ${JSON.stringify(value)}, which ${purpose}.`,
    ),
    ...((await host.filter?.setUp?.(path, filterOutput)) ?? []),
    ...(host.warnings?.(env, process.cwd()) ?? []).map(({ problem, fix }) => `Warning: ${problem}. ${fix}`),
    ...[addOn?.afterInstall, host.afterInstall].filter(Boolean),
  ];
  console.log(`Sluice's hooks for ${host.title} are ${changed ? 'now' : 'already'} in ${path}.`);
  for (const remark of remarks) console.log(`  ${remark}`);
}

export async function installHooks(name: string | undefined, scope: Scope): Promise<void> {
  const hosts = name ? [chosen(name)] : detectHosts(process.env);
  if (hosts.length === 0) throw new SluiceError('BAD_INPUT', `no agent was found on this machine. Name one: ${NAMES}`);
  requireEngine();
  await warmUpOnce();
  await forEach(hosts, (host) => installFor(host, scope));
  if (scope === 'project') console.log("They name this machine's paths, so each person installs their own.");
  console.log(withRunnableCommands('Run `sluice doctor` to test them.', process.env));
}

export async function uninstallHooks(name: string | undefined, scope: Scope): Promise<void> {
  let removed = false;
  await forEach(
    (name ? [chosen(name)] : HOSTS).filter(({ scopes }) => scopes?.includes(scope) ?? true),
    async (host) => {
      const path = host.hookFile(scope, process.env, process.cwd());
      const { changed, settings } = await uninstall(host, path, process.env);
      removed ||= changed;
      if (changed) await recordInstall({ type: 'uninstall', host: host.name, scope, path });
      if (changed) console.log(`Removed Sluice's hooks for ${host.title} from ${path}.`);
      else if (name) console.log(`Sluice has no hooks in ${path}.`);
      for (const setting of settings) console.log(`  Removed ${setting.path.join('.')} too.`);
      for (const remark of (await host.filter?.setUp?.(path, false)) ?? []) console.log(`  ${remark}`);
    },
  );
  if (!name && !removed) console.log(`No agent has Sluice's hooks in its ${scope} settings.`);
}

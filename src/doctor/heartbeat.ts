import { existsSync } from 'node:fs';
import { AuditReader } from '../audit/reader.ts';
import type { AgentHealth, HeartbeatRecord } from '../audit/record.ts';
import { auditFolder, heartbeatMarker } from '../audit/segments.ts';
import { AuditWriter } from '../audit/writer.ts';
import { attempt } from '../base/attempt.ts';
import { type Environment, homeFolder } from '../base/locations.ts';
import { writePrivately } from '../base/private-files.ts';
import { engineFor } from '../engine/engine.ts';
import { configs } from '../guard/setup.ts';
import { HOSTS } from '../hosts/hosts.ts';
import { detectHosts } from '../hosts/install/detect.ts';
import { findInstallations, type Installation } from '../hosts/install/installations.ts';
import { mcpServersOf } from '../hosts/mcp-servers.ts';
import { policyHash } from '../policy/hash.ts';
import { fingerprintKey } from '../policy/key.ts';
import { bundleHealth } from '../policy/managed/copy.ts';
import { organisationKey } from '../policy/organisation-key.ts';
import { scrub } from '../redact/scrub.ts';

/** Projects can name MCP servers too, so those of this many recent decisions are looked at. */
const RECENT_DECISIONS = 1000;
const MAX_MCP_SERVERS = 200;

/** Whether the hook script that a command names is still there. It is gone if Sluice has been removed. */
function scriptExists(command: string): boolean {
  const script = /"((?:\\.|[^"\\])*hook\.js)"/.exec(command)?.[1];
  return script === undefined || existsSync(script.replace(/\\(.)/g, '$1'));
}

function problemOf({ fault, missing, switchedOffIn, commands }: Installation): string | undefined {
  if (fault) return fault;
  if (switchedOffIn) return `its hooks are switched off in ${switchedOffIn}`;
  if (missing.length > 0) return `no hook for ${missing.join(', ')}`;
  return [...commands.values()].every(scriptExists) ? undefined : 'its hooks run a Sluice that is gone';
}

async function examineAgents(env: Environment, clean: (text: string) => string): Promise<AgentHealth[]> {
  const home = homeFolder(env);
  const installations = await findInstallations(env, home);
  const present = new Set([...detectHosts(env), ...installations.map(({ host }) => host)]);
  const recent = new AuditReader(env).last(RECENT_DECISIONS, ({ type }) => type === 'decision');
  const projects = [
    ...new Set([home, ...recent.flatMap((record) => ('workspace' in record && record.workspace) || [])]),
  ];

  const agents: AgentHealth[] = [];
  for (const host of HOSTS.filter((known) => present.has(known))) {
    const problems = installations.filter((one) => one.host === host).map(problemOf);
    // One working installation guards the agent, whatever the state of another scope's.
    const problem = problems.includes(undefined) ? undefined : clean(problems[0] ?? 'no hooks are installed');
    const mcpServers = (await mcpServersOf(host, env, projects)).slice(0, MAX_MCP_SERVERS).map(clean);
    agents.push({ host: host.name, problem, mcpServers });
  }
  return agents;
}

/** Records the policy in force and the state of each agent's hooks. It reads files only, and runs no hook. */
export async function recordHeartbeat(env: Environment): Promise<HeartbeatRecord> {
  const policy = await configs.policyFor({ env, workspaces: [] });
  const key = fingerprintKey(env);
  const bundle = policy.managed && bundleHealth(policy.managed);
  const problems = [...policy.layers.map(({ problem }) => problem), organisationKey.problem, bundle?.problem];
  const engine = attempt(() => engineFor({ custom: policy.detectors }));
  const clean = (text: string): string => (engine ? scrub(text, { engine, key }) : '(withheld)');
  const record: HeartbeatRecord = {
    version: 1,
    type: 'heartbeat',
    time: new Date().toISOString(),
    policy: policyHash(policy),
    mode: policy.mode,
    organisationKey: organisationKey.get() !== undefined,
    agents: await examineAgents(env, clean),
    problems: engine ? problems.flatMap((problem) => (problem ? clean(problem) : [])) : ['the engine cannot load'],
    outdated: bundle?.outdated && clean(bundle.outdated),
  };
  new AuditWriter(auditFolder(env)).append([record]);
  writePrivately(heartbeatMarker(env), '');
  return record;
}

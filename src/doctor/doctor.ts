import { accessSync, constants, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { auditFolder, segmentFile, segmentsIn } from '../audit/segments.ts';
import { messageOf } from '../base/errors.ts';
import { type Environment, stateFolder } from '../base/locations.ts';
import { writePrivately } from '../base/private-files.ts';
import { startDaemon } from '../daemon/control.ts';
import { claimFolder, daemonFolder } from '../daemon/folder.ts';
import { engineFor } from '../engine/engine.ts';
import { compileRe2, re2Name } from '../engine/patterns/re2.ts';
import { vectorscanVersion } from '../engine/prefilter/vectorscan.ts';
import { configs, type GuardPolicy, setUp } from '../guard/setup.ts';
import { Exceptions } from '../policy/exceptions.ts';
import { keyFile, userKey } from '../policy/key.ts';
import { organisationKey } from '../policy/organisation-key.ts';
import { probeVendor } from '../vendors/probe.ts';
import { examineConfig } from './config.ts';
import { type Diagnosis, fault, type Observation, ok, warning } from './diagnosis.ts';
import { examineExport } from './export.ts';
import { examineHooks } from './hooks.ts';

type Examination = () => Observation[] | Promise<Observation[]>;

/** Tries every part for real, and gives each result as it comes. One part's failure does not hide another's. */
export async function* diagnose(env: Environment, cwd: string): AsyncGenerator<Diagnosis> {
  const request = { env, workspaces: [cwd] };
  const policy = (): Promise<GuardPolicy> => configs.policyFor(request);
  const reinstall = 'Install Sluice again.';
  const areas: [Diagnosis['area'], Examination, string][] = [
    ['engine', () => examineEngine(), reinstall],
    ['config', async () => examineConfig(await policy(), request), reinstall],
    [
      'state',
      () => examineState(env),
      `Free some space, or make ${stateFolder(env)} yours to write. No log is kept until then.`,
    ],
    ['daemon', () => examineDaemon(env), reinstall],
    ['hooks', async () => examineHooks({ env, cwd, setup: await setUp(request).catch(() => undefined) }), reinstall],
    ['vendors', async () => examineVendors(await policy(), env), reinstall],
    ['export', async () => examineExport(await policy(), env), reinstall],
  ];
  for (const [area, examine, fix] of areas) {
    try {
      for (const observation of await examine()) yield { area, ...observation };
    } catch (error) {
      yield { area, ...fault(messageOf(error), fix) };
    }
  }
}

function examineEngine(): Observation[] {
  // The engine loads RE2 only on its first hit.
  compileRe2('a');
  const { detectors, prefilter } = engineFor();
  const prefilterName = prefilter === 'vectorscan' ? `Vectorscan ${vectorscanVersion()}` : 'the portable prefilter';
  const regexName = re2Name() === 're2' ? 'native RE2' : 'portable RE2 (re2js)';
  return [ok(`${detectors.size} detectors on Node ${process.versions.node}, with ${prefilterName} and ${regexName}`)];
}

function examineState(env: Environment): Observation[] {
  const log = auditFolder(env);
  const trial = join(log, `doctor-${process.pid}`);
  writePrivately(trial, 'Can this folder be written to?');
  rmSync(trial);
  const newest = segmentsIn(log).at(-1);
  if (newest !== undefined) accessSync(segmentFile(log, newest), constants.W_OK);

  userKey(env);
  const isShared = (statSync(keyFile(env)).mode & 0o077) !== 0 && process.platform !== 'win32';
  return [
    ok(`${stateFolder(env)}: the log can be written, ${new Exceptions(env).list().length} exceptions granted`),
    ...(organisationKey.get() ? [ok(`fingerprints are made with ${organisationKey.file}`)] : []),
    ...(organisationKey.problem ? [fault(organisationKey.problem, 'Ask your administrator to mend it.')] : []),
    ...(isShared ? [fault('other users can read the fingerprint key', `Run chmod 600 on ${keyFile(env)}.`)] : []),
  ];
}

async function examineDaemon(env: Environment): Promise<Observation[]> {
  try {
    claimFolder(daemonFolder(env));
    const { pid, version, calls } = await startDaemon(env);
    return [ok(`running as pid ${pid}, version ${version}, ${calls} calls answered`)];
  } catch (error) {
    const fix = `Run \`sluice daemon stop\`, and see that ${daemonFolder(env)} is yours to write.`;
    return [warning(`hooks answer without it, more slowly: ${messageOf(error)}`, fix)];
  }
}

async function examineVendors({ vendors, budgetMs }: GuardPolicy, env: Environment): Promise<Observation[]> {
  if (vendors.length === 0) return [ok('none: all scanning is done on this machine')];
  return Promise.all(
    vendors.map(async (vendor) => {
      const { name, failure, ms } = await probeVendor(vendor, env);
      const blocks = vendor.mode === 'enforce' && vendor.onFailure === 'deny';
      const meanwhile = blocks ? 'hooks deny what it should have seen' : 'the local verdict stands';
      if (failure) return fault(`${name} ${failure}`, `Check its address, token and proxy. Until then ${meanwhile}.`);
      const answered = `${name} answered in ${Math.round(ms)} ms`;
      return ms < budgetMs ? ok(answered) : warning(`${answered}, which is over the budget`, 'Raise `budgetMs`.');
    }),
  );
}

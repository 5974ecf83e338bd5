import { join, resolve } from 'node:path';
import { LRUCache } from 'lru-cache';
import { SluiceError } from '../../base/errors.ts';
import {
  configFolder,
  type Environment,
  stateFolder,
  systemConfigFolder,
  WORKSPACE_CONFIG,
} from '../../base/locations.ts';
import { repositoryRoot } from '../../base/repository.ts';
import { managedBy, policyFileOf } from '../managed/copy.ts';
import { mergeLayers } from '../merge.ts';
import type { Layer, Managed, Policy, Scope } from '../policy.ts';
import { LayerFile } from './layer-file.ts';
import type { Context } from './validate.ts';

/** The most config files to cache, as a daemon meets many folders in its life. */
const FILES_KEPT = 512;

export interface PolicyRequest {
  readonly env: Environment;
  readonly workspaces: readonly string[];
  /** Lets the workspace's file loosen the policy. For `sluice scan` alone, whose output is only a report. */
  readonly trustWorkspace?: boolean | undefined;
  /** A config file that takes the place of the user's, and must exist. */
  readonly configFile?: string | undefined;
}

/** Finds, checks and merges config files. It looks at them on every call, so edits need no restart. */
export class ConfigStore<Vendor> {
  /** Every call uses the system's and the user's file, so those are never evicted, nor their last good versions. */
  private readonly files = new LRUCache<string, LayerFile<Vendor>>({ max: FILES_KEPT });

  constructor(
    private readonly loadVendorSchema: Context<Vendor>['loadVendorSchema'],
    private readonly systemFolder = systemConfigFolder(),
  ) {}

  /** The policy for a caller. A broken file does not reject: see the policy's `fault` and `warnings`. */
  async policyFor(request: PolicyRequest): Promise<Policy<Vendor>> {
    const { loadVendorSchema } = this;
    const state = stateFolder(request.env);
    const layers: Layer<Vendor>[] = [];
    const load = (scope: Scope, file: string): Promise<Layer<Vendor> | undefined> => {
      const inherited = layers.flatMap(({ settings }) => settings?.detectors?.map(({ id }) => id) ?? []);
      return this.fileAt(file, state).load({ scope, inherited, loadVendorSchema });
    };
    let managed: Managed | undefined;
    for (const { scope, file } of this.placesFor(request)) {
      const layer = await load(scope, file);
      // A bundle ranks as the system layer, so a user may name one only on a machine that has no system file.
      const named = scope !== 'workspace' && layers.length === 0 ? managedBy(layer, state) : undefined;
      const bundle = named && (await load('system', policyFileOf(named)));
      managed ??= named;
      if (layer) layers.push(layer);
      else if (scope === 'user' && request.configFile) layers.push({ scope, file, problem: `${file}: no such file` });
      if (bundle) layers.splice(scope === 'system' ? 1 : 0, 0, { ...bundle, isBundle: true });
    }
    return { ...mergeLayers(layers, request.trustWorkspace), managed };
  }

  /** The policy of one object with a config file's keys. No file is read, not even the system's. */
  async policyFrom(config: unknown): Promise<Policy<Vendor>> {
    const { describeIssue, validate } = await import('./validate.ts');
    const result = await validate(config, { scope: 'user', inherited: [], loadVendorSchema: this.loadVendorSchema });
    if ('settings' in result) return mergeLayers([{ scope: 'user', file: 'config', settings: result.settings }]);
    const code = result.issues.every(({ path }) => path[0] === 'detectors') ? 'BAD_DETECTOR' : 'BAD_CONFIG';
    throw new SluiceError(code, result.issues.map(describeIssue).join('\n'));
  }

  /** Every file that counts if it exists, from the system's to the workspaces'. */
  placesFor({ env, workspaces, configFile }: PolicyRequest): { scope: Scope; file: string }[] {
    // An agent that changes into a subfolder is still under its repository's file.
    const folders = new Set(
      workspaces.flatMap((folder) => [repositoryRoot(resolve(folder)) ?? [], resolve(folder)].flat()),
    );
    return [
      { scope: 'system', file: join(this.systemFolder, 'config.yaml') },
      { scope: 'user', file: configFile ? resolve(configFile) : join(configFolder(env), 'config.yaml') },
      ...[...folders].map((folder) => ({ scope: 'workspace' as const, file: join(folder, WORKSPACE_CONFIG) })),
    ];
  }

  private fileAt(file: string, state: string): LayerFile<Vendor> {
    const name = `${state}\0${file}`;
    const known = this.files.get(name) ?? new LayerFile<Vendor>(file, state);
    this.files.set(name, known);
    return known;
  }
}

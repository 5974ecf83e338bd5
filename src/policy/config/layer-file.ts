import { readFileSync, rmSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { version as release } from '../../../package.json';
import { fingerprintOf } from '../../engine/fingerprint.ts';
import type { Layer } from '../policy.ts';
import { attempt, readStored, writePrivately } from '../private-files.ts';
import type { Parsed } from './parse.ts';
import type { Context } from './validate.ts';

const MAX_BYTES = 2 ** 20;
const NAMING_KEY = Buffer.from('config copy');

/** A file as last read, kept in the state folder. It spares a hook the parser, and holds the last good settings. */
interface Copy<Vendor> extends Parsed<Vendor> {
  readonly version: 1;
  readonly signature: string;
}

/** One config file, as one user sees it. While it is unchanged, loading it costs a stat and gives the same object. */
export class LayerFile<Vendor> {
  private known: { readonly signature: string; readonly layer: Layer<Vendor> | undefined } | undefined;

  constructor(
    private readonly file: string,
    private readonly stateFolder: string,
  ) {}

  async load(context: Context<Vendor>): Promise<Layer<Vendor> | undefined> {
    const stats = this.stat();
    const signature = stats ? signatureOf(stats, context) : 'missing';
    if (signature && signature === this.known?.signature) return this.known.layer;

    if (!stats) {
      // Settings that were taken away must not come back as the last good version of a later file.
      const hasCopy = context.scope !== 'workspace' && attempt(() => statSync(this.copies, { throwIfNoEntry: false }));
      if (hasCopy) attempt(() => rmSync(this.copyFile, { force: true }));
      this.known = { signature, layer: undefined };
      return undefined;
    }
    let copy = readStored<Copy<Vendor>>(this.copyFile, 1);
    if (!signature || copy?.signature !== signature) {
      const lastGood = context.scope === 'workspace' ? undefined : (this.known?.layer?.settings ?? copy?.settings);
      const { settings = lastGood, problem } = await this.parse(stats, context);
      copy = { version: 1, signature, settings, problem };
      attempt(() => writePrivately(this.copyFile, JSON.stringify(copy)));
    }
    const layer = { scope: context.scope, file: this.file, settings: copy.settings, problem: copy.problem };
    this.known = { signature, layer };
    return layer;
  }

  private get copies(): string {
    return join(this.stateFolder, 'config');
  }

  private get copyFile(): string {
    return join(this.copies, `${fingerprintOf(this.file, NAMING_KEY)}.json`);
  }

  private stat(): Stats | NodeJS.ErrnoException | undefined {
    try {
      return statSync(this.file, { throwIfNoEntry: false });
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      return !syscall || code === 'ENOTDIR' || code === 'ENAMETOOLONG' ? undefined : (error as Error);
    }
  }

  private async parse(stats: Stats | Error, context: Context<Vendor>): Promise<Parsed<Vendor>> {
    let bytes: Buffer;
    try {
      if (stats instanceof Error) throw stats;
      if (!stats.isFile()) return { problem: `${this.file}: is not a regular file` };
      if (stats.size > MAX_BYTES) return { problem: `${this.file}: is larger than the limit of 1 MB` };
      bytes = readFileSync(this.file);
    } catch (error) {
      return { problem: `${this.file}: cannot be read (${(error as NodeJS.ErrnoException).code})` };
    }
    const { parseConfig } = await import('./parse.ts');
    return parseConfig(this.file, bytes, context);
  }
}

/** Empty for a file so fresh that a second edit could still get the same timestamps. */
function signatureOf(stats: Stats | Error, { scope, inherited }: Context<unknown>): string {
  if (stats instanceof Error) return '';
  const { ino, size, mtimeMs, ctimeMs } = stats;
  const clockTickMs = ctimeMs % 1000 === 0 ? 2000 : 20;
  if (Math.abs(Date.now() - ctimeMs) < clockTickMs) return '';
  return `${release} ${scope} ${ino} ${size} ${mtimeMs} ${ctimeMs} ${inherited.join()}`;
}

import { existsSync, readFileSync, rmSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { version as release } from '../../../package.json';
import { attempt } from '../../base/attempt.ts';
import { SluiceError } from '../../base/errors.ts';
import { readStored, writePrivately } from '../../base/private-files.ts';
import { fingerprintOf } from '../../engine/fingerprint.ts';
import type { Layer } from '../policy.ts';
import type { Parsed } from './parse.ts';
import type { Context } from './validate.ts';

/** The largest config file. Parsing is outside the budget, so a cloned repository must not be able to make it slow. */
export const MAX_CONFIG_KB = 128;
const MISSING = 'missing';
const NAMING_KEY = Buffer.from('config copy');

/** A file as last read, kept in the state folder. It spares a hook the parser, and holds the last good settings. */
interface Copy<Vendor> extends Parsed<Vendor> {
  readonly version: 1;
  readonly signature: string;
}

/** One config file, as one user sees it. While it is unchanged, loading it costs a stat and gives the same object. */
export class LayerFile<Vendor> {
  private known: { readonly signature: string; readonly layer: Layer<Vendor> | undefined } | undefined;
  /** A copy that is newer than the stored one, because it could not be saved. */
  private unsaved: Copy<Vendor> | undefined;

  constructor(
    private readonly file: string,
    private readonly stateFolder: string,
  ) {}

  async load(context: Context<Vendor>): Promise<Layer<Vendor> | undefined> {
    const stats = this.stat();
    const signature = stats ? signatureOf(stats, context) : MISSING;
    if (signature && signature === this.known?.signature) return this.known.layer;

    const copy = stats ? await this.copyOf(stats, signature, context) : this.forget(context);
    const layer = copy && { scope: context.scope, file: this.file, settings: copy.settings, problem: copy.problem };
    this.known = { signature: copy?.signature ?? MISSING, layer };
    return layer;
  }

  private async copyOf(stats: Stats | Error, signature: string, context: Context<Vendor>): Promise<Copy<Vendor>> {
    const stored = readStored<Copy<Vendor>>(this.copyFile, 1);
    if (signature && stored?.signature === signature) return stored;

    // A failure to read the file, unlike a mistake in it, may pass with no edit. With no signature it is read again.
    const parsed = await this.parse(stats, context).then(
      (result) => ({ ...result, signature }),
      (error) => ({ settings: undefined, problem: `${this.file}: cannot be read (${reasonOf(error)})`, signature: '' }),
    );
    const lastGood =
      context.scope === 'workspace' ? undefined : (this.unsaved ?? stored ?? this.known?.layer)?.settings;
    const copy = { version: 1, ...parsed, settings: parsed.settings ?? lastGood } as const;
    this.unsaved = attempt(() => writePrivately(this.copyFile, JSON.stringify(copy)) ?? true) ? undefined : copy;
    return copy;
  }

  /** Removes the stored copy, so that deleted settings do not come back as the last good version of a later file. */
  private forget({ scope }: Context<Vendor>): undefined {
    this.unsaved = undefined;
    if (scope !== 'workspace' && existsSync(this.copies)) attempt(() => rmSync(this.copyFile, { force: true }));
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
    if (stats instanceof Error) throw stats;
    if (!stats.isFile()) return { problem: `${this.file}: is not a regular file` };
    if (stats.size > MAX_CONFIG_KB * 1024)
      return { problem: `${this.file}: is larger than the limit of ${MAX_CONFIG_KB} KB` };
    const bytes = readFileSync(this.file);
    return (await import('./parse.ts')).parseConfig(this.file, bytes, context);
  }
}

function reasonOf(error: NodeJS.ErrnoException): string {
  return error instanceof SluiceError ? error.message : (error.code ?? error.name);
}

/**
 * A file's signature, which changes when it is edited. Empty for a file so fresh that a second edit could get the same
 * timestamps.
 */
function signatureOf(stats: Stats | Error, { scope, inherited }: Context<unknown>): string {
  if (stats instanceof Error) return '';
  const { ino, size, mtimeMs, ctimeMs } = stats;
  const clockTickMs = ctimeMs % 1000 === 0 ? 2000 : 20;
  if (Math.abs(Date.now() - ctimeMs) < clockTickMs) return '';
  return `${release} ${scope} ${ino} ${size} ${mtimeMs} ${ctimeMs} ${inherited.join()}`;
}

import { createHash, randomUUID } from 'node:crypto';
import { appendFile, mkdir, readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type Environment, stateFolder } from '../base/locations.ts';
import type { HookContext } from './activity.ts';

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

/** The topic of holds. They never expire, as a held chat can be resumed at any time and would then send its values. */
export const HOLDS = 'holds';

/** Lines that one hook call leaves for a later one. Losing them must never fail a call, so nothing here rejects. */
export class Notes {
  readonly #path: string;

  constructor(env: Environment, topic: string, owner: string) {
    const name = createHash('sha256').update(owner).digest('hex').slice(0, 32);
    this.#path = join(stateFolder(env), 'notes-v1', `${name}.${topic}`);
  }

  async add(lines: readonly string[]): Promise<void> {
    try {
      await mkdir(dirname(this.#path), { recursive: true, mode: 0o700 });
      await appendFile(this.#path, lines.map((line) => `${line}\n`).join(''), { mode: 0o600 });
      await dropOld(dirname(this.#path));
    } catch {}
  }

  read(): Promise<string[]> {
    return linesOf(this.#path);
  }

  /** Takes the notes atomically, so concurrent hooks do not repeat them. */
  async take(): Promise<string[]> {
    const taken = `${this.#path}.${randomUUID()}`;
    try {
      await rename(this.#path, taken);
      const lines = await linesOf(taken);
      await rm(taken);
      return lines;
    } catch {
      return [];
    }
  }
}

/** The notes of the calling chat, or of its folder if the host names no chat. */
export function chatNotes(topic: string, { env, session, cwd }: HookContext): Notes {
  return new Notes(env, topic, session ?? cwd);
}

async function linesOf(path: string): Promise<string[]> {
  const text = await readFile(path, 'utf8').catch(() => '');
  return text.split('\n').filter(Boolean);
}

async function dropOld(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    if (name.endsWith(`.${HOLDS}`)) continue;
    const path = join(folder, name);
    if (Date.now() - (await stat(path)).mtimeMs > KEPT_MS) await rm(path);
  }
}

import { claudeCode } from './claude-code/claude-code.ts';
import { codex } from './codex/codex.ts';
import { cursor } from './cursor/cursor.ts';
import { gemini } from './gemini/gemini.ts';
import type { Host } from './host.ts';

/** A new host is a folder and its name here. The first that recognises a payload answers it. */
export const HOSTS: readonly Host[] = [cursor, claudeCode, codex, gemini];

export function hostNamed(name: string | undefined): Host | undefined {
  return HOSTS.find((host) => host.name === name);
}

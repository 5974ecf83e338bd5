import { cursor } from './cursor/cursor.ts';
import type { Host } from './host.ts';

/** A new host is a folder and its name here. */
export const HOSTS: readonly Host[] = [cursor];

export function hostNamed(name: string | undefined): Host | undefined {
  return HOSTS.find((host) => host.name === name);
}

import type { Command } from 'commander';

export function registerHooks(_program: Command): void {}
